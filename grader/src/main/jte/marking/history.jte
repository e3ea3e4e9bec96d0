@import sudokulab.grader.report.review.pages.SubmissionPage
@param SubmissionPage page
@if(page.history().isEmpty())<p class="soft">Nobody has changed anything here yet.</p>@endif
<form method="post" action="undo">
@template.marking.basis(page)
<ul class="plain">
@for(var revision : page.history())
<li>@if(page.canUndo(revision))<button class="quiet undo" name="revision" value="${revision.number()}">Undo</button>
@elseif(revision.number() == 0)<a class="undo small" href="team#levels">For the whole class</a>
@endif
@template.parts.revision(revision, page.remarkMask())</li>
@endfor
</ul>
</form>
