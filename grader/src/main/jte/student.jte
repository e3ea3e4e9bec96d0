@import java.util.List
@import sudokulab.grader.report.Board
@import sudokulab.grader.report.EssayDocument
@import sudokulab.grader.report.Headline
@import sudokulab.grader.report.StudentPaths
@import sudokulab.grader.report.StaffPage
@import sudokulab.grader.report.StudentView
@import sudokulab.grader.report.TaskView
@import sudokulab.grader.model.Verdict
@import sudokulab.formats.text.Words
@param StaffPage page
!{var result = page.result(); var evidence = page.withAllRuns();}
@template.parts.layout(title = result.name() + ": " + page.rubric().id(), content = @`
<header>
<div>
<h1><bdi>${result.name()}</bdi></h1>
<p class="soft"><bdi>${result.id()}</bdi>
@if(!evidence.nameInFile().isEmpty() && !evidence.nameInFile().equals(result.name()))&middot; name.txt says <bdi>${evidence.nameInFile()}</bdi>@endif
@if(!result.submitted().isEmpty())&middot; handed in ${result.submitted()}@endif
&middot; for staff only: this page shows hidden puzzles</p>
</div>
<nav aria-label="Report"><a href="../index.html#students">The class</a><a href="#source">Source</a><a href="../${StudentPaths.link(page.places().feedback())}">What the student sees</a><a class="if-served button" href="../${page.places().marking()}">${Headline.programOpen(result) ? "Settle it" : "Mark or adjust"}</a></nav>
</header>
<main>
<section class="${Headline.open(result).isEmpty() ? null : "attention"}">
<p><span class="score">${StudentView.score(page.rubric(), result)}</span>
@if(result.pending() > 0)<span class="soft">and ${Words.number(result.pending())} pending</span>@endif
@template.parts.status(result)</p>
<ul class="plain">@for(var note : Headline.open(result))@template.parts.note(note)@endfor</ul>
@if(!Headline.override(result).isEmpty())<p class="if-file small">Settle it in <code>review</code>, or in overrides.json: <code>${Headline.override(result)}</code></p>@endif
@template.parts.sum(result.lines(), true)
@if(!result.essay().comment().isEmpty())<p class="next lines"><b>Comment:</b> ${result.essay().comment()}</p>@endif
</section>
@if(result.wouldEarn().isPresent())
<section id="would-earn"><h2>What it would earn</h2>@template.parts.wouldEarn(result, text -> text)</section>
@endif
@template.parts.members(result)
@template.parts.attempts(result.attempts(), page.places())
@if(page.commits().isPresent())@template.parts.commits(page.commits().get())@endif
@template.parts.copies(page)
@template.parts.nearMiss(page)
@for(var search : evidence.search().stream().toList())@template.parts.search(search, "../" + StudentPaths.link(page.places().watch()))@endfor
@if(!page.history().isEmpty())
<section id="history"><h2>History <small>the newest first</small> <a class="if-served small" href="../${page.places().marking()}#history">Undo a change</a></h2>
<ul class="plain">@for(var revision : page.history())<li>@template.parts.revision(revision = revision)</li>@endfor</ul>
</section>
@endif
@if(!page.settledNotes().isEmpty())
<section><h2>Repairs and notes</h2>
<ul class="plain">@for(var note : page.settledNotes())@template.parts.note(note)@endfor</ul>
</section>
@endif
@if(!evidence.compilerOutput().isBlank())
<section><h2>Compiler output</h2>@template.parts.compiler(evidence.compilerOutput())</section>
@endif
@template.parts.tasks(TaskView.of(evidence.taskReport()), TaskView.forStaff(evidence.taskReport()))
@for(var section : page.rubric().puzzleSections())
@if(evidence.casesOf(section.id()).stream().anyMatch(run -> run.verdict() != Verdict.SKIPPED))
<section><h2>${section.id()} <small>graded cases, with CPU time</small></h2>
@for(var run : evidence.casesOf(section.id()))
@template.parts.run(run, page.command(run), page.unfolded(run))
@endfor
</section>
@endif
@endfor
@if(!evidence.publicRuns().isEmpty())
<section><h2>Public puzzles <small>run to find the way in and examples for the student; they earn no points</small></h2>
@for(var run : evidence.publicRuns())
@template.parts.run(run, "", false)
@endfor
</section>
@endif
@if(evidence.solutionFiles().stream().anyMatch(file -> !file.file().isEmpty()))
<section><h2>Solution files handed in</h2>
@for(var file : evidence.solutionFiles())
<details class="case"><summary>@template.parts.verdict(file.judgement().verdict()) ${file.puzzle()}</summary>
<div class="split">
@if(file.judgement().verdict() != Verdict.CORRECT)@template.parts.board(Board.answer(List.of(), file.judgement()), "The file's board")@endif
<div><p class="soft small">${file.file()}</p><p class="lines">${file.judgement().reason()}</p></div>
</div></details>
@endfor
</section>
@endif
@if(evidence.essay().markable())
<section><h2>Essay <small><bdi>${evidence.essay().file()}</bdi>, ${Words.count(evidence.essay().words(), "word")}</small></h2>
@for(var document : EssayDocument.of(evidence.essay()).stream().toList())
<p><a class="if-file" href="../${StudentPaths.link(page.places().essay(document.extension()))}">Open the document</a><a class="if-served" href="../essay?s=${page.places().key()}">Open the document</a></p>
@endfor
<div class="essay" dir="auto">${StaffPage.reflowed(evidence.essay().text())}</div>
</section>
@endif
@template.parts.codeRemarks(result.lineComments(), "Comments on the code")
<section id="source"><h2>Source</h2>
@if(evidence.sources().isEmpty())<p class="soft">No source was handed in.</p>@endif
!{var own = page.ownSources(); var given = page.givenSources();}
@for(var source : own)
<details class="case" open="${own.size() <= 2}"><summary><bdi>${source.path()}</bdi></summary>
<pre class="source">@for(String line : StaffPage.lines(source))<span></span>${line + "\n"}@endfor</pre>
</details>
@endfor
@if(!given.isEmpty())
<details class="case"><summary class="soft">${Words.count(given.size(), "file")} of the starter, unchanged</summary><pre>${String.join("\n", given)}</pre></details>
@endif
</section>
</main>
`)
