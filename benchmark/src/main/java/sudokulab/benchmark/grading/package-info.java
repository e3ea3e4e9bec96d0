/** Measures the grader on classes that it makes up. It calls the built jar, as an instructor does. */
@NullMarked
package sudokulab.benchmark.grading;

import org.jspecify.annotations.NullMarked;
