@import sudokulab.grader.report.ClassPage
@import sudokulab.grader.report.Headline
@import sudokulab.grader.text.Printable
@import sudokulab.grader.text.Words
@param ClassPage page
<section id="students">
<h2>The class</h2>
<div class="filters" hidden>
<label>Find <input id="search" type="search" placeholder="name, id or remark ( / )"></label>
<label>Show <select id="group">
<option value="">everyone</option>
<option value="person">needs a person</option>
<option value="essay">essay to mark</option>
<option value="lost">lost points</option>
<option value="extra">earned extra credit</option>
<option value="late">late</option>
</select></label>
<span id="shown" class="soft" role="status"></span>
</div>
<div class="wide"><table id="class" class="data">
<thead><tr>
<th scope="col"><button>Student</button></th>
<th scope="col" class="n"><button>Score</button></th>
<th scope="col" class="n"><button>Extra</button></th>
<th scope="col" class="n"><button>Pending</button></th>
@for(var section : page.all().rubric().sections())
@if(!section.extraCredit())<th scope="col" class="n"><button>${section.id()}<br>/ ${Words.number(section.points())}</button></th>@endif
@endfor
<th scope="col"><button>Remark</button></th>
</tr></thead>
<tbody>
@for(var result : page.all().results())
<tr data-groups="all ${page.groups(result)}">
<th scope="row" class="name">@template.parts.student(result)@if(!result.name().equals(result.id()))<small class="soft id"><bdi>${result.id()}</bdi></small>@endif</th>
<td class="n"><b>${Words.number(result.score())}</b></td>
<td class="n good">${result.extraCredit() > 0 ? "+" + Words.number(result.extraCredit()) : ""}</td>
<td class="n soft">${result.pending() > 0 ? Words.number(result.pending()) : ""}</td>
@for(var section : result.sections())
@if(!section.extraCredit())
@if(section.pending() > 0 && section.earned() == 0)<td class="n soft">waits</td>
@else<td class="n${section.earned() < section.possible() ? " short" : ""}">${Words.number(section.earned())}</td>
@endif
@endif
@endfor
<td class="remark">@template.parts.status(result)${Printable.line(Headline.of(page.all().rubric(), result), 96)}</td>
</tr>
@endfor
</tbody>
</table></div>
</section>
