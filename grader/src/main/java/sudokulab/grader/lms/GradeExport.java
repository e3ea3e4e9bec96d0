package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.result.Lms;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Words;
import sudokulab.kit.BadFile;

/** Decides which grade goes into each row of an LMS's sheet, and keeps the lists that the teacher must see. */
final class GradeExport {
    /** Why a student is listed. */
    enum Reason {
        NO_ROW("Not in this sheet, so their grade goes nowhere"),
        LOCKED("Locked or overridden in Moodle, which would skip them; left as they are"),
        EXCUSED("Excused; left as they are"),
        NOT_DOWNLOADED("Submitted, but not in the download that was graded; left as they are"),
        NOT_GRADED("Not graded yet; left as they are"),
        OPEN("Needs a person or a regrade; no grade written"),
        UNMARKED("Essay not marked; no grade written"),
        PROVISIONAL("Not final, but written with the points so far"),
        ABSENT("Submitted nothing; left as they are (--zero-absent gives 0)"),
        ZEROED("Submitted nothing; given 0"),
        CAPPED("Capped at the maximum, since Moodle skips a grade above it"),
        REPLACED("Had another grade, which is replaced");

        private final String heading;

        Reason(String heading) {
            this.heading = heading;
        }
    }

    private final ClassResults all;
    private final Path file;
    private final Policy policy;
    private final double factor;
    private final Map<String, Result> unplaced = new LinkedHashMap<>();
    private final Map<String, Integer> rows = new HashMap<>();
    private final Map<Reason, List<String>> lists = new EnumMap<>(Reason.class);
    private final Map<String, Student> roster = new HashMap<>();
    private int written;

    /** For a sheet of this {@code lms}, which is out of {@code maximum} if it says. */
    GradeExport(ClassResults all, Lms lms, Path file, OptionalDouble maximum, Policy policy) throws BadFile {
        this.all = all;
        this.file = file;
        this.policy = policy;
        for (Student student : all.run().roster()) {
            if (student.source().orElse(lms) != lms) {
                String cause = "the class was downloaded from " + student.lms() + ", whose ids mean nothing in " + lms;
                throw new BadFile(file, cause + ". Use gradebook.csv in the results folder.");
            }
            roster.put(student.id(), student);
        }
        all.results().forEach(result -> unplaced.put(result.id(), result));
        this.factor = factor(maximum.orElse(all.rubric().total()));
    }

    /** Is this the id of a submission? */
    boolean submitted(String id) {
        return roster.containsKey(id);
    }

    /** The graded submission that belongs in this row. */
    Optional<Result> place(String id, int row) throws BadFile {
        Integer earlier = rows.put(id, row);
        if (earlier != null) {
            throw Sheet.fault(file, row, "the same student as in row " + (earlier + 1) + ". Download the sheet again.");
        }
        return Optional.ofNullable(unplaced.remove(id));
    }

    /** The grade for a row that has no graded submission: none, or 0 if the teacher asked for that. */
    OptionalDouble withoutResult(String id, String who, String cell) {
        boolean zero = !submitted(id) && policy.zeroAbsent() && cell.isEmpty();
        list(submitted(id) ? Reason.NOT_GRADED : zero ? Reason.ZEROED : Reason.ABSENT, who);
        return zero ? OptionalDouble.of(0) : OptionalDouble.empty();
    }

    /** The grade with its extra credit, unless it is not final. */
    OptionalDouble grade(Result result, String who) {
        if (result.pending() > 0 || result.status() != Result.Status.GRADED) {
            if (!policy.includePending()) {
                list(result.status() == Result.Status.GRADED ? Reason.UNMARKED : Reason.OPEN, who);
                return OptionalDouble.empty();
            }
            list(Reason.PROVISIONAL, who);
        }
        return OptionalDouble.of(Double.parseDouble(Words.number((result.score() + result.extraCredit()) * factor)));
    }

    /** The cell for a grade that takes the place of {@code before}. */
    String cell(double grade, OptionalDouble before, String who) {
        if (before.isPresent() && Math.abs(before.getAsDouble() - grade) >= 0.005) {
            list(Reason.REPLACED, who + ": " + Words.number(before.getAsDouble()) + " becomes " + Words.number(grade));
        }
        written++;
        return Words.number(grade);
    }

    void list(Reason why, String who) {
        lists.computeIfAbsent(why, none -> new ArrayList<>()).add(Printable.line(who, 120));
    }

    /** Tells what will and will not be written to {@code target}, and refuses a sheet of another class. */
    void announce(Path target, Consumer<String> say) throws IOException {
        if (rows.keySet().stream().noneMatch(this::submitted)) {
            throw new BadFile(
                    file,
                    "none of its students has the id of a submission here. Is it the sheet of another assignment, or"
                            + " were the submissions renamed after the download?");
        }
        if (Files.exists(target) && Files.isSameFile(target, file)) {
            throw new BadFile(file, "the export would write over this file. Name another folder with --out.");
        }
        unplaced.values().forEach(result -> list(Reason.NO_ROW, who(result.id(), result.name())));
        lists.forEach((why, students) -> {
            say.accept(why.heading + " (" + students.size() + "):");
            students.forEach(student -> say.accept("  " + student));
        });
        if (lists.containsKey(Reason.UNMARKED) || lists.containsKey(Reason.OPEN)) {
            say.accept("Settle the open grades with \"sudokulab review\", or write them with --include-pending.");
        }
        if (factor != 1) {
            double total = all.rubric().total();
            say.accept("Points are scaled: " + Words.number(total) + " becomes " + Words.number(total * factor) + ".");
        }
        say.accept((lists.isEmpty() ? "" : "\n") + Words.count(written, "grade") + " for "
                + Words.count(rows.size(), "student") + ".");
    }

    static String who(String id, String name) {
        return name.isEmpty() || name.equals(id) ? id : id + " " + name;
    }

    /** Asks when the maximums differ: the teacher may want the points scaled, or may have left room for extra credit. */
    private double factor(double maximum) throws BadFile {
        double total = all.rubric().total();
        double withExtra =
                all.rubric().sections().stream().mapToDouble(Section::points).sum();
        boolean same = Math.abs(maximum - total) < 0.005 || Math.abs(maximum - withExtra) < 0.005;
        if (policy.scale().isEmpty() && !same) {
            throw new BadFile(
                    file,
                    "it is out of " + Words.number(maximum) + ", but the rubric is out of " + Words.number(total)
                            + ". Add --scale to convert the points, or --no-scale to write them as they are.");
        }
        return policy.scale().orElse(false) && total > 0 ? maximum / total : 1;
    }
}
