@import sudokulab.grader.report.StudentView
@param StudentView.Part part
<p>${part.summary()}</p>
@template.parts.remarks(part.slips())
@for(var example : part.examples())
<h3>${example.title()}</h3>
<div class="split">
@template.parts.board(example.board(), "Your answer")
<div>
<p class="lines">${example.reason()}</p>
@if(!example.errors().isEmpty())<pre>${example.errors()}</pre>@endif
@if(!example.hint().isEmpty())<p class="next"><b>Next:</b> ${example.hint()}</p>@endif
</div>
</div>
@endfor
@if(!part.nextStep().isEmpty())<p class="next"><b>Next:</b> ${part.nextStep()}</p>@endif
