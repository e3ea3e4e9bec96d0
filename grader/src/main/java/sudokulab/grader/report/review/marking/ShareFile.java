package sudokulab.grader.report.review.marking;

import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Json;
import sudokulab.formats.text.Printable;
import sudokulab.grader.grading.term.Subject;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Fields;
import sudokulab.kit.BadFile;

/**
 * The file that a marker sends back after marking a share of the essays offline.
 *
 * @param savedAt when the page wrote it, as {@link Instant} reads it
 * @param marks for each essay, the fields of its form
 */
public record ShareFile(int format, String assignment, String marker, String savedAt, List<Map<String, String>> marks) {
    /** What became of one essay's marks. {@code form} can be sent again where they were refused. */
    public record Merged(Result student, Evidence evidence, Map<String, String> form, Outcome outcome) {}

    /** Reads a file's text, and refuses one that is not for this class. */
    public static ShareFile read(String text, Rubric rubric, MarkingOrder order) throws BadFile {
        String name = "The marker's file";
        ShareFile file;
        try {
            file = Json.parse(name, text, ShareFile.class);
            Instant.parse(file.savedAt());
        } catch (IOException | DateTimeParseException unreadable) {
            throw new BadFile(
                    name, "it is damaged, or was not saved with \"Save the file to send back\" on a share's page.");
        }
        if (!file.assignment().equals(rubric.id())) {
            throw new BadFile(
                    name,
                    "it holds marks for " + Printable.line(file.assignment(), 60) + ", not for " + rubric.id() + ".");
        } else if (!file.marks().isEmpty()
                && file.marks().stream()
                        .noneMatch(
                                form -> order.find(form.getOrDefault("s", "")).isPresent())) {
            throw new BadFile(name, "none of its essays is in this class.");
        }
        return file;
    }

    /** Merges each essay's marks as if they were saved in {@code review}. Those of a student who has left are passed over. */
    public List<Merged> mergeInto(ScoredClass scored, MarkingOrder order) throws IOException {
        List<Merged> merged = new ArrayList<>();
        Author author = new Author(Team.plain(marker), Author.Channel.SHARE, savedAt, "");
        for (Map<String, String> whole : marks) {
            Optional<String> id = order.find(whole.getOrDefault("s", ""));
            if (id.isPresent()) {
                Map<String, String> form = essayFields(whole, scored.term().rubric());
                Outcome outcome = merge(scored, id.get(), form, author);
                merged.add(new Merged(scored.result(id.get()), scored.evidence(id.get()), form, outcome));
            }
        }
        scored.save();
        return merged;
    }

    private static Outcome merge(ScoredClass scored, String id, Map<String, String> form, Author author)
            throws IOException {
        try {
            Entered entered = Entered.of(form, scored.term().rubric(), List.of());
            // A page that was made under stored format 1 names its essay only by a fingerprint.
            if (entered.basis().equals(Basis.UNKNOWN)
                    && Subject.ESSAY.version(scored.evidence(id)).equals(form.get("version"))) {
                entered = new Entered(
                        entered.values(), new Basis(0, scored.term().basis(id).attempt()), entered.answers());
            }
            return new MarkSaver(scored, id).merge(entered, author);
        } catch (BadValue refused) {
            return new Outcome.Refused(refused.field(), refused.complaint());
        }
    }

    /** Whatever else a file holds, it changes only the essay's mark and the comment. */
    private static Map<String, String> essayFields(Map<String, String> form, Rubric rubric) {
        Map<String, String> kept = new TreeMap<>(form);
        List<String> names = new ArrayList<>(List.of("s", "version", "basis", Fields.COMMENT));
        rubric.essay().ifPresent(essay -> Fields.of(essay).forEach(field -> names.add(FormNames.of(field))));
        kept.keySet().retainAll(names);
        return kept;
    }
}
