package sudokulab.grader.report.review.pages;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Result;

/**
 * One attempt's files, and how they differ from those of the attempt before.
 *
 * @param before empty for the first attempt
 * @param gaps why files of either attempt may be missing here
 */
public record AttemptPage(
        Viewer viewer,
        Result student,
        Attempts.Attempt attempt,
        Optional<Attempts.Attempt> before,
        List<File> files,
        List<String> gaps) {

    /** The state of a file whose text is the same as before. */
    public static final String UNCHANGED = "unchanged";

    /**
     * A file of this attempt, or one that it no longer has.
     *
     * @param state a few words on how it differs; empty for a first attempt
     * @param diff the lines of a unified diff
     */
    public record File(String path, String state, List<String> diff, List<String> lines) {}

    /** An attempt with all that is known of its files. */
    private record Contents(Attempts.Attempt attempt, Evidence evidence, SubmissionPage.Handed handed) {
        /** The texts by path. The evidence has those of an essay that is a PDF, and of files that were not kept. */
        Map<String, Optional<String>> texts(Viewer viewer) {
            Map<String, Optional<String>> texts = new LinkedHashMap<>(handed.files());
            if (texts.isEmpty()) {
                evidence.sources().forEach(source -> texts.put(source.path(), Optional.of(source.text())));
            }
            if (!evidence.essay().text().isEmpty()) {
                texts.put(evidence.essay().file(), Optional.of(evidence.essay().text()));
            }
            texts.keySet().removeIf(viewer::hides);
            return texts;
        }
    }

    /** The page of the last of these attempts, which are one, or two in the order in which they were made. Each has its files in {@code handed}. */
    public static AttemptPage of(
            Viewer viewer, Result student, List<Attempts.Attempt> shown, List<SubmissionPage.Handed> handed)
            throws IOException {
        List<Contents> attempts = new ArrayList<>();
        for (Attempts.Attempt attempt : shown) {
            attempts.add(new Contents(attempt, viewer.term().evidence(attempt.handIn()), handed.get(attempts.size())));
        }
        Contents now = attempts.get(attempts.size() - 1);
        Optional<Contents> before =
                attempts.stream().limit(attempts.size() - 1L).findFirst();
        UnaryOperator<String> ownMask = viewer.mask(student, now.evidence());
        UnaryOperator<String> earlierMask =
                viewer.mask(student, before.orElse(now).evidence());
        UnaryOperator<String> mask = text -> earlierMask.apply(ownMask.apply(text));
        Map<String, Optional<String>> texts = now.texts(viewer);
        Map<String, Optional<String>> earlier =
                before.map(old -> old.texts(viewer)).orElseGet(LinkedHashMap::new);
        List<File> files = new ArrayList<>();
        for (Map.Entry<String, Optional<String>> file : texts.entrySet()) {
            Optional<String> former = formerPath(file.getKey(), earlier, texts);
            String text = mask.apply(file.getValue().orElse(""));
            List<String> diff = former.isPresent()
                    ? diff(mask.apply(former.flatMap(earlier::remove).orElse("")), text)
                    : List.of();
            String state = former.isEmpty() ? "new" : diff.isEmpty() ? UNCHANGED : "changed";
            files.add(new File(
                    mask.apply(file.getKey()),
                    file.getValue().isEmpty() ? "not text, or too large to show" : before.isEmpty() ? "" : state,
                    diff,
                    text.lines().toList()));
        }
        earlier.keySet().forEach(path -> files.add(new File(mask.apply(path), "removed", List.of(), List.of())));
        List<String> gaps = attempts.stream()
                .map(contents -> mask.apply(contents.handed().failure()))
                .filter(failure -> !failure.isEmpty())
                .toList();
        return new AttemptPage(viewer, student, now.attempt(), before.map(Contents::attempt), files, gaps);
    }

    /** Students rename their folders between attempts, so a file that has left its place is found by its name. */
    private static Optional<String> formerPath(String path, Map<String, ?> earlier, Map<String, ?> now) {
        return earlier.containsKey(path)
                ? Optional.of(path)
                : earlier.keySet().stream()
                        .filter(old -> !now.containsKey(old)
                                && FilenameUtils.getName(old).equals(FilenameUtils.getName(path)))
                        .findFirst();
    }

    private static List<String> diff(String before, String after) throws IOException {
        RawText old = raw(before);
        RawText now = raw(after);
        ByteArrayOutputStream hunks = new ByteArrayOutputStream();
        try (DiffFormatter formatter = new DiffFormatter(hunks)) {
            formatter.format(new HistogramDiff().diff(RawTextComparator.DEFAULT, old, now), old, now);
        }
        return hunks.toString(StandardCharsets.UTF_8).lines().toList();
    }

    /** With one kind of line end, since an editor's choice of those is no change. */
    private static RawText raw(String text) {
        return new RawText(text.indent(0).getBytes(StandardCharsets.UTF_8));
    }
}
