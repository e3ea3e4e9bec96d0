@import sudokulab.grader.report.review.marking.MarkingQueue
@import sudokulab.grader.report.review.pages.TeamPage
@import sudokulab.formats.text.Words
@param TeamPage page
!{var viewer = page.viewer(); var rubric = viewer.rubric();}
@template.parts.layout(title = "Marking: the team", marking = true, content = @`
<main class="narrow" data-seat="${viewer.seat()}">
<header><h1>Marking as a team</h1><nav aria-label="Marking">@if(viewer.hideNames())<a href="mark">Marking</a><a href="index.html?names=show">Show names, and open the report</a>@else<a href="index.html">Report</a>@endif</nav></header>
@if(!page.error().isEmpty())<p class="alert" role="alert">${page.error()}</p>@endif
@if(!page.notice().isEmpty())<section><p class="good" role="status">${page.notice()}</p>@template.marking.merged(page)</section>@endif
<section><h2>Progress</h2>
@for(var queue : MarkingQueue.values())
!{var progress = queue.progress(viewer.scored());}
@if(progress.all() > 0)
<p class="queue"><progress max="${progress.all()}" value="${progress.done()}" aria-hidden="true"></progress> <span>${progress.done()} of ${Words.count(progress.all(), queue.noun(rubric))} done</span>
@if(progress.waiting() > 0)<a class="button" href="mark?q=${queue.toString()}">${queue == MarkingQueue.ESSAYS ? "Mark" : "Settle"} the next</a>@endif</p>
@endif
@endfor
@for(var section : rubric.markedSections())
!{var total = page.total(section);}
  @if(total.getCount() > 0)
<table class="data markers"><thead><tr><th scope="col">Marker of ${section.id()}</th><th scope="col" class="n">Marked</th><th scope="col" class="n">Mean of ${Words.number(section.points())}</th></tr></thead>
<tbody>
@for(var tally : page.tallies(section).entrySet())<tr><th scope="row"><bdi>${tally.getKey()}</bdi></th><td class="n">${tally.getValue().getCount()}</td><td class="n">${Words.number(tally.getValue().getAverage())}</td></tr>@endfor
<tr class="soft"><th scope="row">Everyone</th><td class="n">${total.getCount()}</td><td class="n">${Words.number(total.getAverage())}</td></tr>
</tbody></table>
@endif
@endfor
</section>
@if(rubric.essay().isPresent())
<section id="shares"><h2>A marker on another computer</h2>
<p class="soft small">They get one page that works offline, with their essays and nothing of the puzzles. Nobody else is given those essays. They send back a small file.</p>
<form method="post" action="share" class="row">
<label>Name <input name="for" size="12" maxlength="60" required></label>
<label>Essays <input name="count" type="number" min="1" value="20" required></label>
<label><input type="checkbox" name="anonymous" checked="${viewer.hideNames()}"> Hide names</label>
<button class="quiet">Make their page</button>
</form>
<form method="post" action="merge" class="row" id="merge"><input type="hidden" name="file">
<label>Merge the file that came back <input type="file" accept=".json,application/json"></label>
</form>
@for(var share : page.shares().entrySet())
<form method="post" action="take-back" class="row"><span><b><bdi>${share.getKey()}</bdi></b> has ${Words.count(share.getValue(), "essay")} to mark.</span>
<button class="quiet" name="from" value="${share.getKey()}">Take them back</button></form>
@endfor
</section>
@endif
@if(rubric.markedSections().stream().anyMatch(section -> !section.criteria().isEmpty()))@template.marking.levels(page)@endif
</main>
`)
