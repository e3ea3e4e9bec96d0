@import sudokulab.grader.report.Places
@import sudokulab.grader.review.Pile
@import sudokulab.grader.text.Words
@param Pile pile
@template.parts.layout(title = "Marking is done", content = @`
<main class="narrow"><section>
<h1>No essay waits for a mark</h1>
<p>Every mark is saved in marks.csv. To adjust a score, open that student's page in the report.</p>
@if(!pile.all().needingPerson().isEmpty())
<p class="alert">Still needing a person: ${Words.count(pile.all().needingPerson().size(), "submission")}. The report says why.</p>
@endif
<p>Next, <code>sudokulab export moodle</code> or <code>sudokulab export canvas</code> fills in the grades.</p>
<nav aria-label="Next"><a class="button" href="index.html" autofocus>Back to the report</a>
@if(!pile.essays().isEmpty())<a href="${new Places(pile.essays().get(0).id()).marking()}">Go through the essays again</a>@endif
</nav>
</section></main>
`)
