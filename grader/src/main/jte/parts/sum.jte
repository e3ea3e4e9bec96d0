@import sudokulab.grader.report.LineText
@import sudokulab.grader.model.ScoreLine
@param java.util.List<ScoreLine> lines
@param boolean forStaff
@param java.util.function.UnaryOperator<String> mask = java.util.function.UnaryOperator.identity()
<table class="data sum"><tbody>
@for(var line : lines)
<tr><th scope="row">${line.id()}@if(forStaff && line.kind() == ScoreLine.Kind.EXTRA_CREDIT) <small class="soft">extra</small>@endif</th>
<td class="n${line.kind() == ScoreLine.Kind.REPLACED ? " soft" : forStaff && line.lost() > 0 ? " short" : ""}">${LineText.points(line)}</td>
@if(forStaff)<td class="${line.kind() == ScoreLine.Kind.REPLACED ? "soft" : null}">${mask.apply(line.reason())}</td>
@elseif(line.lost() > 0 && line.pending() == 0)<td class="bad">&cross; <a href="#lost-${line.id()}">${LineText.state(line)}</a></td>
@elseif(LineText.state(line).isEmpty())<td class="good">&check; full points</td>
@else<td class="soft">${LineText.state(line)}</td>
@endif
</tr>
@for(var award : line.criteria())
<tr class="award soft small"><th scope="row">${award.criterion()}</th><td class="n">${LineText.points(award)}</td><td>@if(!award.level().isEmpty())<b>${award.level()}.</b>@endif ${award.description()}</td></tr>
@endfor
@endfor
</tbody></table>
