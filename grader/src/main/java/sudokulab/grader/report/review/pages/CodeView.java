package sudokulab.grader.report.review.pages;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Starter;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.LineComment;
import sudokulab.grader.report.review.marking.FormNames;

/**
 * A submission's files with the comments on their lines.
 *
 * @param given the starter's files that were handed in unchanged
 * @param unreadable the files that are not text
 * @param unplaced comments on lines that are not shown, such as those of a file that has been replaced
 */
public record CodeView(List<Listing> files, List<String> given, List<String> unreadable, List<LineComment> unplaced) {
    /**
     * One file.
     *
     * @param fieldPrefix see {@link FormNames#linesOf}
     * @param comments by line, from 1
     * @param unfolded whether the page opens with its lines showing
     */
    public record Listing(
            String title, String fieldPrefix, List<String> lines, Map<Integer, String> comments, boolean unfolded) {}

    private static final int UNFOLDED = 3;

    public static CodeView of(SubmissionPage page) {
        Evidence evidence = page.evidence();
        Starter starter = page.viewer().scored().starter();
        UnaryOperator<String> mask = page.mask();
        Map<String, Optional<String>> others = new LinkedHashMap<>(page.handed().files());
        others.remove(evidence.essay().file());
        others.keySet().removeIf(page.viewer()::hides);
        Map<String, String> texts = new LinkedHashMap<>();
        List<String> given = new ArrayList<>();
        for (Evidence.Source source : evidence.sources()) {
            others.remove(source.path());
            if (starter.gave(source.classPath(), source.text())) {
                given.add(source.classPath());
            } else {
                texts.put(source.path(), source.text());
            }
        }
        others.forEach((path, text) -> text.ifPresent(readable -> texts.put(path, readable)));
        List<LineComment> unplaced = new ArrayList<>(page.student().lineComments());
        List<Listing> files = new ArrayList<>();
        texts.forEach((path, text) -> {
            List<String> lines = mask.apply(text).lines().toList();
            Predicate<LineComment> here = comment ->
                    FormNames.linesOf(comment.file()).equals(FormNames.linesOf(path)) && comment.line() <= lines.size();
            Map<Integer, String> comments = unplaced.stream()
                    .filter(here)
                    .collect(Collectors.toMap(
                            LineComment::line, comment -> page.remarkMask().apply(comment.text())));
            unplaced.removeIf(here);
            boolean unfolded = !comments.isEmpty() || (files.size() < UNFOLDED && !path.endsWith(".txt"));
            files.add(new Listing(mask.apply(path), FormNames.linesOf(path), lines, comments, unfolded));
        });
        List<String> unreadable = others.keySet().stream()
                .filter(path -> !texts.containsKey(path))
                .map(mask)
                .toList();
        return new CodeView(files, given, unreadable, unplaced);
    }
}
