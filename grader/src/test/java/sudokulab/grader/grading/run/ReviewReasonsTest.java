package sudokulab.grader.grading.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudokulab.grader.grading.run.FakeCourse.RIGHT;
import static sudokulab.grader.grading.run.FakeCourse.answer;
import static sudokulab.grader.grading.run.FakeCourse.outcome;
import static sudokulab.grader.grading.run.FakeCourse.save;
import static sudokulab.grader.grading.run.FakeCourse.told;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.grader.grading.run.FakeProgram.Body;
import sudokulab.grader.grading.run.FakeProgram.Terminal;
import sudokulab.grader.model.Note;

/** A program that may work on the student's computer goes to a person, who is told what was seen. */
class ReviewReasonsTest {
    private static final String OWN_BOARD = "2 3 4 1\n4 1 2 3\n3 2 1 4\n1 4 3 2\n";

    @TempDir
    Path temp;

    static Stream<Arguments> unprovenZeros() {
        return Stream.of(
                row(
                        "a board in its code",
                        "wwss cause-unclear",
                        "reads no puzzle. It gives a board of its own",
                        t -> t.print(OWN_BOARD)),
                row("no input at all", "nnss cause-unclear", "saw it open no file", t -> t.print("Lab 1")),
                row(
                        "an early crash",
                        "XXss cause-unclear",
                        "crashed before it opened a puzzle",
                        t -> Integer.parseInt("x")),
                row("a limit at the start", "ttss cause-unclear", "met a limit before it opened a puzzle", t -> {
                    throw new FakeProgram.Stopped();
                }),
                row(
                        "another layout",
                        "XXss cause-unclear",
                        "may expect another layout",
                        t -> Integer.parseInt(read(t))),
                row("an echo, and then another layout", "XXss cause-unclear", "may expect another layout", t -> {
                    t.print(read(t));
                    Integer.parseInt(read(t));
                }),
                row(
                        "a complaint",
                        "nnss cause-unclear",
                        "printed: \"Want 81.\"",
                        t -> t.print(read(t).length() == 81 ? "" : "Want 81.")),
                row("a silent refusal", "nnss cause-unclear", "printed nothing", ReviewReasonsTest::read),
                row(
                        "-1 for any complaint",
                        "wwss cause-unclear",
                        "gave no right answer",
                        t -> save(t, t.argument(0), read(t).startsWith("#") ? "" : "-1")),
                row(
                        "letters for values",
                        "nnss cause-unclear",
                        "can read no answer",
                        t -> t.print(answer(read(t), 1).replaceAll("\\d", "Q"))),
                row("names that it knows", "XXss cause-unclear", "solves easy.txt by that name", t -> {
                    String answer = answer(read(t), 1);
                    save(t, t.argument(0).substring(t.argument(0).indexOf("easy")), answer);
                }),
                row("one system's paths", "XXss cause-unclear", "differ from one system", (FakeProgram.ForOneSystem)
                        t -> {
                            answer(read(t), 1);
                            throw new IllegalStateException();
                        }),
                row("one typed line", "XXss cause-unclear", "its input was empty", t -> t.ask("")),
                row("input without end", "XXss cause-unclear", "kept asking for input", t -> {
                    for (int line = 0; line < 99; line++) {
                        t.ask("");
                    }
                }),
                row(
                        "arguments of its own",
                        "ssss input-unknown",
                        "printed: \"Usage: solve MODE\"",
                        t -> t.print("Usage: solve MODE")));
    }

    /** Each solves every puzzle that has a solution. */
    static Stream<Arguments> crashesOnOneCase() {
        return Stream.of(
                row(
                        "denied",
                        "ccXc cause-unclear",
                        "sandbox does not offer. It crashed in Security",
                        ifUnsolvable(t -> {
                            throw new SecurityException();
                        })),
                row(
                        "a file of its own",
                        "ccXc cause-unclear",
                        "NoSuchFileException",
                        ifUnsolvable(t -> t.read("sorry.txt"))),
                row("no screen", "ccXc missing-library", "grader does not have. It crashed", ifUnsolvable(t -> {
                    throw new UnsupportedOperationException();
                })),
                row("caught and printed", "ccwc cause-unclear", "SecurityException", ifUnsolvable(t -> {
                    t.printError("SecurityException");
                    save(t, t.argument(0), OWN_BOARD);
                })),
                row("its own mistake", "ccXc", "crashed", ifUnsolvable(t -> Integer.parseInt("x"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"unprovenZeros", "crashesOnOneCase"})
    void theReasonSaysWhatWasSeen(String behaviour, String outcome, String phrase, Body body) throws Exception {
        Runs runs = FakeCourse.in(temp).run(body);
        assertThat(outcome(runs)).isEqualTo(outcome);
        assertThat(told(runs)).contains(phrase);
        assertThat(runs.notes()).allMatch(note -> note.kind() == Note.Kind.REVIEW);
    }

    @Test
    void aCrashOnAHiddenPuzzleIsQuotedToStaffAlone() throws Exception {
        Runs runs = FakeCourse.in(temp)
                .run(ifUnsolvable(t -> t.read(t.argument(0).equals("third.txt") ? "third.txt" : "secret")));
        assertThat(runs.notes()).singleElement().satisfies(note -> {
            assertThat(note.message()).doesNotContain("NoSuchFile");
            assertThat(note.staff()).contains("NoSuchFile");
        });
    }

    @Test
    void strictGradingStillDoesNotChargeForTheSandbox() throws Exception {
        Body denied = t -> {
            throw new SecurityException();
        };
        assertThat(outcome(FakeCourse.in(temp)
                        .examination(true, Optional.empty(), List.of(), List.of(denied))
                        .run(true)))
                .isEqualTo("XXss cause-unclear");
    }

    private static Arguments row(String behaviour, String outcome, String phrase, Body body) {
        return arguments(behaviour, outcome, phrase, body);
    }

    private static Body ifUnsolvable(Body body) {
        return t -> (answer(read(t), 1).equals("-1") ? body : RIGHT).run(t);
    }

    private static String read(Terminal terminal) throws IOException {
        return terminal.read(terminal.argument(0));
    }
}
