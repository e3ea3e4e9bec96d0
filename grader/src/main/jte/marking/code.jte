@import sudokulab.grader.report.review.pages.CodeView
@import sudokulab.grader.report.review.marking.FormNames
@import sudokulab.grader.report.review.pages.SubmissionPage
@import sudokulab.formats.text.Words
@param SubmissionPage page
!{var code = CodeView.of(page); var mask = page.mask();}
<p class="soft small">To comment on a line, click its number; or move there with the arrow keys and press <kbd>Enter</kbd>.
@if(page.handed().files().isEmpty() && page.handed().failure().isEmpty())<a href="${page.address()}&amp;files=all#code">Show every file that was handed in</a>@endif</p>
@if(!page.handed().failure().isEmpty())<p class="alert small">Only the graded sources can be shown. ${mask.apply(page.handed().failure())}</p>@endif
@for(var comment : code.unplaced())
<label class="field">On <bdi>${mask.apply(comment.file())}</bdi>, line ${comment.line()} <input form="marking" name="${FormNames.linesOf(comment.file())}${comment.line()}" value="${page.remarkMask().apply(comment.text())}"></label>
@endfor
@for(var file : code.files())
<details class="file" open="${file.unfolded()}"><summary><bdi>${file.title()}</bdi> <span class="soft small">${Words.count(file.lines().size(), "line")}</span></summary>
<ol class="code" tabindex="0" data-file="${file.fieldPrefix()}" aria-label="Lines of ${file.title()}">
@for(int line = 1; line <= file.lines().size(); line++)<li><code>${file.lines().get(line - 1)}</code>@if(file.comments().containsKey(line))<input form="marking" list="line-bank" name="${file.fieldPrefix()}${line}" value="${file.comments().get(line)}" aria-label="Comment on line ${line}">@endif</li>@endfor
</ol></details>
@endfor
@if(!code.given().isEmpty())<p class="soft small">${Words.count(code.given().size(), "file")} of the starter, unchanged.</p>@endif
@if(!code.unreadable().isEmpty())<p class="soft small">Not text, or too large to show: ${Words.list(code.unreadable(), 20)}.</p>@endif
