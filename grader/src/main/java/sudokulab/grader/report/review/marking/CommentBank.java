package sudokulab.grader.report.review.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Result;

/**
 * The comments that markers have already written, the most used first. Each line of a comment counts by itself, so that
 * remarks can be combined. One that names its student is not offered for others.
 *
 * @param general from the comments on whole submissions
 * @param onCode from the comments on lines of code
 */
public record CommentBank(List<Reusable> general, List<Reusable> onCode) {
    private static final int MOST = 200;

    /** A comment, and how often it was given. */
    public record Reusable(String text, int uses) {}

    /** The bank of a class. With names hidden, it also lacks the comments that hold their student's id. */
    public static CommentBank of(List<Result> results, boolean hideNames) {
        Map<String, List<Result>> general = new LinkedHashMap<>();
        Map<String, List<Result>> onCode = new LinkedHashMap<>();
        for (Result result : results) {
            for (String line : result.essay().comment().split("\n")) {
                general.computeIfAbsent(line.strip(), text -> new ArrayList<>()).add(result);
            }
            result.lineComments()
                    .forEach(comment -> onCode.computeIfAbsent(comment.text(), text -> new ArrayList<>())
                            .add(result));
        }
        return new CommentBank(ranked(general, hideNames), ranked(onCode, hideNames));
    }

    private static List<Reusable> ranked(Map<String, List<Result>> receivers, boolean hideNames) {
        return receivers.entrySet().stream()
                .sorted(Comparator.comparingInt(comment -> -comment.getValue().size()))
                .filter(comment -> !comment.getKey().isEmpty()
                        && !names(comment.getKey(), comment.getValue().get(0), hideNames))
                .limit(MOST)
                .map(comment ->
                        new Reusable(comment.getKey(), comment.getValue().size()))
                .toList();
    }

    /** A student who is known only by a folder's name, such as "good-work", has no name that a comment could hold. */
    private static boolean names(String comment, Result student, boolean hideNames) {
        List<String> names = student.members().stream()
                .filter(member -> !member.name().equals(member.id()))
                .map(Member::name)
                .toList();
        NameMask mask = hideNames ? NameMask.of(student, student.name()) : new NameMask(List.of(), names);
        return !mask.inRemark(comment).equals(comment);
    }
}
