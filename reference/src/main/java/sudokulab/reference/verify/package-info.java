/** Writes and audits the expected outputs of a test set. */
@NullMarked
package sudokulab.reference.verify;

import org.jspecify.annotations.NullMarked;
