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

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> theyAreTalkedTo() throws IOException {
        return Fixture.graded(
                temp,
                Stream.of(readers(), consoles(), menus(), withoutSizeLine())
                        .flatMap(List::stream)
                        .map(fixture -> fixture.score() == Fixture.FULL ? fixture.slipping(1) : fixture)
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> theirNamesAndScreensAreNoObstacle() throws IOException {
        return Fixture.graded(
                temp,
                Stream.of(names(), screens(), manyMains()).flatMap(List::stream).toList());
    }

    @TestFactory
    Stream<DynamicTest> poolThreadsMayWriteUnderTheSecurityPolicy() throws IOException {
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
                // The policy's fault, and not the student's.
                of("sets-a-property", PLAIN.then("System.setProperty(\"mode\", \"fast\");"))
                        .failing()
                        .forReview()
                        .noted("cause-unclear"));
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
                of("scanner-per-row", PLAIN.reading(rows.formatted("System.in")).writing(Writes.NAME_FIXED)),
                of("reader-per-row", PLAIN.reading(rows.formatted(line)).writing(Writes.PRINTED)),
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
        String letters =
                KEYS + "while (true) { System.out.println(\"Press 'h' for help, 's' to solve or 'q' to quit.\");"
                        + " String key = keys.next(); if (key.equals(\"q\")) return; if (key.equals(\"s\")) {"
                        + " System.out.print(\"File: \"); read(keys.next()); solved = search(0); save(answer()); } }";
        String steps = KEYS + "for (int turn = 0; turn < 99; turn++) {"
                + " System.out.print(\"1. Load a file\\n2. Solve\\n3. Print\\n4. Save\\n0. Exit\\n> \");"
                + " switch (keys.nextInt()) { case 1 -> { System.out.print(\"Path: \"); read(keys.next()); }"
                + " case 2 -> solved = n > 0 && search(0); case 3 -> System.out.print(solved ? answer() : \"\");"
                + " case 4 -> save(answer()); default -> { return; } } }";
        String afterFile = KEYS + "System.out.print(\"Datei: \"); read(keys.next());"
                + " System.out.print(\"[z]eigen oder [l]oesen? \"); if (!keys.next().equals(\"l\")) return;";
        String secondWorks = KEYS + "System.out.print(\"1) quick guess  2) full search: \"); boolean full ="
                + " keys.nextInt() == 2; read(args[0]); if (!full && !name.contains(\"Probe\")) return;";
        return List.of(
                of("menu-of-letters", PLAIN.reading(letters).solving("").writing(""))
                        .noted("input-prompt"),
                of("menu-of-steps", PLAIN.reading(steps).solving("").writing("")),
                of("menu-after-the-file", PLAIN.reading(afterFile)),
                of("menu-whose-second-choice-works", PLAIN.reading(secondWorks)),
                of(
                        "press-enter",
                        PLAIN.then("System.out.print(\"Press Enter to save.\"); new Scanner(System.in).nextLine();")));
    }

    private static List<Fixture> withoutSizeLine() {
        return Stream.of(
                        of("no-size-line", PLAIN.reading(Reads.ARGUMENT_WITHOUT_SIZE_LINE)),
                        of(
                                "no-size-line-fixed-path",
                                PLAIN.reading("name = \"in.txt\"; read(new Scanner(new File(name)), 9);")),
                        of("no-size-line-counts-rows", PLAIN.reading(Reads.ASKS_FOR_ROWS_FILE)))
                .map(fixture -> fixture.noted("input-no-size-line"))
                .toList();
    }

    private static List<Fixture> names() {
        return List.of(
                of(
                        "umlaut-package",
                        Tree.of("Sudoku.java", PLAIN.named("\u00fcbung.Sudoku").source())),
                of(
                        "umlaut-class",
                        Tree.of("Loeser.java", PLAIN.named("L\u00f6ser").source())),
                of(
                        "chinese-class",
                        Tree.of("Main.java", PLAIN.named("\u6570\u72ec").source())),
                of("umlaut-log-file", PLAIN.then("Files.writeString(Path.of(\"L\u00f6sung.log\"), \"fertig\");")));
    }

    private static List<Fixture> screens() {
        String red = "\"\\033[1;31m\"";
        return List.of(
                of(
                                "clears-with-cmd",
                                PLAIN.then(
                                        "new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor();"))
                        .noted("cleared-screen"),
                of("clears-with-exec", PLAIN.then("Runtime.getRuntime().exec(\"clear\");"))
                        .noted("cleared-screen"),
                of(
                        "pauses-only-when-unsolvable",
                        PLAIN.then(
                                "if (!solved) Runtime.getRuntime().exec(new String[] {\"cmd.exe\", \"/C\", \"pause\"});")),
                of(
                                "coloured-claim",
                                PLAIN.writing("System.out.print(solved ? answer() : " + red + " + \"No solution\");"))
                        .slipping(1),
                of("coloured-minus-one", PLAIN.writing("System.out.print(" + red + " + answer() + \"\\033[0m\");"))
                        .slipping(1),
                of("board-after-a-cursor-code", PLAIN.writing("System.out.print(\"\\033[H\\033[2J\" + answer());"))
                        .slipping(1),
                of("trailing-nul", PLAIN.writing("save(answer() + '\\0');"))
                        .slipping(1)
                        .told("a NUL character"),
                of("colour-in-the-file", PLAIN.writing("save(" + red + " + answer());"))
                        .slipping(1)
                        .told("colour codes"),
                of("end-of-file-mark", PLAIN.writing("save(answer() + (char) 26);"))
                        .slipping(1)
                        .told("a control character"));
    }

    private static List<Fixture> manyMains() {
        Tree solver = PLAIN.named("Zed").sources();
        return List.of(
                of("nine-mains", labs(8, "package lab%d;").with(solver)),
                of(
                        "nine-folders",
                        labs(9, "// Lab %d").with(PLAIN.named("Main").sources().under("zed"))),
                of("more-mains-than-are-tried", labs(32, "package lab%d;").with(solver))
                        .failing()
                        .forReview()
                        .noted("too-many-mains"));
    }

    private static Tree labs(int count, String firstLine) {
        Tree labs = Tree.EMPTY;
        for (int lab = 0; lab < count; lab++) {
            labs = labs.with(
                    "lab" + lab + "/Main.java",
                    firstLine.formatted(lab) + "\npublic class Main { public static void main(String[] a) { } }");
        }
        return labs;
    }
}
