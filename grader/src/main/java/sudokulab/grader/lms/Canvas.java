package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.result.Lms;
import sudokulab.grader.result.Result;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Sheet;
import sudokulab.kit.BadFile;

/** Fills one assignment's column of a Canvas gradebook. Canvas takes a grade above the maximum, so none is capped. */
public final class Canvas {
    private Canvas() {}

    /** Says what is still open, then writes the file to import into {@code out}. */
    public static void export(ClassResults all, Path gradebook, Policy policy, Path out, Consumer<String> say)
            throws IOException {
        Predicate<List<String>> headings = row -> Stream.of("ID", "Section")
                .allMatch(heading -> row.stream().map(Cells::text).anyMatch(heading::equalsIgnoreCase));
        Sheet sheet = Sheet.read(
                gradebook,
                headings,
                "this is not a Canvas gradebook: no row has the headings ID and Section. In Canvas choose Grades, then"
                        + " Export.");
        LmsSheet download = new LmsSheet(gradebook, sheet, sheet.find(headings));
        download.checkWidths();
        int column = assignment(download, policy.column(), all.rubric());
        GradeExport export = new GradeExport(all, Lms.CANVAS, gradebook, maximum(download, column), policy);
        for (int row : download.rows()) {
            // The rows for the posting policy and the points possible have no id.
            if (!download.text(row, download.column("ID")).isEmpty()) {
                fill(download, row, column, export);
            }
        }
        Path target = out.resolve("canvas-gradebook.csv");
        export.announce(target, say);
        say.accept("Grades go under \"" + download.text(download.header(), column) + "\".");
        download.write(target, sheet.separator() == ';' ? ';' : ',');
        say.accept("For Grades, Import: " + target);
        say.accept("Canvas imports the other columns too, so start from a gradebook that you have just exported.");
    }

    private static void fill(LmsSheet download, int row, int column, GradeExport export) throws BadFile {
        String canvasId = download.text(row, download.column("ID")).replaceFirst("[.,]0+$", "");
        String login = download.text(row, download.column("SIS Login ID"));
        // A login that is a number could be another student's Canvas id.
        String id = !export.submitted(canvasId) && export.submitted(login) && !login.matches("\\d*") ? login : canvasId;
        String who = GradeExport.who(id, download.text(row, Math.max(0, download.column("Student"))));
        String before = download.text(row, column);
        Optional<Result> result = export.place(id, row);
        if (before.equalsIgnoreCase("EX")) {
            export.list(GradeExport.Reason.EXCUSED, who);
            return;
        }
        OptionalDouble grade =
                result.isPresent() ? export.grade(result.get(), who) : export.withoutResult(id, who, before);
        grade.ifPresent(points -> download.sheet().set(row, column, export.cell(points, Cells.number(before), who)));
    }

    private static OptionalDouble maximum(LmsSheet download, int column) {
        return download.rows().stream()
                .filter(row -> download.sheet().rows().get(row).stream()
                        .anyMatch(cell -> Cells.text(cell).equalsIgnoreCase("Points Possible")))
                .map(row -> Cells.number(download.text(row, column)))
                .findFirst()
                .orElse(OptionalDouble.empty());
    }

    /** An assignment's heading ends in its number: "Sudoku (4711)". */
    private static int assignment(LmsSheet download, Optional<String> wanted, Rubric rubric) throws BadFile {
        if (wanted.isPresent() && download.column(wanted.get()) > download.column("Section")) {
            return download.column(wanted.get());
        }
        List<Integer> assignments = IntStream.range(0, download.width())
                .filter(column -> download.text(download.header(), column).matches("(?s).*\\(\\d+\\)"))
                .boxed()
                .toList();
        if (assignments.isEmpty()) {
            throw new BadFile(download.file(), "it has no assignment. Publish the assignment, then export it again.");
        }
        List<String> words = wanted.map(List::of).orElse(List.of("sudoku", rubric.id()));
        List<Integer> fitting = assignments.stream()
                .filter(column -> (assignments.size() == 1 && wanted.isEmpty())
                        || words.stream()
                                .anyMatch(word -> lower(download.text(download.header(), column))
                                        .contains(lower(word))))
                .toList();
        if (fitting.size() != 1) {
            throw download.chooseColumn("it is not clear which assignment the grades are for.", assignments);
        }
        return fitting.get(0);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
