@import sudokulab.grader.report.StudentPaths
@import sudokulab.grader.report.review.marking.Outcome
@import sudokulab.grader.report.review.pages.TeamPage
@import sudokulab.grader.store.Fields
@param TeamPage page
@for(var one : page.merged())
@if(!(one.outcome() instanceof Outcome.Saved))
!{var mask = page.viewer().remarkMask(one.student(), one.evidence()); String comment = one.form().getOrDefault(Fields.COMMENT, "");}
<form method="post" action="mark" target="_blank" class="alert">
@for(var field : one.form().entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
<p>${one.outcome() instanceof Outcome.Conflicting ? "To settle" : "Not merged"}: <a href="${new StudentPaths(one.student().id()).marking()}" target="_blank"><bdi>${page.viewer().label(one.student())}</bdi></a>.
@if(one.outcome() instanceof Outcome.Conflicting clash)This was changed meanwhile by <bdi>${clash.who()}</bdi>:
@elseif(one.outcome() instanceof Outcome.Refused refused)In the file, ${mask.apply(refused.cause())}
@else The score would be above the maximum.
@endif</p>
@if(one.outcome() instanceof Outcome.Conflicting clash)
<ul>@for(var conflict : clash.conflicts())<li class="lines">${Fields.label(conflict.field())}: ${mask.apply(conflict.theirs())} <span class="soft">(in the file: ${mask.apply(conflict.mine())})</span></li>@endfor</ul>
<input type="hidden" name="revision" value="${clash.seen()}">
<p><button class="quiet" formaction="undo">Keep that</button> <button class="quiet" formaction="undo" name="prefer" value="1">Take the file's</button></p>
@elseif(!mask.apply(comment).equals(comment))<p><button class="quiet" name="names" value="show">Show names, and open it with the file's marks</button></p>
@else<p><button class="quiet">Open it with the file's marks</button></p>
@endif
</form>
@endif
@endfor
