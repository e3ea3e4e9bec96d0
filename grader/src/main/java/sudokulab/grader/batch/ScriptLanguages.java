package sudokulab.grader.batch;

import java.util.List;
import sudokulab.formats.Internal;
import sudokulab.grader.toolchain.matlab.MatlabToolchain;
import sudokulab.grader.toolchain.python.PythonToolchain;
import sudokulab.grader.toolchain.script.ScriptLanguage;

/** The toolchains beside Java's. */
@Internal
public final class ScriptLanguages {
    /** One for each interpreted language. */
    public static final List<ScriptLanguage> ALL = List.of(new PythonToolchain(), new MatlabToolchain());

    private ScriptLanguages() {}
}
