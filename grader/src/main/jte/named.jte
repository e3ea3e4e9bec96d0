@param String showing
@template.parts.layout(title = "Names are hidden", content = @`
<main class="narrow"><section class="attention">
  <h1>Names are hidden</h1>
  <p role="alert">This page or file may show students' names, and you have hidden those.</p>
  <p><a href="${showing}">Show names, and open it</a></p>
</section></main>
`)
