@import sudokulab.grader.report.Leaderboard
@param Leaderboard board
@template.parts.layout(title = "Leaderboard: " + board.assignment(), content = @`
<main class="narrow">
<section>
<h1>Leaderboard</h1>
<p class="soft">${board.assignment()}</p>
<p>Your name here stands at the end of your feedback. Programs rank by the highest tier in which they solve every puzzle, then by their CPU time for all of that tier's puzzles, which includes starting the program. A place is not a grade.</p>
@if(board.rows().isEmpty())<p class="soft">No program has solved a whole tier yet.</p>
@else
<table class="data">
<thead><tr><th scope="col">Place</th><th scope="col">Name</th><th scope="col">Tier</th><th scope="col" class="n">CPU time</th></tr></thead>
<tbody>
@for(var row : board.rows())
<tr><td>${row.place()}</td><th scope="row">${row.pseudonym()}</th><td>${row.tier()}</td><td class="n">${row.seconds()}</td></tr>
@endfor
</tbody>
</table>
@endif
</section>
</main>
`)
