@import java.util.List
@import sudokulab.grader.result.Result
@param List<Result> results
@param int most
@for(int at = 0; at < Math.min(most, results.size()); at++)
@if(at > 0)&middot; @endif
@template.parts.student(results.get(at))
@endfor
@if(results.size() > most) and ${results.size() - most} more@endif
