@import sudokulab.grader.report.StudentPaths
@import sudokulab.grader.report.review.pages.AttemptPage
@param AttemptPage page
!{var attempt = page.attempt(); String label = page.viewer().label(page.student()); var places = new StudentPaths(page.student().id()); var attempts = page.viewer().term().attempts(page.student().id());}
@template.parts.layout(title = "Attempt " + attempt.number() + ": " + label, content = @`
<header>
<div>
<h1><bdi>${label}</bdi>: attempt ${attempt.number()}</h1>
<p class="soft">@if(!attempt.time().isEmpty())Handed in ${attempt.time()}. @endif
It counts for ${attempts.countsFor(attempt).isEmpty() ? "nothing" : attempts.countsFor(attempt)}.
${page.before().map(before -> "Changes are against attempt " + before.number() + ".").orElse("It is the first.")}</p>
</div>
<nav aria-label="Attempts">
@for(var other : attempts.all())@if(!other.equals(attempt))<a href="attempt?s=${places.key()}&amp;n=${other.number()}">Attempt ${other.number()}</a>@endif@endfor
<a class="button" href="${places.marking()}#attempts">Choose which counts</a></nav>
</header>
<main>
@for(String gap : page.gaps())<p class="alert">Only what was graded can be shown. ${gap}</p>@endfor
@if(page.before().isPresent())
<section id="changes"><h2>Changes</h2>
@if(page.files().stream().allMatch(file -> file.state().equals(AttemptPage.UNCHANGED)))<p class="soft">No text has changed.</p>@endif
@for(var file : page.files())
@if(!file.state().equals(AttemptPage.UNCHANGED))
<h3><bdi>${file.path()}</bdi> <span class="tag">${file.state()}</span></h3>
@if(!file.diff().isEmpty())<pre class="diff">@for(String line : file.diff())@if(line.startsWith("+"))<ins>${line}</ins>@elseif(line.startsWith("-"))<del>${line}</del>@else${line + "\n"}@endif@endfor</pre>@endif
@endif
@endfor
</section>
@endif
<section id="files"><h2>Files</h2>
@for(var file : page.files())
@if(!file.lines().isEmpty())
<details class="case" open="${page.files().size() <= 3}"><summary><bdi>${file.path()}</bdi> <span class="soft small">${file.state()}</span></summary>
<pre class="source">@for(String line : file.lines())<span></span>${line + "\n"}@endfor</pre>
</details>
@elseif(page.before().isEmpty())<p class="soft"><bdi>${file.path()}</bdi>: ${file.state().isEmpty() ? "empty" : file.state()}</p>
@endif
@endfor
</section>
</main>
`)
