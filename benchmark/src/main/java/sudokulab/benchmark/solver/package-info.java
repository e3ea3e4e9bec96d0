/** Times the fast solver beside its peers in one run, and holds the result against the project's targets. */
@NullMarked
package sudokulab.benchmark.solver;

import org.jspecify.annotations.NullMarked;
