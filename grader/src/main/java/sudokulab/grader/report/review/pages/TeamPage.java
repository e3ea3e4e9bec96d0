package sudokulab.grader.report.review.pages;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Criterion;
import sudokulab.formats.assignment.Section;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.ShareFile;
import sudokulab.grader.store.Fields;

/**
 * The page on the marking as a whole: progress, markers, offline shares and the points of the levels.
 *
 * @param notice what the last form did, or empty
 * @param error why it did nothing, or empty
 * @param merged the essays of a file that was just merged
 * @param typed the fields that were changed in a form of levels which was refused
 */
public record TeamPage(
        Viewer viewer, String notice, String error, List<ShareFile.Merged> merged, Map<String, String> typed) {
    /** Each marker's points in a section. A mark is counted for whoever changed it last. */
    public Map<String, DoubleSummaryStatistics> tallies(Section.Marked section) {
        Function<Result, String> marker = student -> viewer.term()
                .decisions(student.id())
                .lastAuthor(Fields.of(section))
                .map(Author::who)
                .orElse("");
        return marked(section).collect(Collectors.groupingBy(marker, TreeMap::new, points(section)));
    }

    /** The points of all markers together in a section. */
    public DoubleSummaryStatistics total(Section.Marked section) {
        return marked(section).collect(points(section));
    }

    /** How many students have this level. */
    public long given(Section.Marked section, Criterion criterion, Criterion.Level level) {
        String field = Fields.level(section, criterion);
        return viewer.order().ids().stream()
                .filter(id ->
                        level.name().equals(viewer.term().decisions(id).values().get(field)))
                .count();
    }

    /** How many essays each marker has offline that still wait. */
    public Map<String, Long> shares() {
        return viewer.students()
                .filter(student -> MarkingQueue.ESSAYS.waits(viewer.scored(), student))
                .flatMap(student -> Stream.ofNullable(viewer.team().lent().get(student.id())))
                .collect(Collectors.groupingBy(marker -> marker, TreeMap::new, Collectors.counting()));
    }

    private Stream<Result> marked(Section.Marked section) {
        return viewer.students().filter(student -> student.line(section.id()).marked());
    }

    private static Collector<Result, ?, DoubleSummaryStatistics> points(Section.Marked section) {
        return Collectors.summarizingDouble(
                student -> student.line(section.id()).points());
    }
}
