package sudokulab.formats.assignment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.formats.files.Digest;

/**
 * The code of an assignment that a grading rests on. The solution and the hidden tests are empty in a student's own
 * check, and where no points rest on the tasks.
 *
 * @param compiledTests the public tests ready compiled, which a handout brings
 * @param solution the files that take the place of the starter's stubs, by their paths in a source tree
 * @param hiddenTests the tests of the tasks that students do not get, by their file names
 * @param borrowed whether points rest on the installation's tests, as in a course of format 1. The handout that was
 *     posted for it may have older ones.
 */
public record AssignmentCode(
        Starter starter,
        Optional<Path> compiledTests,
        Map<String, String> solution,
        Map<String, String> hiddenTests,
        boolean borrowed) {
    /** With nothing that students do not have. */
    public static AssignmentCode of(Starter starter) {
        return new AssignmentCode(starter, Optional.empty(), Map.of(), Map.of(), false);
    }

    /** With the public tests ready compiled, and nothing that students do not have. */
    public static AssignmentCode of(Starter starter, Path compiledTests) {
        return new AssignmentCode(starter, Optional.of(compiledTests), Map.of(), Map.of(), false);
    }

    /** Changes with the files' names and texts, and with nothing else: no folder, time or jar is part of it. */
    public String fingerprint() {
        List<Object> parts = new ArrayList<>(List.of(starter.packageName()));
        for (Map<String, String> texts : List.of(starter.asFolder(), solution, hiddenTests)) {
            parts.add(texts.size());
            new TreeMap<>(texts).forEach((path, text) -> parts.addAll(List.of(path, text)));
        }
        return Digest.of(parts.toArray());
    }

    /** The starter's sources with the solution in the place of the stubs. */
    public Map<String, String> solved() {
        Map<String, String> sources = new TreeMap<>(starter.sources());
        sources.putAll(solution);
        return sources;
    }
}
