@import sudokulab.grader.model.Stage
@import sudokulab.grader.report.review.pages.OpenDecisions
@import java.util.List
@import sudokulab.grader.report.StudentPaths
@import sudokulab.grader.report.SearchView
@import sudokulab.grader.report.StudentView
@import sudokulab.grader.report.review.marking.MarkingQueue
@import sudokulab.grader.report.review.pages.SubmissionPage
@import sudokulab.grader.store.Fields
@import sudokulab.formats.text.Words
@param SubmissionPage page
!{var viewer = page.viewer(); var rubric = page.rubric(); var essay = page.evidence().essay(); var progress = page.queue().progress(viewer.scored());}
!{var open = new OpenDecisions(page); var copies = page.copies(); boolean programFirst = page.queue() == MarkingQueue.PROGRAMS; boolean adjusted = page.anyValue(List.of(Fields.ADJUSTMENT, Fields.REASON));}
@template.parts.layout(title = "Marking: " + page.title(), marking = true, content = @`
<div class="app" data-seat="${viewer.seat()}">
<header>
<h1><bdi>${page.title()}</bdi></h1>
@if(!page.graded())@template.parts.status(page.student())@endif
@if(progress.all() > 0)<a class="progress" href="team"><progress max="${progress.all()}" value="${progress.done()}" aria-hidden="true"></progress> ${progress.done()} of ${Words.count(progress.all(), page.queue().noun(rubric))} done</a>@endif
<label class="marker">Marker <input id="marker" form="marking" name="marker" value="${viewer.name()}" placeholder="your name" size="9" maxlength="60" required></label>
<nav aria-label="Marking">
<a data-alt="KeyP" href="${page.neighbour("previous")}">Previous</a>
<a data-alt="KeyN" href="${page.neighbour("next")}">Next</a>
<a data-alt="KeyA" href="${page.address()}&amp;names=${viewer.hideNames() ? "show" : "hide"}">${viewer.hideNames() ? "Show" : "Hide"} names</a>
<a href="team">Team</a>
@if(!viewer.hideNames())<a href="index.html">Report</a>@endif
@template.marking.keys(true)
</nav>
<p class="notice"><span role="status">${page.notice()}</span> <span id="drafts"></span></p>
</header>
<main class="workbench">
<section class="reader" data-view="${page.firstTab()}">
<nav class="tabs" aria-label="Views">
@if(rubric.essay().isPresent())<a href="#essay">Essay</a>@endif
<a href="#code">Code</a><a href="#output">Output</a><a href="#sum">Score</a>@if(page.offersAttempts())<a href="#attempts">Attempts ${page.attempts().all().size()}</a>@endif@if(!copies.isEmpty())<a href="#copies">Copies ${copies.size()}</a>@endif<a href="#history">History${page.history().isEmpty() ? "" : " " + page.history().size()}</a>
<button class="link fold" tabindex="-1">More room to read</button>
</nav>
@for(var section : rubric.essay().stream().toList())
<div class="view" id="essay" tabindex="-1">
@if(page.evidence().lacks(Stage.PAPERWORK))<p>This submission has not been read yet. Come back to it in a moment.</p>
@else
@for(var search : page.evidence().search().stream().toList())<p id="counts" class="next small">${String.join(" ", SearchView.counts(search, "the"))}</p>@endfor
@template.marking.essay(section = section, essay = essay, text = page.mask().apply(essay.text()), link = @`@if(!essay.document().isEmpty())@if(viewer.hideNames())${essay.text().isBlank() ? "It is a document whose text could not be read." : "This is the text of a document."} <a href="${page.address()}&amp;names=show">Show names</a> to open that.@else<a href="essay?s=${page.places().key()}">Open the document</a>@endif@endif`)
@endif
</div>
@endfor
<div class="view" id="code" tabindex="-1">@template.marking.code(page)</div>
<div class="view" id="output" tabindex="-1">@template.marking.output(page)</div>
<div class="view" id="sum" tabindex="-1">
@if(!page.graded())<p>There is no grade yet: the program has still to be run. The marks that you give now are kept.</p>
@else
<h2>${StudentView.score(rubric, page.student())} @template.parts.status(page.student())
@if(!viewer.hideNames())<a class="small" href="${StudentPaths.link(page.places().page())}">Every case</a> <a class="small" href="${StudentPaths.link(page.places().feedback())}">What the student sees</a>@endif</h2>
@template.parts.sum(page.student().lines(), true, page.remarkMask())
@endif
</div>
@if(page.offersAttempts())<div class="view" id="attempts" tabindex="-1">@template.marking.attempts(page)</div>@endif
@if(!copies.isEmpty())<div class="view" id="copies" tabindex="-1">@template.marking.copies(page)</div>@endif
<div class="view" id="history" tabindex="-1">@template.marking.history(page)</div>
</section>
<form id="marking" class="marking" method="post" action="mark" autocomplete="off" data-store="${viewer.storeKey()}">
<button hidden></button>
@template.marking.basis(page)
<div id="problem" class="alert" role="alert" tabindex="-1" hidden="${page.problem().isEmpty()}">@for(var outcome : page.problem().stream().toList())@template.marking.problem(page, outcome)@endfor</div>
<div class="fields">
@for(String holder : page.holder().stream().toList())<p class="alert small"><b><bdi>${holder}</bdi></b> is working on this one.</p>@endfor
@template.marking.openDecisions(open)
<div class="panel">@if(programFirst)@template.marking.program(page)@else@template.marking.marks(page)@endif</div>
@template.marking.comment(page.text(Fields.COMMENT), "comment")
@if(!programFirst)
<details class="panel"><summary>Program@if(MarkingQueue.PROGRAMS.waits(viewer.scored(), page.student())) <span class="tag warn">needs a person</span>@endif</summary>@template.marking.program(page)</details>
@elseif(!rubric.markedSections().isEmpty())
<details class="panel"><summary>${rubric.essay().isPresent() ? "Essay" : "Marks"}@if(MarkingQueue.ESSAYS.waits(viewer.scored(), page.student())) <span class="tag warn">to mark</span>@endif</summary>@template.marking.marks(page)</details>
@endif
<details id="adjust" open="${adjusted || rubric.markedSections().isEmpty()}"><summary>Adjust the score</summary>
<p class="total"><label><b>Points to add</b> <input id="adjustment" name="adjustment" value="${page.value(Fields.ADJUSTMENT)}" size="4"></label> <span class="soft small">with a minus, to take off</span></p>
<label class="field">Reason, which the student reads <input id="reason" name="reason" value="${page.text(Fields.REASON)}"></label>
</details>
@template.marking.members(page)
</div>
<div class="actions"><button class="button">${page.waits() ? "Save and go on" : "Save"}</button>
@if(!page.stored().isEmpty())<input name="why" value="${page.sent().getOrDefault("why", "")}" placeholder="Why the change? For staff only" aria-label="Why the change? For staff only">@endif
<span id="busy" class="soft small" role="status"></span></div>
</form>
@for(String choice : open.rivals().isEmpty() ? List.<String>of() : List.of("keep", "take"))
<form id="${choice}" method="post" action="undo" hidden>@template.marking.basis(page)<input type="hidden" name="settles" value="yes">@if(choice.equals("take"))<input type="hidden" name="prefer" value="yes">@endif</form>
@endfor
</main>
@template.marking.bank(viewer.bank(), true)
</div>
`)
