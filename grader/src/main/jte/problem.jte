@param String message
@template.parts.layout(title = "sudokulab review", content = @`
<main class="narrow"><section class="attention">
<h1>That did not work</h1>
<p class="lines" role="alert">${message}</p>
</section></main>
`)
