/** What the build runs to make the release archive. */
@NullMarked
package sudokulab.release;

import org.jspecify.annotations.NullMarked;
