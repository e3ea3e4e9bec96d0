/** The toolchain for Python 3. The Python files among this package's resources read the sources and start a program. */
@Internal
@NullMarked
package sudokulab.grader.toolchain.python;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
