@import sudokulab.grader.model.ScoreLine
@import sudokulab.formats.text.Words
@param sudokulab.grader.report.StaffPage page
!{var rubric = page.rubric(); var result = page.result();}
@for(var edit : page.withAllRuns().nearMiss().stream().toList())
<section id="near-miss">
<h2>Near miss <small><bdi>${edit.file()}</bdi>, line ${edit.line()}: ${edit.mistake().phrase()}</small></h2>
<pre class="diff">@if(!edit.before().isEmpty())<del>- ${edit.before()}</del>@endif@if(!edit.after().isEmpty())<ins>+ ${edit.after()}</ins>@endif</pre>
<p>With this edit the program passed ${edit.passed() == edit.cases().size() ? "all" : edit.passed() + " of the"} ${edit.cases().size()} required cases. It would earn <b>${Words.number(page.corrected())}</b> where it earns ${Words.number(page.asWritten())}.
@if(result.line(ScoreLine.Kind.OVERRIDE).isPresent())
The program score counts in place of any share of that.
@elseif(result.line(ScoreLine.Kind.NEAR_MISS).filter(ScoreLine::marked).isPresent())
<b>Decided:</b> ${result.line(ScoreLine.Kind.NEAR_MISS).orElseThrow().reason()}
@elseif(rubric.nearMiss() > 0)
The rubric gives ${Words.number(rubric.nearMiss() * 100)}% of the difference, unless you set another share in <code>sudokulab review</code>.
@else
The score changes only when you accept a share of the difference in <code>sudokulab review</code>.
@endif
</p>
@for(var slip : edit.slips())<p class="soft small">It would still make a slip: ${slip.message()}</p>@endfor
</section>
@endfor
