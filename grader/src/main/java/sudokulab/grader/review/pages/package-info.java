/** What the templates of {@code review} show. */
@Internal
@NullMarked
package sudokulab.grader.review.pages;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
