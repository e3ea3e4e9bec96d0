@import sudokulab.grader.report.StudentPaths
@import sudokulab.grader.report.review.marking.MarkingQueue
@import sudokulab.grader.report.review.pages.DonePage
@import sudokulab.formats.text.Words
@param DonePage page
!{var viewer = page.viewer(); var held = page.heldByOthers(); String noun = page.queue().noun(viewer.rubric()); int other = page.other().progress(viewer.scored()).waiting();}
@template.parts.layout(title = "Marking is done", marking = true, content = @`
<main class="narrow"><section>
<p class="notice"><span role="status">${page.notice()}</span> <span id="drafts" data-store="${viewer.storeKey()}"></span></p>
@if(held.isEmpty())<h1>No ${noun} waits for ${page.queue() == MarkingQueue.ESSAYS ? "a mark" : "a person"}</h1>
@else
<h1>Other markers have the rest</h1>
<ul class="plain">
@for(var holder : held.entrySet())<li><a href="${new StudentPaths(holder.getKey().id()).marking()}&amp;q=${page.queue().toString()}"><bdi>${viewer.label(holder.getKey())}</bdi></a> <span class="soft">is with <bdi>${holder.getValue()}</bdi></span></li>@endfor
</ul>
@endif
@if(other > 0)<p class="alert">Still waiting: ${Words.count(other, page.other().noun(viewer.rubric()))}.</p>
@elseif(held.isEmpty())<p>Next, <code>sudokulab export moodle</code> or <code>sudokulab export canvas</code> fills in the grades.</p>
@endif
<nav aria-label="Next">
@if(other > 0)<a class="button" href="mark?q=${page.other().toString()}" autofocus>Go on with those</a>@endif
@if(viewer.hideNames())<a href="index.html?names=show">Show names, and open the report</a>
    @else<a class="${other > 0 ? null : "button"}" href="index.html" autofocus="${other == 0}">Back to the report</a>
    @endif
<a href="team">Team</a>
@if(page.queue().progress(viewer.scored()).done() > 0)
<a data-alt="KeyP" href="mark?q=${page.queue().toString()}&amp;previous=">Back to the last one</a>
<a href="mark?q=${page.queue().toString()}&amp;next=">Go through them again</a>
@endif
</nav>
</section></main>
`)
