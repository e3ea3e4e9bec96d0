package sudokulab.grader.kinds;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Reads;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.fixtures.Writes;

/** Programs that work when a person runs them in a terminal earn their solving points. */
class TerminalIT {
    private static final String KEYS = "Scanner keys = new Scanner(System.in); ";

    private static final Fixture AT_HOME =
            of("asks-about-its-computer", PLAIN.then("""
            Files.writeString(Path.of(System.getenv("HOME"), System.getenv("USERNAME").concat(".history")), "1 run");
            int width = new Scanner(Runtime.getRuntime().exec("tput cols").getInputStream()).nextInt();
            solved &= width == Integer.parseInt(System.getenv("COLUMNS")) && System.getProperty("user.name").equals("student");
            save("C:/logs/run.log", "done");
            """)).noted("other-file-moved");

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> theyAreTalkedToAndTheirNamesAndScreensAreNoObstacle() throws IOException {
        Stream<Fixture> slipping = Stream.of(readers(), consoles(), menus(), withoutSizeLine())
                .flatMap(List::stream)
                .map(fixture -> fixture.slipping(1));
        Stream<Fixture> free = Stream.of(namesAndScreens(), List.of(behindNineFolders(), AT_HOME))
                .flatMap(List::stream);
        return Fixture.graded(temp, Stream.concat(slipping, free).toList());
    }

    @TestFactory
    Stream<DynamicTest> theSecurityPolicyLetsThemWorkOrSendsThemToAPerson() throws IOException {
        assumeTrue(Runtime.version().feature() <= 23, "This JDK has no security manager.");
        String pool = "java.util.concurrent.ForkJoinPool";
        Program saving = PLAIN.having("static void store() { try { save(answer()); } catch (IOException e) { } }");
        List<Fixture> fixtures = List.of(
                of(
                        "parallel-stream",
                        saving.writing("Thread main = Thread.currentThread(); List.of(1, 2, 3, 4)"
                                + ".parallelStream().forEach(i -> { if (Thread.currentThread() != main) store();"
                                + " else java.util.concurrent.locks.LockSupport.parkNanos(1_000_000_000L); });")),
                of("common-pool", saving.writing(pool + ".commonPool().submit(() -> store()); Thread.sleep(1000);")),
                of(
                        "async",
                        saving.writing("java.util.concurrent.CompletableFuture.runAsync(() -> store(), " + pool
                                + ".commonPool()).join();")),
                AT_HOME,
                // The policy's fault, and not the student's.
                of("sets-a-property", PLAIN.then("System.setProperty(\"mode\", \"fast\");"))
                        .failing()
                        .forReview()
                        .noted("cause-unclear"),
                of(
                                "swallows-a-denial",
                                PLAIN.then(
                                        "try { System.setProperty(\"mode\", \"fast\"); } catch (RuntimeException e) { board[0][0] = 0; }"))
                        .failing()
                        .forReview()
                        .told("In Sudoku.main it got, and then caught, AccessControlException"));
        return Fixture.graded(temp, fixtures, "--isolation", "jvm");
    }

    private static List<Fixture> readers() {
        String line = "new BufferedReader(new InputStreamReader(System.in)).readLine()";
        String rows = "n = new Scanner(System.in).nextInt(); board = new int[n][n]; for (int[] row : board) {"
                + " Scanner each = new Scanner(%s); for (int c = 0; c < n; c++) row[c] = each.nextInt(); }";
        return List.of(
                of(
                        "two-scanners",
                        PLAIN.reading("new Scanner(System.in).nextInt(); read(new Scanner(System.in).next());")),
                of("two-readers", PLAIN.reading("Integer.parseInt(" + line + "); read(" + line + ");")),
                of(
                        "scanner-then-bytes",
                        PLAIN.reading("new Scanner(System.in).nextInt(); byte[] typed = new byte[99];"
                                + " read(new String(typed, 0, System.in.read(typed)).trim());")),
                of("scanner-per-cell", PLAIN.reading(Reads.CELLS_ON_STDIN).writing(Writes.PRINTED)),
                of("reader-per-row", PLAIN.reading(rows.formatted(line)).writing(Writes.NAME_FIXED)),
                of(
                        "prompt-per-row",
                        PLAIN.reading(rows.formatted("ask()"))
                                .writing(Writes.PRINTED)
                                .having(
                                        "static InputStream ask() { System.out.print(\"Next row> \"); return System.in; }")));
    }

    private static List<Fixture> consoles() {
        return List.of(
                of("console-line", PLAIN.reading("read(System.console().readLine(\"%s: \", \"File\"));")),
                of(
                        "console-checked",
                        PLAIN.reading("Console c = System.console(); if (c == null) return;"
                                + " c.printf(\"Size: \"); c.readLine(); read(c.readLine());")),
                of(
                        "console-as-a-field",
                        PLAIN.having("static Console con = System.console();")
                                .reading("con.writer().println(\"File?\"); read(new Scanner(con.reader()).next());")));
    }

    private static List<Fixture> menus() {
        String steps = KEYS + "for (int turn = 0; turn < 99; turn++) {"
                + " System.out.print(\"1. Load a file\\n2. Solve\\n3. Print\\n4. Save\\n0. Exit\\n> \");"
                + " switch (keys.nextInt()) { case 1 -> { System.out.print(\"Path: \"); read(keys.next()); }"
                + " case 2 -> solved = n > 0 && search(0); case 3 -> System.out.print(solved ? answer() : \"\");"
                + " case 4 -> save(answer()); default -> { return; } } }";
        return List.of(of("menu-of-steps", PLAIN.reading(steps).solving("").writing(""))
                .noted("input-prompt"));
    }

    private static List<Fixture> withoutSizeLine() {
        return Stream.of(
                        of("no-size-line-echoed", PLAIN.reading(Reads.ECHOES_ROWS_FILE)),
                        of("no-size-line-counts-rows", PLAIN.reading(Reads.ASKS_FOR_ROWS_FILE)))
                .map(fixture -> fixture.noted("input-no-size-line"))
                .toList();
    }

    /** Names and screens do not touch each other, so each of these shows both. */
    private static List<Fixture> namesAndScreens() {
        Program clears = PLAIN.named("\u00fcbung.L\u00f6ser")
                .then("Files.writeString(Path.of(\"L\u00f6sung.log\"), \"fertig\");")
                .then("new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor();")
                .then("Runtime.getRuntime().exec(\"clear\");");
        Program pauses = PLAIN.named("\u6570\u72ec")
                .then("if (!solved) Runtime.getRuntime().exec(new String[] {\"cmd.exe\", \"/C\", \"pause\"});");
        return List.of(
                of("umlauts-and-clears-with-cmd", Tree.of("Sudoku.java", clears.source()))
                        .noted("cleared-screen"),
                of("chinese-class-and-pauses-when-unsolvable", Tree.of("Main.java", pauses.source())));
    }

    /** BuilderTest has the limit on main classes, and ExaminationTest what follows from it. */
    private static Fixture behindNineFolders() {
        Tree files = PLAIN.named("Main").sources().under("zed");
        for (int lab = 0; lab < 9; lab++) {
            files = files.with(
                    "lab" + lab + "/Main.java",
                    "// Lab " + lab + "\npublic class Main { public static void main(String[] a) { } }");
        }
        return of("nine-folders", files);
    }
}
