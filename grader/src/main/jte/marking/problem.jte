@import sudokulab.grader.report.review.marking.FormNames
@import sudokulab.grader.report.review.marking.Outcome
@import sudokulab.grader.report.review.pages.SubmissionPage
@import sudokulab.grader.store.Fields
@import sudokulab.formats.text.Words
@param SubmissionPage page
@param Outcome outcome
!{var mask = page.remarkMask();}
@if(outcome instanceof Outcome.Refused refused)
<p data-field="${FormNames.of(refused.field())}"><b>Not saved:</b> ${mask.apply(refused.cause())}</p>
@elseif(outcome instanceof Outcome.Conflicting clash)
<p><b>Not saved yet.</b> Since you opened this page, this was changed by <b><bdi>${clash.who()}</bdi></b>:</p>
<ul>
@for(var conflict : clash.conflicts())
<li class="lines">${mask.apply(Fields.label(conflict.field()))}: ${conflict.theirs().isEmpty() ? "empty" : mask.apply(conflict.theirs())} <span class="soft">(yours: ${conflict.mine().isEmpty() ? "empty" : mask.apply(conflict.mine())})</span></li>
@endfor
</ul>
<input type="hidden" name="seen" value="${clash.seen()}">
<p><button class="quiet" name="resolve" value="theirs">Keep theirs, and save the rest</button> <button class="quiet" name="resolve" value="mine">Replace with mine</button></p>
@elseif(outcome instanceof Outcome.AboveMaximum above)
<p><b>Not saved yet.</b> The score would be <b>${Words.number(above.result().score())} of ${Words.number(page.rubric().total())}</b>@if(above.result().pending() > 0), and up to ${above.reachable()} once the rest is marked@endif. That is above the maximum.</p>
<p class="small">${above.result().lines().stream().filter(line -> line.points() != 0 && line.kind() != sudokulab.grader.model.ScoreLine.Kind.EXTRA_CREDIT).map(line -> line.id() + " " + Words.number(line.points())).collect(java.util.stream.Collectors.joining(", "))}</p>
<input type="hidden" name="seen" value="${page.sent().getOrDefault("seen", "")}">
<input type="hidden" name="resolve" value="${page.sent().getOrDefault("resolve", "")}">
<p>Correct the number, or <button class="quiet" name="confirmed" value="${above.reachable()}">Save it anyway</button></p>
@endif
