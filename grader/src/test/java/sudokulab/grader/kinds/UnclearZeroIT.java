package sudokulab.grader.kinds;

import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Layouts;
import sudokulab.grader.fixtures.Writes;

/** A zero needs evidence, and so does "no solution". ReviewReasonsTest and OutputHabitsTest have the other forms. */
class UnclearZeroIT {
    private static final double WITHOUT_UNSOLVABLE = 34;

    /** It meets the limit on output, which takes far less time than meeting that on time. */
    private static final String GOES_ON =
            "byte[] dots = \".\".repeat(1 << 16).getBytes(); for (int i = 0; i < 100; i++) System.out.write(dots); Thread.sleep(5000);";

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> aProgramThatMayBeRightGoesToAPerson() throws IOException {
        String dotted = "Scanner in = new Scanner(%s); n = 9; board = new int[9][9]; for (int[] row : board) {"
                + " String text = in.nextLine(); for (int c = 0; c < 9; c++) row[c] = Math.max(0, text.charAt(c) - '0'); }";
        String first = "Scanner in = new Scanner(new File(name = args[0])); ";
        String easy = Course.data("public").text("9x9/sudoku9Easy.txt").replaceAll("\\s+", " ");
        String own = Course.data("public").text("9x9/sudoku9Hard.txt").replaceAll("\\s+", " ");
        Stream<Fixture> fixtures = Stream.of(
                of("dotted-rows", PLAIN.reading(dotted.formatted("new File(args[0])")))
                        .told("StringIndexOutOfBounds"),
                of("stdin-dotted-rows", PLAIN.reading(dotted.formatted("System.in")))
                        .told("its input was empty"),
                of("complains-with-a-status", PLAIN.reading(first + "if (!in.next().equals(\"GRID\")) System.exit(2);"))
                        .told("printed nothing"),
                of(
                                "gives-up-without-its-folder",
                                PLAIN.writing("if (new File(\"output\").isDirectory()) save(answer());"))
                        .told("looked for \"output\""),
                of(
                                "board-typed-into-the-code",
                                PLAIN.reading("read(new Scanner(\"" + own + "\"));")
                                        .writing(Writes.PRINTED))
                        .told("reads no puzzle"),
                of(
                                "types-in-the-probe",
                                PLAIN.reading("read(new Scanner(\"" + easy + "\"));")
                                        .writing(Writes.PRINTED))
                        .told("solved one public puzzle and no other"),
                of(
                        "beside-a-wrong-program",
                        Layouts.OLD
                                .named("Main")
                                .sources()
                                .with(PLAIN.reading(dotted.formatted("new File(args[0])"))
                                        .sources())));
        Fixture placeholder = of(
                        "placeholder-and-no-end",
                        PLAIN.writing("")
                                .solving(
                                        "Path out = Path.of(stem() + \"Solution.txt\"); Files.writeString(out, \"-1\");"
                                                + " if (solved = search(0)) Files.writeString(out, answer()); "
                                                + GOES_ON))
                .scoring(WITHOUT_UNSOLVABLE);
        Fixture window = of("opens-a-window-for-no-solution", PLAIN.then("if (!solved) new java.awt.Frame();"))
                .scoring(WITHOUT_UNSOLVABLE)
                .forReview()
                .told("HeadlessException");
        Fixture silent = of(
                        "swallows-a-refused-write",
                        PLAIN.writing(
                                "if (solved) save(answer()); else try {"
                                        + " save(\"/home/student/\" + stem() + \"Solution.txt\", answer()); } catch (IOException e) { }"))
                .scoring(WITHOUT_UNSOLVABLE)
                .forReview()
                .told("sandbox does not offer", "it got, and then caught, ", "/home/student/");
        Fixture careful = of(
                        "wrong-and-catches-its-own-error",
                        PLAIN.then("try { Integer.parseInt(name); } catch (RuntimeException e) { solved = false; }"))
                .failing();
        return Fixture.graded(
                temp,
                Stream.concat(
                                fixtures.map(each -> each.failing().forReview().noted("cause-unclear")),
                                Stream.of(placeholder, window, silent, careful))
                        .toList());
    }
}
