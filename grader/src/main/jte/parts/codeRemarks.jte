@import sudokulab.grader.report.CodeRemark
@param java.util.List<CodeRemark> remarks
@param String title
@if(!remarks.isEmpty())
<section><h2>${title}</h2><ul class="plain">
@for(var remark : remarks)
<li><p class="soft small"><bdi>${remark.place()}</bdi></p>@if(!remark.code().isEmpty())<pre>${remark.code()}</pre>@endif<p class="next" dir="auto">${remark.comment()}</p></li>
@endfor
</ul></section>
@endif
