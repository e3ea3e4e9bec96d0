/** Finds out from the rubric what each folder of puzzles is for, or works it out where no rubric says. */
@Internal
@NullMarked
package sudokulab.reference.sections;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
