/** Puzzle and solution files as people save them. */
@NullMarked
package sudokulab.formats;

import org.jspecify.annotations.NullMarked;
