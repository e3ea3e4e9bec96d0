@import sudokulab.grader.report.Attendance
@param java.util.List<Attendance> lists
@if(!lists.isEmpty())
<section id="roster">
<h2>Who handed in, and when</h2>
<ul class="plain">
@for(var list : lists)
<li><span class="${list.check() ? "tag warn" : "tag"}">${list.who().size()} ${list.title()}</span> <span class="soft small">${list.meaning()}</span>
<p>@for(int at = 0; at < list.who().size(); at++)@if(at > 0) &middot; @endif<bdi>${list.who().get(at)}</bdi>@endfor</p></li>
@endfor
</ul>
</section>
@endif
