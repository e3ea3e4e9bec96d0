package sudokulab.grader.execution.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.Programs;

/** The toolchain of an interpreted language. It holds no state, so any number of threads may use it. */
public interface ScriptLanguage {
    /**
     * How its interpreter is found and started.
     *
     * @param command its file name, such as {@code python3}
     * @param ownFiles given its real path, the files and folders that it needs beside its shared libraries
     * @param environment all that it gets beside a locale
     * @param versionArguments those of a harmless program that prints its name and version: "Python 3.11.2"
     */
    record Setup(
            String command,
            String debianPackage,
            Function<Path, Set<String>> ownFiles,
            Map<String, String> environment,
            List<String> versionArguments) {}

    Language language();

    Setup setup();

    /** Finds a submission's programs. */
    Programs build(ScriptProject project) throws IOException, InterruptedException;
}
