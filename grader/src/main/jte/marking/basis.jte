@import sudokulab.grader.report.review.pages.SubmissionPage
@param SubmissionPage page
<input type="hidden" name="s" value="${page.places().key()}"><input type="hidden" name="basis" value="${page.basis()}"><input type="hidden" name="q" value="${page.queued() ? page.queue().toString() : ""}">
