package sudokulab.grader.execution.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.model.Evidence;

/**
 * One submission's code in an interpreted language, and what its programs are built with.
 *
 * @param sources as {@link ScriptSources#read} gives them; never empty
 * @param entryPoint the only program to keep, if the instructor named one
 * @param strict whether the leniency is off
 * @param scratch an empty folder, which lasts as long as the programs are run
 */
public record ScriptProject(
        Interpreter interpreter,
        List<Evidence.Source> sources,
        Optional<String> entryPoint,
        Rubric rubric,
        boolean strict,
        Path scratch) {
    /** Copies the grader's own files, which are resources beside {@code owner}, into a folder of this name. */
    public Path install(Class<?> owner, List<String> files, String folderName) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve(folderName));
        for (String name : files) {
            try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
                Files.copy(in, folder.resolve(name));
            }
        }
        return folder;
    }
}
