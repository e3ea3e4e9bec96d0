@import sudokulab.grader.report.Attendance
@import sudokulab.grader.report.ClassPage
@import sudokulab.formats.text.Words
@param ClassPage page
!{var all = page.all();}
@template.parts.layout(title = all.rubric().id() + ": class report", scripted = true, content = @`
<header>
<div>
<h1>${all.rubric().title()}</h1>
<p class="soft">${all.rubric().id()} &middot; ${Words.count(all.students().size(), "submission")}@if(!all.waiting().isEmpty()), ${all.waiting().size()} not graded yet@endif
&middot; median ${Words.number(all.median())} of ${Words.number(all.rubric().total())}${all.essaysWaiting() > 0 ? " so far" : ""}
&middot; isolation ${all.grading().isolation()} &middot; time limits &times;${Words.number(all.grading().speedFactor())}
@if(all.strict())&middot; strict@endif</p>
</div>
<nav aria-label="Report"><a href="#students">The class</a><a href="#mistakes">Mistakes</a><a href="#similar">Possible copies</a><a href="leaderboard.html">Leaderboard to post</a><a href="gradebook.csv">gradebook.csv</a><a class="if-served" href="mark">Marking</a><a class="if-served" href="team">Team</a></nav>
</header>
<main>
@template.parts.attention(page)
@template.parts.attendance(Attendance.of(all))
@template.parts.charts(page)
<section id="mistakes">
<h2>The commonest mistakes <small>how many students made each, with one example</small></h2>
@if(page.mistakes().isEmpty())<p class="soft">None.</p>@endif
@template.parts.mistakes(page.mistakes().stream().limit(12).toList(), 2)
</section>
@template.parts.taskGroups(all.results())
@if(!page.wrongSteps().isEmpty())
<section id="wrong-steps">
  <h2>First wrong steps <small>where each failing search first goes wrong on a public puzzle</small></h2>
  @template.parts.mistakes(page.wrongSteps(), 4)
</section>
@endif
@if(!page.nearMisses().isEmpty())
<section id="near-misses">
  <h2>Near misses <small>programs that one edit puts right, by kind of bug: what to go over in the next lecture</small></h2>
  @template.parts.mistakes(page.nearMisses(), 4)
</section>
@endif
@template.parts.table(page)
@template.parts.similar(page)
</main>
`)
