/** What the toolchains of interpreted languages share: the interpreter in its sandbox, and a submission's sources. */
@Internal
@NullMarked
package sudokulab.grader.toolchain.script;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
