@import sudokulab.grader.report.review.pages.TeamPage
@import sudokulab.grader.store.LevelPoints
@import sudokulab.formats.text.Words
@param TeamPage page
!{var changeable = page.viewer().term().levels().values();}
<section id="levels"><h2>Levels <small>other points for a level rescore everyone who has it</small></h2>
<form method="post" action="levels" autocomplete="off">
<div class="wide"><table class="data"><thead><tr><th scope="col">Criterion</th><th scope="col">Level</th><th scope="col" class="n">Students</th><th scope="col" class="n">Points</th></tr></thead><tbody>
@for(var section : page.viewer().rubric().markedSections())
@for(var criterion : section.criteria())
@for(var level : criterion.levels())
!{String field = LevelPoints.field(section, criterion, level.name()); String points = Words.number(level.points());}
<tr>@if(level == criterion.levels().get(0))<th scope="rowgroup" rowspan="${criterion.levels().size()}"><b>${criterion.name()}</b><br><small class="soft">${section.id()}</small></th>@endif
<td>${level.name()} <small class="soft">${level.description()}</small></td><td class="n">${page.given(section, criterion, level)}</td>
<td class="n">@if(!changeable.containsKey(field))${points}@else<input type="hidden" name="was ${field}" value="${points}"><input name="${field}" value="${page.typed().getOrDefault(field, points)}" size="3" inputmode="decimal" aria-label="${field}" required>@endif</td></tr>
@endfor
@endfor
@endfor
</tbody></table></div>
<p class="row"><label>Why <input name="why" value="${page.typed().getOrDefault("why", "")}" required></label> <button class="quiet">Save and rescore</button></p>
</form>
</section>
