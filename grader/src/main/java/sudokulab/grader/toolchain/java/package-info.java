/** The toolchain for Java: it joins the compiler in {@code build} to the JVM in {@code sandbox}. */
@Internal
@NullMarked
package sudokulab.grader.toolchain.java;

import org.jspecify.annotations.NullMarked;
import sudokulab.formats.Internal;
