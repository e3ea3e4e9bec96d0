@import sudokulab.grader.report.review.marking.MarkingQueue
@import sudokulab.grader.report.review.pages.OpenDecisions
@param OpenDecisions open
!{var page = open.page(); int counting = page.attempts().base().number();}
@for(var rival : open.rivals())
!{var first = rival.differences().get(0);}
<div class="alert small conflict"><b>Two people decided differently.</b>
<ul>@for(var difference : rival.differences())
<li><span class="lines">${open.show(difference.standing())}</span> <span class="soft">(<bdi>${difference.standing().decision().author().signature()}</bdi>)</span>, or
<span class="lines">${open.show(difference.rival())}</span> <span class="soft">(<bdi>${difference.rival().decision().author().signature()}</bdi>)</span></li>
@endfor</ul>
<p><button class="quiet" form="keep" name="revision" value="${rival.revision()}">Keep the first</button>
<button class="quiet" form="take" name="revision" value="${rival.revision()}">Take that of <bdi>${first.rival().decision().author().who()}</bdi></button></p>
</div>
@endfor
@for(var queue : MarkingQueue.values())
@if(!open.outdated(queue).isEmpty())
<div class="alert small outdated"><b>The work has changed since this was decided.</b>
@if(page.attempts().all().size() > 1)<a href="attempt?s=${page.places().key()}&amp;n=${counting}">See what changed</a>@endif
<ul>@for(var value : open.outdated(queue))<li><span class="lines">${open.show(value)}</span> <span class="soft">(<bdi>${value.decision().author().signature()}</bdi>, ${value.decision().author().localTime()})</span></li>@endfor</ul>
@if(queue == page.queue())<p>Change it, or save it as it is to say that it holds for attempt ${counting} too.</p>
@else<p><a href="${page.places().marking()}&amp;q=${queue.toString()}">Settle that</a></p>
@endif
</div>
@endif
@endfor
@for(var note : open.questions())<p class="alert small lines">${page.remarkMask().apply(note.message())} ${page.remarkMask().apply(note.staff())}</p>@endfor
