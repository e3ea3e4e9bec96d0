@import sudokulab.grader.report.StudentView
@import sudokulab.grader.text.Words
@param StudentView view
@template.parts.layout(title = "Feedback: " + view.assignment(), content = @`
<main class="narrow">
<section>
<h1 class="score">Score: ${view.score()}</h1>
@for(String line : view.standing())<p class="lines">${line}</p>@endfor
<p class="soft"><bdi>${view.name()}</bdi> &middot; ${view.assignment()}</p>
<table class="data"><tbody>
@for(var part : view.parts())
<tr><th scope="row">${part.id()}</th><td class="n">${part.points()} of ${Words.number(part.possible())}</td>
@if(part.pending() > 0 || part.extraCredit())<td class="soft">${part.state()}</td>
@elseif(part.missed() > 0)<td class="bad">&cross; <a href="#lost-${part.id()}">${part.state()}</a></td>
@else<td class="good">&check; full points</td>
@endif
</tr>
@endfor
</tbody></table>
</section>
@if(!view.faults().isEmpty())
<section class="attention"><h2>Start here</h2>@template.parts.remarks(view.faults())</section>
@endif
@if(!view.compilerOutput().isEmpty())
<section><h2>What the compiler said</h2><pre>${view.compilerOutput()}</pre></section>
@endif
@for(var part : view.losses())
<section id="lost-${part.id()}"><h2>${part.heading()}</h2>@template.parts.explanation(part)</section>
@endfor
@if(!view.essayComment().isEmpty())
<section><h2>The instructor's comment</h2><p class="lines">${view.essayComment()}</p></section>
@endif
@if(!view.remarks().isEmpty())
<section><h2>Repairs and notes</h2>@template.parts.remarks(view.remarks())</section>
@endif
@for(var part : view.extraToGain())
<section><h2>${part.heading()}</h2>@template.parts.explanation(part)</section>
@endfor
</main>
`)
