package sudokulab.grader.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import sudokulab.formats.files.Json;
import sudokulab.grader.grading.similarity.Comparison.Findings;
import sudokulab.grader.grading.similarity.Match;
import sudokulab.grader.grading.similarity.SideBySide;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.BadFile;

/**
 * The possible copies in a class. They are kept apart from every grade, from which students' feedback is made.
 *
 * @param key a fingerprint of all that was compared
 * @param pages for each match in turn, the page that shows it, from the top of the results folder
 */
public record PossibleCopies(int format, String key, Findings findings, List<String> pages) {
    /** Of a class that was not compared. */
    public static final PossibleCopies NONE = new PossibleCopies(Json.FORMAT, "", Findings.NONE, List.of());

    /** The last comparison of the folder's class. */
    public static PossibleCopies stored(ResultsFolder folder) throws IOException {
        try {
            return Json.read(folder.comparison(), PossibleCopies.class);
        } catch (BadFile absentOrDamaged) {
            return NONE;
        }
    }

    /** Without the matches of those who have no grade now, since their work is not what was compared. */
    public PossibleCopies among(Set<String> graded) {
        List<Integer> kept = IntStream.range(0, pages.size())
                .filter(at -> graded.containsAll(students(findings.matches().get(at))))
                .boxed()
                .toList();
        Findings left = new Findings(
                kept.stream().map(findings.matches()::get).toList(),
                findings.background(),
                findings.archived(),
                findings.hasReference(),
                findings.withoutCode().stream().filter(graded::contains).toList());
        return new PossibleCopies(
                format, key, left, kept.stream().map(pages::get).toList());
    }

    /**
     * An element of a submission's {@code similar} in results.json.
     *
     * @param verdict {@code confirmed}, {@code dismissed}, or empty while nobody has decided
     */
    public record Entry(String with, double share, Match.Part in, String page, String verdict) {}

    /** What the page of one match shows. */
    public record Page(Match match, String name, String otherName, SideBySide sides) {}

    /** A submission's matches, with its {@link StudentSummary#copyVerdicts}. A pair of classmates stands with both. */
    public List<Entry> of(String id, Map<String, String> verdicts) {
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < pages.size(); at++) {
            Match match = findings.matches().get(at);
            if (students(match).contains(id)) {
                String with = match.id().equals(id) ? match.with() : match.id();
                entries.add(
                        new Entry(with, match.share(), match.part(), pages.get(at), verdicts.getOrDefault(with, "")));
            }
        }
        return entries;
    }

    private static List<String> students(Match match) {
        return match.origin() == Match.Origin.CLASS ? List.of(match.id(), match.other()) : List.of(match.id());
    }

    /** The other side of a match in words, where that is no classmate. */
    public static String outsider(Match match) {
        return match.origin() == Match.Origin.REFERENCE
                ? "the published reference"
                : match.other() + ", in the archive";
    }
}
