@import sudokulab.grader.report.Headline
@import sudokulab.grader.report.Places
@import sudokulab.grader.report.StudentView
@import sudokulab.grader.review.MarkingPage
@import sudokulab.grader.text.Words
@param MarkingPage page
!{var pile = page.pile(); var rubric = pile.all().rubric(); var form = page.form(); var essay = page.evidence().essay();}
!{int essays = pile.essays().size(); int done = essays - pile.waiting().size();}
@template.parts.layout(title = "Marking: " + page.title(), scripted = true, content = @`
<header>
<div>
<h1><bdi>${page.title()}</bdi></h1>
<p class="soft">@if(essays > 0)<progress max="${essays}" value="${done}" aria-label="Essays marked"></progress> ${done} of ${Words.count(essays, "essay")} done.@endif
<span role="status" class="good">${page.saved()}</span></p>
</div>
<nav aria-label="Essays">
<a data-key="KeyP" href="${pile.neighbour(page.student(), -1)}">Previous</a>
<a data-key="KeyN" href="${pile.neighbour(page.student(), 1)}">Next</a>
<a data-key="KeyA" href="${page.places().marking()}&amp;names=${page.hideNames() ? "show" : "hide"}">${page.hideNames() ? "Show" : "Hide"} names</a>
@if(!page.hideNames())<a href="${Places.link(page.places().page())}">This submission</a>@endif
<a href="index.html">Report</a>
</nav>
</header>
<main class="desk">
<section>
@for(var section : rubric.essay().stream().toList())
@if(essay.words() > 0)
<h2>${Words.count(essay.words(), "word")}
@if(section.fits(essay.words()))<span class="tag good">&check; within ${section.minWords()} to ${section.maxWords()}</span>
@else<span class="tag warn">${essay.words() < section.minWords() ? "too short" : "too long"}: ${section.minWords()} to ${section.maxWords()} asked for</span>
@endif
</h2>
@elseif(!essay.markable())<p class="soft">No essay was handed in, or it is empty.</p>
@endif
@endfor
@if(rubric.essay().isEmpty())<p class="soft">This assignment has no essay.</p>@endif
@if(!Headline.override(page.student()).isEmpty())<p class="alert">The program could not be graded automatically. A mark or an adjustment does not settle that: give it a score in overrides.json, as the report shows.</p>@endif
@for(String warning : page.warnings())<p class="alert">${warning}</p>@endfor
@if(!essay.document().isEmpty())<p><a href="essay?s=${page.places().key()}">Open the document</a></p>@endif
<div class="essay" dir="auto">${page.essay()}</div>
</section>
<section>
<form id="marking" method="post" action="mark" autocomplete="off">
@if(!page.error().isEmpty())<p class="alert lines" role="alert">${page.error()}</p>@endif
<input type="hidden" name="s" value="${page.places().key()}">
<input type="hidden" name="version" value="${form.version()}">
<input type="hidden" name="basis" value="${form.basis()}">
@for(var section : rubric.essay().stream().toList())
<label for="points">Essay points, 0 to ${Words.number(section.points())}</label>
<input id="points" name="points" value="${form.points()}" size="6" inputmode="decimal" autofocus>
<label for="comment">Comment to the student</label>
<textarea id="comment" name="comment" rows="6" dir="auto">${form.comment()}</textarea>
@endfor
<details open="${!essay.markable() || !form.adjustment().isEmpty() || !form.reason().isEmpty()}">
<summary>Adjust the score</summary>
<p class="soft small">Now ${StudentView.score(rubric, page.student())}.</p>
<label for="adjustment">Points to add; with a minus, to take off</label>
<input id="adjustment" name="adjustment" value="${form.adjustment()}" size="6" autofocus="${rubric.essay().isEmpty()}">
<label for="reason">Reason, which the student reads</label>
<input id="reason" name="reason" value="${form.reason()}">
</details>
<p><button class="button">Save and go on</button></p>
<p class="soft small"><kbd>Enter</kbd> saves; in the comment, <kbd>Ctrl+Enter</kbd>.<br>
<kbd>Alt+N</kbd> next, <kbd>Alt+P</kbd> previous, <kbd>Alt+A</kbd> names.</p>
</form>
</section>
</main>
`)
