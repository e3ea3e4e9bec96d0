@import java.util.List
@import sudokulab.grader.report.Headline
@import sudokulab.grader.model.Input
@import sudokulab.grader.model.ScoreLine
@import sudokulab.grader.report.review.marking.MarkingQueue
@import sudokulab.grader.report.review.pages.SubmissionPage
@import sudokulab.grader.store.Fields
@import sudokulab.formats.text.Words
@param SubmissionPage page
!{var mask = page.mask(); boolean open = Headline.programOpen(page.student()); String most = Words.number(page.rubric().programPoints());}
@for(var note : page.openNotes(MarkingQueue.PROGRAMS))<p class="alert small lines">${mask.apply(note.message())}</p>@endfor
@template.parts.wouldEarn(page.student(), mask)
@for(var language : page.languageToAccept().stream().toList())
@template.marking.criterion(field = Fields.LANGUAGE, criterion = language, picked = page.value(Fields.LANGUAGE), adds = true)
@endfor
@for(var miss : page.evidence().nearMiss().stream().toList())
<p class="small"><bdi>${mask.apply(miss.file())}</bdi>, line ${miss.line()}, has ${miss.mistake().phrase()}. With this edit, the program would earn
<b>${Words.number(page.programPoints() + page.nearMissGain())}</b>, not ${Words.number(page.programPoints())}.
@if(page.rubric().nearMiss() > 0)Unless you pick a share, the rubric gives ${Words.number(page.rubric().nearMiss() * 100)}% of the difference.@else A key picks that share of the difference, and <kbd>Enter</kbd> saves.@endif</p>
<pre class="edit" data-file="${sudokulab.grader.report.review.marking.FormNames.linesOf(miss.file())}" data-line="${miss.line()}">@if(!miss.before().isEmpty())<del>- ${mask.apply(miss.before())}</del>@endif@if(!miss.after().isEmpty())<ins>+ ${mask.apply(miss.after())}</ins>@endif</pre>
@template.marking.criterion(field = Fields.NEAR_MISS, criterion = page.nearMissShares(), picked = page.value(Fields.NEAR_MISS), adds = true)
@if(page.stored().containsKey(Fields.SCORE))<p class="alert small">A share counts nothing while there is a program score.</p>@endif
<label class="field">Reason for the share, which the student reads <input id="share-reason" name="${Fields.NEAR_MISS_REASON}" value="${page.text(Fields.NEAR_MISS_REASON)}"></label>
@endfor
<p class="total"><label><b>Program score</b> <input id="score" class="keys" name="${Fields.SCORE}" value="${page.value(Fields.SCORE)}" size="4" inputmode="decimal"> of ${most}</label>
<span class="soft small">@if(page.graded())in place of the grader's ${Words.number(page.programPoints())}@else it has not been run yet@endif</span></p>
<label class="field">Reason for that score, which the student reads <input id="score-reason" name="${Fields.SCORE_REASON}" value="${page.text(Fields.SCORE_REASON)}"></label>
@for(var adjustment : page.student().line(ScoreLine.Kind.ADJUSTMENT).filter(line -> open && line.points() > 0).stream().toList())
!{String settled = Words.number(Math.min(page.rubric().programPoints(), page.programPoints() + adjustment.points()));}
<p class="alert small">The adjustment of +${Words.number(adjustment.points())} does not settle the program.
<button type="button" class="quiet" data-settle="${settled}">Make it a program score of ${settled}</button></p>
@endfor
<details id="again" open="${page.anyValue(Fields.HOW_TO_RUN) || (open && !page.evidence().sources().isEmpty() && page.student().wouldEarn().isEmpty())}"><summary>Run it again, in another way</summary>
<label class="field">Main class or file <input name="${Fields.MAIN_CLASS}" value="${page.text(Fields.MAIN_CLASS)}" list="mains" spellcheck="false" placeholder="the grader chooses"></label>
<datalist id="mains">@for(String main : page.mainClasses())<option value="${main}"></option>@endfor</datalist>
<label class="field">Lines to type <span class="soft">({puzzle} is the file's name, {size} the board's size)</span>
<textarea name="${Fields.TYPED}" rows="2" spellcheck="false">${"\n" + page.text(Fields.TYPED)}</textarea></label>
<details open="${page.anyValue(List.of(Fields.INPUT, Fields.PUZZLE_PATH, Fields.ARGUMENTS, Fields.EXCLUDE))}"><summary class="small">Input, arguments and files</summary>
<label class="field">Way of input <select name="${Fields.INPUT}"><option value="">the grader chooses</option>
@for(var input : Input.values())<option selected="${input.toString().equals(page.value(Fields.INPUT))}">${input.toString()}</option>@endfor
</select></label>
<label class="field">Also put the puzzle at this path <input name="${Fields.PUZZLE_PATH}" value="${page.text(Fields.PUZZLE_PATH)}" spellcheck="false"></label>
<label class="field">Arguments, one a line <textarea name="${Fields.ARGUMENTS}" rows="2" spellcheck="false">${page.text(Fields.ARGUMENTS)}</textarea></label>
<label class="field">Files to leave out, one a line <textarea name="${Fields.EXCLUDE}" rows="2" spellcheck="false">${page.text(Fields.EXCLUDE)}</textarea></label>
</details>
<p><button class="quiet" name="run" value="again">Save and run again</button></p>
</details>
