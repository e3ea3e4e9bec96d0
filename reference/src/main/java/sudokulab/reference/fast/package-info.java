/** The solver that is built for speed: bit boards on 9x9, and clause learning guided by beliefs on other sizes. */
@NullMarked
package sudokulab.reference.fast;

import org.jspecify.annotations.NullMarked;
