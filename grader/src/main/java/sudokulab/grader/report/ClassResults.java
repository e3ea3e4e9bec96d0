package sudokulab.grader.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Shard;

/**
 * The grades of a class, in the order of the ids.
 *
 * @param folder where they were published
 * @param students every submission, graded or not
 * @param absent who is on the roster and has no submission
 * @param results of those who have a grade
 * @param waiting of those whose evidence is missing. They can be marked, but have no score yet
 * @param folderWarnings what staff should know about the course, the rosters and the results folder
 */
public record ClassResults(
        Path folder,
        Rubric rubric,
        Grading grading,
        boolean strict,
        List<Student> students,
        List<Person> absent,
        List<Result> results,
        List<Result> waiting,
        List<String> folderWarnings) {
    public static ClassResults of(Term term, List<Result> everyone, List<String> folderWarnings) {
        Map<Boolean, List<Result>> waits = everyone.stream()
                .collect(Collectors.partitioningBy(result -> result.status() == Result.Status.NOT_GRADED));
        return new ClassResults(
                term.folder().path(),
                term.rubric(),
                term.record().grading(),
                term.record().settings().strict() || term.rubric().strict(),
                term.students(),
                term.enrolment().absent(),
                waits.getOrDefault(false, List.of()),
                waits.getOrDefault(true, List.of()),
                folderWarnings);
    }

    /** Those who have a grade, and then those who wait for one. */
    public List<Result> everyone() {
        return Stream.concat(results.stream(), waiting.stream()).toList();
    }

    /** Who is in the class but has no grade yet. */
    public List<Student> missing() {
        Set<String> ids = waiting.stream().map(Result::id).collect(Collectors.toSet());
        return students.stream().filter(student -> ids.contains(student.id())).toList();
    }

    /** What staff should check before the grades go out. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(folderWarnings);
        unfinished().ifPresent(warning -> warnings.add(0, warning));
        List<String> above = results.stream()
                .filter(result -> result.has(NoteCode.ABOVE_MAXIMUM))
                .map(result -> result.id() + " (" + Words.number(result.score()) + ")")
                .toList();
        if (!above.isEmpty()) {
            warnings.add("Above the maximum of " + Words.number(rubric.total()) + ", without extra credit: "
                    + Words.list(above, 8) + ". Check the adjustment.");
        }
        Attendance.of(this).stream()
                .filter(Attendance::check)
                .map(Attendance::warning)
                .forEach(warnings::add);
        return warnings;
    }

    private Optional<String> unfinished() {
        List<String> parts = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            long count = results.stream()
                    .filter(result -> stage.pendingIn(result.notes()))
                    .count();
            if (count > 0) {
                parts.add(stage.title() + " for " + Words.count(count, "submission"));
            }
        }
        return Optional.of("The grading is not finished. Still to come: " + String.join("; ", parts)
                        + ". If \"grade\" has stopped, the same command goes on.")
                .filter(warning -> !parts.isEmpty());
    }

    /** One line of each sort that anyone has beside the sections, such as an adjustment. Tables give each a column. */
    public List<ScoreLine> otherLines() {
        return otherLines(results);
    }

    /** One line of each sort that any of these grades has beside the sections. */
    public static List<ScoreLine> otherLines(List<Result> results) {
        Map<ScoreLine.Kind, ScoreLine> byKind = new TreeMap<>();
        results.stream()
                .flatMap(result -> result.lines().stream())
                .filter(line -> !line.kind().isSection())
                .forEach(line -> byKind.putIfAbsent(line.kind(), line));
        return List.copyOf(byKind.values());
    }

    /** The shares, such as {@code 2/4}, in which someone is not graded yet; empty if the class was not split. */
    public List<String> missingShards() {
        return missing().stream()
                .filter(student -> grading.shards() > 1)
                .map(student -> Shard.of(student.id(), grading.shards()))
                .distinct()
                .sorted(Comparator.comparingInt(Shard::number))
                .map(Shard::toString)
                .toList();
    }

    /** Those whose grade a person must settle; the grader's own faults first. */
    public List<Result> needingPerson() {
        return results.stream()
                .filter(result -> result.status() != Result.Status.GRADED)
                .sorted(Comparator.comparing(Result::status).reversed())
                .toList();
    }

    /** Does this student's essay wait for a mark, or for a new one? */
    public boolean essayWaits(Result result) {
        return Headline.open(result).stream().anyMatch(note -> note.kind() == Note.Kind.ESSAY_REVIEW)
                || (result.essay().found()
                        && result.line(ScoreLine.Kind.ESSAY)
                                .filter(line -> line.pending() > 0)
                                .isPresent());
    }

    public long essaysWaiting() {
        return everyone().stream().filter(this::essayWaits).count();
    }

    /** The median score, without extra credit; 0 for an empty class. */
    public double median() {
        double[] scores = results.stream().mapToDouble(Result::score).sorted().toArray();
        return scores.length == 0 ? 0 : (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2;
    }
}
