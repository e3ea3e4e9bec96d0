package sudokulab.grader.result;

import sudokulab.formats.Internal;

/**
 * A marker's comment on one line of code. The student reads it.
 *
 * @param file its path in the submission
 * @param line counted from 1
 */
@Internal
public record LineComment(String file, int line, String text) {}
