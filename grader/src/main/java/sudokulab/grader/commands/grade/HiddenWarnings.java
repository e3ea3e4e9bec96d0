package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import sudokulab.formats.assignment.PuzzleSet;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Digest;

/** Warns of hidden puzzles that students can have, wherever their files are and whatever they are called. */
public final class HiddenWarnings {
    private HiddenWarnings() {}

    public static List<String> of(TestData hidden, TestData publicData) throws IOException {
        List<String> warnings = new ArrayList<>();
        String of = " of the " + hidden.cases().size() + " hidden puzzles ";
        int bundled = PuzzleSet.bundledHidden().sharedWith(hidden).size();
        if (bundled > 0) {
            warnings.add(bundled + of + "come with sudokulab, so anyone can get them. Make your own with"
                    + " \"sudokulab new\", or name them with --hidden.");
        } else if (fromPrintedSeed(hidden)) {
            warnings.add("The hidden puzzles were made with a seed that a manual printed, so anyone can make them. Make"
                    + " new ones with \"sudokulab reference generate\", and name them with --hidden.");
        }
        int shared = PuzzleSet.of(publicData).sharedWith(hidden).size();
        if (shared > 0) {
            warnings.add(shared + of + "are also public. Is --hidden right?");
        }
        return warnings;
    }

    /** Earlier releases took any seed and kept none, so such a course is known only by its puzzles. */
    private static boolean fromPrintedSeed(TestData hidden) throws IOException {
        URL list = Objects.requireNonNull(HiddenWarnings.class.getResource("printed-seeds.txt"));
        String fingerprints = IOUtils.toString(list, StandardCharsets.UTF_8);
        return hidden.cases().stream()
                .anyMatch(test -> fingerprints.contains(
                        Digest.of(test.puzzle().toString()).substring(0, 12)));
    }
}
