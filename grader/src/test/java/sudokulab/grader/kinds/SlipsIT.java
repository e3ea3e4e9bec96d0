package sudokulab.grader.kinds;

import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Reads;
import sudokulab.grader.fixtures.Writes;

/** The solving is credited, and the format is charged once for each kind of slip. OutputHabitsTest has each form of answer. */
class SlipsIT {
    private static final Program ECHOING = PLAIN.solving(
            "System.out.println(n); System.out.println(rows(\"\", \"  \", \"\", \"\\n\")); solved = search(0);");

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> costTwoPointsAKind() throws IOException {
        return Fixture.graded(
                temp,
                Stream.of(input(), output(), together()).flatMap(List::stream).toList());
    }

    private static List<Fixture> input() {
        return List.of(
                reading(Reads.FIXED_FOLDER).told("src/SudokuProblems/sudoku9Hard.txt"),
                reading(Reads.FIXED_WINDOWS_PATH).told("C:\\Users\\student"),
                reading(Reads.FIXED_AND_CARRIES_ON).told("puzzles/mine.txt"),
                of(
                                "minus-one-when-its-file-is-missing",
                                PLAIN.reading("try { read(\"mine.txt\"); } catch (IOException e) { }")
                                        .solving("solved = n > 0 && search(0);"))
                        .slipping(1)
                        .told("mine.txt"),
                of(
                                "asks-again-for-ever",
                                PLAIN.reading(Reads.ASKS_FOR_PATH)
                                        .writing(
                                                "save(answer()); byte[] prompt = \"File: \".repeat(10_000).getBytes();"
                                                        + " for (int i = 0; i < 100; i++) System.out.write(prompt); Thread.sleep(5000);"))
                        .slipping(1)
                        .noted("did-not-end"),
                reading(Reads.FIXED_WITH_NIO).told("data/board.txt"),
                reading(Reads.FIXED_FROM_PARTS).told("sudoku9Medium.txt"),
                reading(Reads.ASKS_FOR_PATH).told("The grader typed it in."),
                reading(Reads.ASKS_FOR_STEM),
                reading(Reads.ASKS_BEHIND_FIRST_CHOICE).noted("input-prompt"),
                reading(Reads.ASKS_FOR_STEM_IN_FOLDER),
                reading(Reads.ASKS_FOR_SIZE_AND_PATH).noted("input-prompt"),
                of("output-as-second-argument", PLAIN.writing("save(args[1], answer());"))
                        .slipping(1)
                        .noted("input-arguments"),
                reading(Reads.ARGUMENT_WITHOUT_EXTENSION).noted("input-stem"),
                reading(Reads.ARGUMENT_IN_FOLDER),
                reading(Reads.ARGUMENT_WITHOUT_SRC).noted("input-prefix"),
                reading(Reads.ARGUMENT_AFTER_BACKSLASH),
                of(
                                "folder-before-last-backslash",
                                PLAIN.writing(
                                        "int cut = args[0].lastIndexOf('\\\\');"
                                                + " save(args[0].substring(0, cut) + args[0].substring(cut).replace(\".txt\", \"Solution.txt\"), answer());"))
                        .slipping(1)
                        .noted("input-prefix"),
                of(
                                "fixed-name-with-its-own-copy",
                                PLAIN.reading(Reads.FIXED_NAME)
                                        .sources()
                                        .with(Course.data("public")
                                                .only(path -> path.startsWith("9x9/"))
                                                .renamed(path -> path.substring(4))))
                        .slipping(1)
                        .told("sudoku9Hard.txt", "1 kind of slip"));
    }

    private static List<Fixture> output() {
        return List.of(
                writing(Writes.INTO_MISSING_FOLDER, "file-name").told("Output/"),
                of("printed-after-echo", ECHOING.writing(Writes.PRINTED_IN_COLUMNS))
                        .slipping(1)
                        .noted("no-file"),
                of(
                                "file-never-closed",
                                PLAIN.writing("new PrintWriter(stem() + \"Solution.txt\").print(answer());"
                                        + " System.out.print(answer());"))
                        .slipping(1)
                        .told("Close the file"));
    }

    private static List<Fixture> together() {
        Program twoInContent = PLAIN.writing("save(solved ? n + \"\\n\" + answer().replace(\" \", \",\") : \"None\");");
        return List.of(
                of(
                                "puzzle-on-stdin-printed",
                                PLAIN.reading(Reads.PUZZLE_ON_STDIN).writing(Writes.PRINTED))
                        .slipping(1)
                        .noted("input-stdin", "no-file"),
                of(
                                "rows-on-stdin-fixed-file",
                                PLAIN.reading(Reads.ROWS_ON_STDIN).writing(Writes.NAME_FIXED))
                        .slipping(1),
                of("one-kind-is-charged-once", twoInContent).slipping(1).noted("size-line", "punctuation"),
                of("three-kinds", PLAIN.reading(Reads.ASKS_FOR_PATH).writing(Writes.NAME_WITH_SPACE_AND_SIZE_LINE))
                        .slipping(3)
                        .told("3 kinds of slip"));
    }

    private static Fixture reading(Reads way) {
        return of(id(way), PLAIN.reading(way)).slipping(1).told("1 kind of slip");
    }

    private static Fixture writing(Writes way, String code) {
        return of(id(way), PLAIN.writing(way)).slipping(1).noted(code);
    }

    private static String id(Enum<?> way) {
        return way.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
