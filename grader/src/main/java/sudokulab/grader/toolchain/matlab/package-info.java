/** MATLAB as students write it, run by GNU Octave. Reading and rewriting the sources needs no Octave. */
@Internal
@NullMarked
package sudokulab.grader.toolchain.matlab;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
