package sudokulab.grader.grading.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudokulab.grader.grading.run.FakeCourse.RIGHT;
import static sudokulab.grader.grading.run.FakeCourse.answer;
import static sudokulab.grader.grading.run.FakeCourse.outcome;
import static sudokulab.grader.grading.run.FakeCourse.save;
import static sudokulab.grader.grading.run.FakeCourse.solve;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudokulab.formats.assignment.TestCase;
import sudokulab.grader.execution.process.Starved;
import sudokulab.grader.grading.run.FakeProgram.Body;
import sudokulab.grader.grading.run.FakeProgram.Terminal;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/** From programs to verdicts and notes, on 4x4 boards and with no process. */
class ExaminationTest {
    private static final Body IDLE = terminal -> terminal.print("Lab 1");

    @TempDir
    Path temp;

    /** Each outcome has the verdicts' first letters (two solvable cases, an unsolvable one, a bonus), then the notes. */
    static Stream<Arguments> inputs() {
        return Stream.of(
                row("keeps to the handout", "cccc", RIGHT),
                row("opens a path of its own", "cccc input-path", t -> solve(t, "mine.txt")),
                row("adds .txt", "cccc input-stem", t -> solve(t, t.argument(0) + ".txt")),
                row(
                        "wants two arguments",
                        "cccc input-arguments",
                        t -> t.write(t.argument(1), answer(t.read(t.argument(0)), 1))),
                row("asks for the name", "cccc input-prompt", t -> solve(t, t.ask("File:"))),
                row(
                        "reads rows from the keyboard",
                        "cccc input-stdin no-file",
                        t -> t.print(answer(String.join(" ", t.ask(""), t.ask(""), t.ask(""), t.ask("")), 0))),
                row(
                        "expects no size line",
                        "cccc input-no-size-line",
                        t -> save(t, t.argument(0), answer(t.read(t.argument(0)), 0))),
                row("has a menu whose choice is the probe's first clue", "cccc input-prompt", t -> {
                    if (t.ask("1) solve 2) quit").split(" ", -1)[0].equals("1")) {
                        solve(t, "mine.txt");
                    }
                }),
                row("has a menu", "cccc input-prompt", t -> menu(t, 1)),
                row("has a menu and expects no size line", "cccc input-prompt input-no-size-line", t -> menu(t, 0)),
                row("has a better second choice", "cccc input-prompt", t -> {
                    boolean full = t.ask("1) quick 2) full").equals("2");
                    save(
                            t,
                            t.argument(0),
                            full || t.argument(0).contains("Probe") ? answer(t.read(t.argument(0)), 1) : "");
                }),
                row("echoes its file, and expects no size line", "cccc input-no-size-line", t -> {
                    String text = t.read(t.argument(0));
                    t.print(text);
                    save(t, t.argument(0), answer(text.lines().limit(4).collect(Collectors.joining(" ")), 0));
                }),
                row(
                        "takes one value from each line",
                        "cccc input-stdin no-file",
                        t -> t.print(answer(cells(t, 16), 0))),
                row(
                        "takes the size and then one value from each line",
                        "cccc input-stdin no-file",
                        t -> t.print(answer(cells(t, (int) Math.pow(Integer.parseInt(t.ask("")), 2)), 0))),
                row("waits for Enter before it saves", "cccc input-prompt", t -> {
                    String answer = answer(t.read(t.argument(0)), 1);
                    t.ask("Press Enter to save.");
                    save(t, t.argument(0), answer);
                }),
                row("has a menu after the file, in German", "cccc input-prompt", t -> {
                    String file = t.ask("Datei:");
                    String answer = answer(t.read(file), 1);
                    if (t.ask("[z]eigen oder [l]oesen?").equals("l")) {
                        save(t, file, answer);
                    }
                }),
                row(
                        "opens a path of its own, and expects no size line",
                        "cccc input-path input-no-size-line",
                        t -> save(t, "in.txt", answer(t.read("in.txt"), 0))),
                row("has menus without end", "ssss input-unknown", t -> {
                    for (int turn = 0; turn < 20; turn++) {
                        t.ask("Choose: 1) a" + turn + " 2) b" + turn);
                    }
                }));
    }

