/** What a puzzle needs and what it costs, in counted steps. It shares no code with the teaching solvers that it models. */
@NullMarked
package sudokulab.reference.measure;

import org.jspecify.annotations.NullMarked;
