@import java.util.List
@import sudokulab.grader.report.review.pages.SubmissionPage
@import sudokulab.grader.store.Fields
@import sudokulab.formats.text.Words
@param SubmissionPage page
!{var members = page.student().members();}
@if(members.size() > 1)
<details id="members" open="${members.stream().anyMatch(member -> page.anyValue(List.of(Fields.own(Fields.ADJUSTMENT, member.id()), Fields.own(Fields.REASON, member.id()))))}"><summary>Adjust one of the ${members.size()} members</summary>
@for(var member : members)
!{String points = Fields.own(Fields.ADJUSTMENT, member.id()); String reason = Fields.own(Fields.REASON, member.id());}
<p class="total"><label><b><bdi>${page.viewer().hideNames() ? "Member " + (members.indexOf(member) + 1) : member.name()}</bdi></b> <input name="${points}" value="${page.value(points)}" size="4"></label> <span class="soft small">points to add; has ${Words.number(member.score())}</span></p>
<label class="field">Reason, which only this member reads <input name="${reason}" value="${page.text(reason)}"></label>
@endfor
</details>
@endif