    static Stream<Arguments> paths() {
        return Stream.of(
                row(
                        "looks for a backslash after solving",
                        "cccc input-prefix",
                        t -> savesAfter('\\', t, t.argument(0))),
                row("looks for a slash in a typed name", "cccc input-prompt", t -> savesAfter('/', t, t.ask("File:"))));
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                row(
                        "always says -1",
                        "wwss",
                        t -> save(
                                t,
                                t.argument(0),
                                answer(t.read(t.argument(0)), 1).isEmpty() ? "" : "-1")),
                row("reads and crashes", "XXss", t -> {
                    answer(t.read(t.argument(0)), 1);
                    throw new IllegalStateException();
                }),
                row("reads and loops", "ttss", t -> {
                    answer(t.read(t.argument(0)), 1);
                    throw new FakeProgram.Stopped();
                }),
                row("reads and says nothing", "nnss", t -> answer(t.read(t.argument(0)), 1)),
                row("crashes while it reads", "XXss cause-unclear", t -> Integer.parseInt(t.read(t.argument(0)))),
                row("says -1 without reading", "wwss cause-unclear", t -> save(t, t.argument(0), "-1")),
                row("loops without reading", "ttss cause-unclear", t -> {
                    throw new FakeProgram.Stopped();
                }),
                row(
                        "prints what cannot be read",
                        "nnss cause-unclear",
                        t -> t.print(answer(t.read(t.argument(0)), 1).replaceAll("\\d", "Q"))),
                row("is denied something", "XXss cause-unclear", t -> {
                    answer(t.read(t.argument(0)), 1);
                    throw new SecurityException();
                }),
                row("claims on a hard puzzle what it claims on an impossible one", "ccwc claim-not-counted", t -> {
                    String answer = answer(t.read(t.argument(0)), 1);
                    t.print(t.argument(0).contains("Probe") ? "" : "no solution");
                    save(t, t.argument(0), answer.equals("-1") ? "0" : answer);
                }),
                row("says no in German", "ccnc claim-unclear", t -> sayNo(t, same -> t.print("Keine Loesung."))),
                row(
                        "writes no in German",
                        "ccwc claim-unclear",
                        t -> sayNo(t, same -> save(t, t.argument(0), "Keine"))),
                row("prints the same on every puzzle", "ccnc", t -> {
                    t.print("Fertig nach " + t.argument(0).hashCode() + " Schritten.");
                    sayNo(t, same -> t.print("0 0 0"));
                }),
                row("goes on after its answer", "cccc did-not-end", t -> {
                    RIGHT.run(t);
                    throw new FakeProgram.Stopped();
                }),
                row("writes -1 first and never ends", "cctc did-not-end", t -> {
                    save(t, t.argument(0), "-1");
                    RIGHT.run(t);
                    throw new FakeProgram.Stopped();
                }),
                row("stands behind other programs", "cccc several-mains", IDLE, IDLE, RIGHT),
                row(
                        "is wrong, beside one that may be right",
                        "wwss cause-unclear several-mains",
                        t -> save(t, t.argument(0), t.read(t.argument(0))),
                        t -> Integer.parseInt(t.read(t.argument(0)))),
                row(
                        "is wrong, beside one that reads nothing",
                        "wwss several-mains",
                        IDLE,
                        t -> save(t, t.argument(0), t.read(t.argument(0)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"inputs", "paths", "failures"})
    void eachProgramGetsItsVerdictsAndNotes(String behaviour, String outcome, List<Body> bodies) throws Exception {
        Runs runs = examination(false, Optional.empty(), List.of(), bodies).run(true);
        assertThat(outcome(runs)).isEqualTo(outcome);
        for (CaseRun run :
                runs.cases().stream().filter(each -> !each.solver().isEmpty()).toList()) {
            TestCase test = FakeCourse.in(temp).data(true).cases().stream()
                    .filter(each -> each.name().equals(run.name()))
                    .findFirst()
                    .orElseThrow();
            assertThat(examination(false, Optional.empty(), List.of(), bodies).replay(run.solver(), test))
                    .as("replayed")
                    .map(CaseRun::judgement)
                    .contains(run.judgement());
        }
    }

    @Test
    void strictGradingTriesOnlyTheHandoutsWayAndHasNoDoubts() throws Exception {
        assertThat(outcome(examination(true, Optional.empty(), List.of(), List.of(t -> solve(t, "mine.txt")))
                        .run(true)))
                .isEqualTo("XXss");
    }

    @Test
    void aCompileErrorElsewhereDoesNotExplainAnUnclearZero() throws Exception {
        Optional<Note> error = Optional.of(Note.of(NoteCode.COMPILE_ERROR, Note.Kind.FAULT, "", ""));
        Body otherLayout = t -> Integer.parseInt(t.ask("") + "x");
        assertThat(outcome(examination(false, error, List.of(), List.of(IDLE)).run(true)))
                .isEqualTo("ssss compile-error");
        assertThat(outcome(examination(false, error, List.of(), List.of(otherLayout))
                        .run(true)))
                .isEqualTo("XXss compile-error cause-unclear");
    }

    @Test
    void untriedProgramsMatterOnlyIfACaseIsMissed() throws Exception {
        Optional<Note> cap = Optional.of(Note.of(NoteCode.TOO_MANY_MAINS, Note.Kind.REVIEW, "", ""));
        Body solvableOnly =
                t -> save(t, t.argument(0), answer(t.read(t.argument(0)), 1).replace("-1", ""));
        assertThat(outcome(examination(false, cap, List.of(), List.of(RIGHT)).run(true)))
                .isEqualTo("cccc");
        assertThat(outcome(examination(false, cap, List.of(), List.of(solvableOnly))
                        .run(true)))
                .isEqualTo("ccnc too-many-mains");
    }

    @Test
    void aProgramThatKeepsToTheHandoutIsProbedOnceAndItsStoredRunsAreReused() throws Exception {
        List<String> started = new ArrayList<>();
        Body counted = t -> {
            started.add(t.argument(0));
            RIGHT.run(t);
        };
        Runs first = examination(false, Optional.empty(), List.of(), List.of(counted))
                .run(true);
        assertThat(started).hasSize(5);
        assertThat(examination(false, Optional.empty(), first.cases(), List.of(counted))
                        .run(true)
                        .cases())
                .isEqualTo(first.cases());
        assertThat(started).hasSize(6);
    }

    @Test
    void aLaterStageRepeatsOnlyTheProbesThatFailed() throws Exception {
        List<String> started = new ArrayList<>();
        List<Body> bodies = List.of(t -> started.add("idle"), t -> {
            started.add("right");
            RIGHT.run(t);
        });
        SolvedProbes solved = new SolvedProbes();
        FakeCourse course = FakeCourse.in(temp);
        Runs required = course.examination(false, Optional.empty(), List.of(), solved, bodies)
                .run(false);
        started.clear();

        Runs all = course.examination(false, Optional.empty(), required.cases(), solved, bodies)
                .run(true);

        assertThat(all.cases()).hasSize(4).allMatch(CaseRun::passed);
        assertThat(started).contains("idle").containsOnlyOnce("right");
    }

    @Test
    void aStarvedRunIsRepeatedAndNeverScored() throws Exception {
        Iterator<Boolean> starved =
                Stream.iterate(0, run -> run + 1).map(run -> run % 3 < 2).iterator();
        Body mostlyStarved = t -> {
            if (starved.next()) {
                throw new Starved();
            }
            RIGHT.run(t);
        };
        assertThat(outcome(examination(false, Optional.empty(), List.of(), List.of(mostlyStarved))
                        .run(true)))
                .isEqualTo("cccc");
        Body alwaysStarved = t -> {
            throw new Starved();
        };
        assertThatThrownBy(() -> examination(false, Optional.empty(), List.of(), List.of(alwaysStarved))
                        .run(true))
                .isInstanceOf(Starved.class);
    }

    private static Arguments row(String behaviour, String outcome, Body... bodies) {
        return arguments(behaviour, outcome, List.of(bodies));
    }

    private static void savesAfter(char separator, Terminal terminal, String path) throws IOException {
        String answer = answer(terminal.read(path), 1);
        terminal.print("Saving in " + path.substring(0, path.lastIndexOf(separator)));
        save(terminal, path.replaceFirst(".*\\W(?=\\w+\\.txt)", ""), answer);
    }

    private static void sayNo(Terminal terminal, Body no) throws IOException {
        if (answer(terminal.read(terminal.argument(0)), 1).equals("-1")) {
            no.run(terminal);
        } else {
            RIGHT.run(terminal);
        }
    }

    private static String cells(Terminal terminal, int count) throws IOException {
        StringBuilder values = new StringBuilder();
        for (int cell = 0; cell < count; cell++) {
            values.append(terminal.ask("").split(" ", -1)[0]).append(' ');
        }
        return values.toString();
    }

    private static void menu(Terminal terminal, int skipped) throws IOException {
        for (int turn = 0; turn < 20; turn++) {
            if (terminal.ask("Type 'h' for help, 'r' to run or 'x' to leave.").equals("r")) {
                String file = terminal.ask("File name:");
                save(terminal, file, answer(terminal.read(file), skipped));
            }
        }
    }

    private Examination examination(boolean strict, Optional<Note> obstacle, List<CaseRun> stored, List<Body> bodies) {
        return FakeCourse.in(temp).examination(strict, obstacle, stored, bodies);
    }
}
