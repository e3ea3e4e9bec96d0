@import sudokulab.grader.report.StudentView
@param StudentView view
<main class="narrow">
<section>
<h1 class="score">Score: ${view.score()}</h1>
@for(String line : view.standing())<p class="lines">${line}</p>@endfor
<p class="soft"><bdi>${view.name()}</bdi> &middot; ${view.assignment()}</p>
@template.parts.sum(view.lines(), false)
</section>
@if(!view.faults().isEmpty())
<section class="attention"><h2>Start here</h2>@template.parts.remarks(view.faults())</section>
@endif
@if(!view.compilerOutput().isEmpty())
<section><h2>What the compiler said</h2><pre>${view.compilerOutput()}</pre></section>
@endif
@template.parts.tasks(view.tasks(), view.tasks().failures())
@for(var part : view.losses())
<section id="lost-${part.id()}"><h2>${part.heading()}</h2>@template.parts.explanation(part)</section>
@endfor
@if(!view.essayComment().isEmpty())
<section><h2>The instructor's comment</h2><p class="lines">${view.essayComment()}</p></section>
@endif
@template.parts.codeRemarks(view.codeRemarks(), "Comments on your code")
@if(!view.remarks().isEmpty())
<section><h2>Repairs and notes</h2>@template.parts.remarks(view.remarks())</section>
@endif
@for(var part : view.extraToGain())
<section><h2>${part.heading()}</h2>@template.parts.explanation(part)</section>
@endfor
@if(!view.pseudonym().isEmpty())
<section><h2>The leaderboard</h2><p>${view.leaderboardLine()}</p></section>
@endif
</main>
