@import sudokulab.grader.report.Mistakes
@param java.util.List<Mistakes> kinds
@param int named
<ol class="mistakes">
@for(var kind : kinds)
  !{String[] parts = kind.first().example().split("\\x60");}
  <li><b>${kind.students().size()}</b><div>
    <p><b>${kind.first().title()}</b></p>
    <p class="small" title="${kind.first().advice()}">@for(int at = 0; at < parts.length; at++)@if(at % 2 == 1)<code>${parts[at]}</code>@else${parts[at]}@endif@endfor</p>
    <div class="small soft">@template.parts.students(kind.students(), named)</div>
  </div></li>
@endfor
</ol>
