package sudokulab.grader.result;

import java.util.List;
import sudokulab.formats.Internal;
import sudokulab.grader.result.Result.SectionScore;

/**
 * The grade that a submission would have if the instructor accepted its language. It is for staff alone.
 *
 * @param language its name in a sentence: "Python"
 * @param doubts the notes that would still keep that grade open
 */
@Internal
public record WouldEarn(
        String language, double score, double extraCredit, List<SectionScore> sections, List<Note> doubts) {}
