@import sudokulab.grader.report.EssayDocument
@import sudokulab.grader.report.review.pages.SharePage
@import sudokulab.grader.store.Fields
@param SharePage page
!{var section = page.rubric().essay().orElseThrow();}
@template.parts.layout(title = "Essays for " + page.marker(), marking = true, content = @`
<div class="app" id="share" data-assignment="${page.rubric().id()}" data-marker="${page.marker()}">
<header>
<h1><bdi id="label">${page.rubric().title()}</bdi></h1>
<span class="progress"><progress max="${page.essays().size()}" aria-hidden="true"></progress> <span id="done"></span></span>
<span class="marker">Marker <bdi>${page.marker()}</bdi></span>
<nav aria-label="Marking">
<button class="link" data-alt="KeyP" data-step="-1">Previous</button>
<button class="link" data-alt="KeyN" data-step="1">Next</button>
<button class="quiet" id="send">Save the file to send back</button>
@template.marking.keys(false)
</nav>
<p class="notice"><span role="status" id="notice">Your marks stay in this browser until you save the file and send it back.</span></p>
<noscript><p class="alert">This page needs JavaScript.</p></noscript>
</header>
@for(var item : page.essays())
<main class="workbench" data-label="${item.label()}" data-names="${item.names() + " "}" hidden>
<section class="reader"><div class="view" tabindex="-1">
@template.marking.essay(section = section, essay = item.essay(), text = item.essay().text(), link = @`@for(var document : EssayDocument.of(item.essay()).stream().toList())<a download="essay.${document.extension()}" href="data:application/octet-stream;base64,${document.base64()}">Open the document</a>@endfor`)
</div></section>
<form class="marking" autocomplete="off">
@for(var field : item.hiddenFields().entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
<div class="fields">
      @if(item.changed())<p class="alert small outdated"><b>The essay has changed since it was marked.</b> The marks below are for the earlier one. Change them, or keep them to say that they hold for this one too.</p>@endif
<div class="panel">@template.marking.section(section = section, value = field -> item.values().getOrDefault(field, ""))</div>
@template.marking.comment(text = item.values().getOrDefault(Fields.COMMENT, ""))
</div>
<div class="actions"><button class="button">Keep and go on</button></div>
</form>
</main>
@endfor
@template.marking.bank(page.bank(), false)
</div>
`)
