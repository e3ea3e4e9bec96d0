@import sudokulab.grader.report.StudentView
@param java.util.List<sudokulab.grader.model.LineComment> remarks
@param String title
@if(!remarks.isEmpty())
<section><h2>${title}</h2><ul class="plain">
@for(var remark : remarks)
<li><p class="soft small"><bdi>${StudentView.place(remark)}</bdi></p>@if(!remark.quote().isEmpty())<pre>${remark.quote()}</pre>@endif<p class="next" dir="auto">${remark.text()}</p></li>
@endfor
</ul></section>
@endif
