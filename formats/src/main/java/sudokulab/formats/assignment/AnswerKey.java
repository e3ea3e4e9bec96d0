package sudokulab.formats.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.JsonFields;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.SolutionFile;

/**
 * Stands in for a set's solution files in the copy that students get. Those files earn points when handed in, and a
 * student's program writes over them; the key only says which puzzles can be solved, and where elimination sticks.
 * It also notices a puzzle that was edited, whose solution file would pass the check and then fail the grading.
 */
public final class AnswerKey {
    /** The key's name in the folder of a set. */
    public static final String NAME = "expected.json";

    /** The name of the puzzles' fingerprints, beside the key. */
    public static final String FINGERPRINTS = "fingerprints.json";

    private final JsonFields cases;
    private final Optional<JsonFields> fingerprints;

    private AnswerKey(Path folder) throws IOException {
        this.cases = Json.fields(folder.resolve(NAME)).object("cases");
        Path file = folder.resolve(FINGERPRINTS);
        this.fingerprints = Files.exists(file) ? Optional.of(Json.fields(file).object("puzzles")) : Optional.empty();
    }

    /** The text of the key to a set whose puzzles are written as {@code <section>/<name>.txt}. */
    public static String text(TestData data) throws IOException {
        Map<String, String> cases = new LinkedHashMap<>();
        for (TestCase test : data.cases()) {
            String answer = test.expected() instanceof Expected.Solvable ? "solvable" : "-1";
            if (test.expected() instanceof Expected.Stuck stuck) {
                answer = SolutionFile.rows(stuck.board()).strip().replace('\n', ' ');
            }
            cases.put(test.id(), answer);
        }
        return Json.text(new Stored(Json.FORMAT, cases));
    }

    /** The text of a set's {@value #FINGERPRINTS}. */
    public static String fingerprints(TestData data) throws IOException {
        Map<String, String> puzzles = new TreeMap<>();
        data.cases().forEach(test -> puzzles.put(test.id(), fingerprint(test.puzzle())));
        return Json.text(new Fingerprints(Json.FORMAT, puzzles));
    }

    static Optional<AnswerKey> in(Path folder) throws IOException {
        return Files.exists(folder.resolve(NAME)) ? Optional.of(new AnswerKey(folder)) : Optional.empty();
    }

    List<Path> files(Path sectionFolder) {
        String prefix = sectionFolder.getFileName() + "/";
        return cases.names().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> sectionFolder.resolve(name.substring(prefix.length()) + ".txt"))
                .toList();
    }

    /** The answer to the puzzle that was read from this file, if that is still the one that was handed out. */
    Expected expected(String field, Path file, Grid puzzle) throws BadFile {
        if (fingerprints.isPresent() && !fingerprints.get().text(field).equals(fingerprint(puzzle))) {
            throw new BadFile(file, "this puzzle has been changed.");
        }
        String answer = cases.text(field);
        try {
            return switch (answer) {
                case "solvable" -> new Expected.Solvable();
                case "-1" -> new Expected.Unsolvable();
                default ->
                    new Expected.Stuck(Grid.of(Arrays.stream(answer.split(" "))
                            .mapToInt(Integer::parseInt)
                            .toArray()));
            };
        } catch (IllegalArgumentException notABoard) {
            throw cases.wrong(field, "must be \"solvable\", \"-1\" or a board's values");
        }
    }

    private static String fingerprint(Grid puzzle) {
        return Digest.of(PuzzleFiles.courseFormat(puzzle));
    }

    private record Stored(int format, Map<String, String> cases) {}

    private record Fingerprints(int format, Map<String, String> puzzles) {}
}
