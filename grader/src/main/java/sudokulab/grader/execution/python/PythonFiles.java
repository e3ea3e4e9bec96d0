package sudokulab.grader.execution.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.grader.execution.script.Interpreter;
import sudokulab.grader.execution.script.ScriptProject;
import sudokulab.grader.model.Evidence;

/**
 * One submission's sources on disk, beside the grader's own Python files.
 *
 * @param sources by their paths under the root of the code
 * @param folders the two that the interpreter may read
 */
record PythonFiles(Interpreter interpreter, Map<String, Evidence.Source> sources, Map<String, Path> folders) {
    private static final String CODE = "code";
    private static final String GRADER = "grader";
    private static final List<String> OWN = List.of(
            "grader_launch.py", "grader_hooks.py", "grader_entries.py", "grader_survey.py", "grader_python2.py");

    static PythonFiles write(ScriptProject project) throws IOException {
        Path own = project.install(PythonFiles.class, OWN, GRADER);
        Path code = project.scratch().resolve(CODE);
        Map<String, Evidence.Source> sources = new LinkedHashMap<>();
        for (Evidence.Source source : project.sources()) {
            // An LMS renames a second upload of board.py to board-1.py, which cannot be imported.
            String plain = source.classPath().replaceFirst("(-\\d+| ?\\(\\d+\\))\\.py$", ".py");
            boolean taken = sources.containsKey(plain)
                    || project.sources().stream()
                            .anyMatch(other -> other.classPath().equals(plain));
            String place = taken ? source.classPath() : plain;
            // Whatever encoding a file declares, it is written in UTF-8.
            String text = source.text().replaceFirst("\\A((?:.*\\n)?[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+", "$1utf-8");
            sources.put(place, new Evidence.Source(source.path(), place, text));
            Files.createDirectories(code.resolve(place).resolveSibling(""));
            Files.writeString(code.resolve(place), text);
        }
        return new PythonFiles(project.interpreter(), sources, Map.of(CODE, code, GRADER, own));
    }

    /** A program's error output, with its files named as the student knows them. */
    String withOwnPaths(String stderr) {
        String text = stderr;
        for (Evidence.Source source : sources.values()) {
            text = text.replace(interpreter.seen(CODE) + "/" + source.classPath(), source.path());
        }
        return text;
    }

    boolean mention(String regex) {
        Pattern words = Pattern.compile(regex);
        return sources.values().stream()
                .anyMatch(source -> words.matcher(source.text()).find());
    }

    Evidence.Source source(String place) {
        return Objects.requireNonNull(sources.get(place), place);
    }

    /** The interpreter's arguments that run one of the grader's files on this code, without any installed package. */
    List<String> command(String ownFile, List<String> arguments) {
        return Stream.concat(
                        Stream.of("-S", interpreter.seen(GRADER) + "/" + ownFile, interpreter.seen(CODE)),
                        arguments.stream())
                .toList();
    }
}
