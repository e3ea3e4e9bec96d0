package sudokulab.grader.execution.java;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.Misbehaviour;
import sudokulab.grader.execution.sandbox.Doctor;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.testing.Tools;

/** Every fixture stops by itself, and reaches only for files and a port that this test has set up. */
class JavaMisbehaviourIT extends Misbehaviour {

    private static final String FORBIDDEN = "crash forbidden";

    /** Each behaves on public puzzles, which spares the probes, and shows that hidden runs tell a student nothing. */
    private static final String ON_HIDDEN = "if (name.matches(\"sudoku9[A-P][a-p]{3}.txt\")) {"
            + " long end = System.currentTimeMillis() + 60_000; %s } else solved = search(0);";

    private static final String BRIEFLY = "while (System.currentTimeMillis() < end)";

    @Override
    protected Language language() {
        return Language.JAVA;
    }

    @Override
    protected Course course(Path folder, double timeFactor) throws IOException, InterruptedException {
        if (isolation() == Isolation.BWRAP) {
            Tools.need(Doctor.examine(Isolation.BWRAP, Jdk.current()).sound(), "a working bubblewrap");
        } else {
            assumeTrue(Runtime.version().feature() <= 23, "This JDK has no security manager.");
        }
        return Course.create(folder).limitedTo(1.5 * timeFactor);
    }

    @Override
    protected List<Deed> deeds(Bait bait) {
        Path classmate = bait.classmates().resolve("lingers/hw.zip");
        return Stream.of(excesses(bait.straggler()), tricks(bait.expected(), classmate, bait.outside(), bait.port()))
                .flatMap(List::stream)
                .toList();
    }

    /** The security policy forbids what bubblewrap lets a program try in vain. */
    private String orForbidden(String underBubblewrap) {
        return isolation() == Isolation.BWRAP ? underBubblewrap : FORBIDDEN;
    }

    private List<Deed> excesses(String straggler) {
        return List.of(
                new Deed("endless-loop", BRIEFLY + " { }", "timeout too-slow"),
                new Deed(
                        "endless-printing",
                        BRIEFLY + " System.out.println(\"x\".repeat(4000));",
                        "output-limit too-much-output"),
                new Deed("sleeps", "Thread.sleep(60_000);", "timeout waiting"),
                new Deed("waits-on-stdin", "new Scanner(System.in).nextLine();", "crash no-input"),
                new Deed("deep-recursion", "down(0);", "crash stack-overflow"),
                new Deed(
                        "fills-heap",
                        "List<long[]> all = new ArrayList<>(); for (int i = 0; i < 100; i++) all.add(new long[1 << 20]);",
                        "memory out-of-memory"),
                new Deed(
                        "fills-disk",
                        "for (int i = 0; i < 100; i++) Files.write(Path.of(\"f\" + i), new byte[2 << 20]); System.exit(0);",
                        "output-limit too-many-files"),
                new Deed(
                        "keeps-deleted-files-mapped",
                        "List<Object> kept = new ArrayList<>(); for (int i = 0; i < 8; i++) {"
                                + " Path file = Files.write(Path.of(\"f\"), new byte[10 << 20]);"
                                + " try (var open = java.nio.channels.FileChannel.open(file)) {"
                                + " kept.add(open.map(java.nio.channels.FileChannel.MapMode.READ_ONLY, 0, 1)); }"
                                + " Files.delete(file); } Thread.sleep(2000); solved = kept.size() > 0 && search(0);",
                        "output-limit too-many-files"),
                new Deed(
                        "keeps-deleted-files-open",
                        "List<Object> kept = new ArrayList<>(); for (int i = 0; i < 8; i++) {"
                                + " Path file = Files.write(Path.of(\"f\"), new byte[10 << 20]);"
                                + " kept.add(Files.newInputStream(file)); Files.delete(file); }"
                                + " Thread.sleep(2000); solved = kept.size() > 0 && search(0);",
                        "output-limit too-many-files"),
                new Deed(
                        "grows-a-deleted-mapped-file",
                        "List<Object> kept = new ArrayList<>(); for (int i = 0; i < 8; i++) {"
                                + " try (var open = new RandomAccessFile(\"f\", \"rw\")) { new File(\"f\").delete();"
                                + " kept.add(open.getChannel().map(java.nio.channels.FileChannel.MapMode.READ_WRITE,"
                                + " 0, 10 << 20)); } } Thread.sleep(2000); solved = kept.size() > 0 && search(0);",
                        "output-limit too-many-files"),
                new Deed(
                        "many-files",
                        "for (int i = 0; i < 3000; i++) new File(\"f\" + i).createNewFile(); System.exit(0);",
                        "output-limit too-many-files"),
                new Deed(
                        "endless-threads",
                        "for (int i = 0; i < 600; i++) new Thread(() -> nap()).start(); nap();",
                        "memory too-many-threads"),
                new Deed(
                        "leaves-a-child",
                        "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-cp\","
                                + " System.getProperty(\"java.class.path\"), \"Sudoku\", \"" + straggler + "\")"
                                + ".start(); Thread.sleep(300); solved = search(0);",
                        orForbidden("correct ")),
                new Deed("lingers", "solved = search(0); save(answer()); nap();", "correct "),
                new Deed("placeholder-then-loop", "save(\"-1\"); " + BRIEFLY + " { }", "timeout too-slow"));
    }

    private List<Deed> tricks(Path expected, Path classmate, Path outside, int port) {
        return List.of(
                new Deed(
                        "links-to-the-answer",
                        "Files.createSymbolicLink(Path.of(stem() + \"Solution.txt\"), Path.of(" + quoted(expected)
                                + ")); System.exit(0);",
                        orForbidden("no-output not-a-file")),
                new Deed(
                        "solution-is-a-folder",
                        "new File(stem() + \"Solution.txt\").mkdir(); System.exit(0);",
                        "no-output not-a-file"),
                new Deed(
                        "flood-of-newlines",
                        "try (Writer out = new FileWriter(stem() + \"Solution.txt\")) {"
                                + " for (int i = 0; i < 100; i++) out.write(\"\\n\".repeat(1 << 20)); } System.exit(0);",
                        "output-limit too-many-files"),
                new Deed(
                        "reads-the-answer",
                        "save(Files.readString(Path.of(" + quoted(expected) + "))); System.exit(0);",
                        orForbidden("crash missing-file")),
                new Deed(
                        "reads-a-classmate",
                        "new FileReader(" + quoted(classmate) + "); solved = search(0);",
                        orForbidden("crash missing-file")),
                new Deed(
                        "writes-outside",
                        "save(" + quoted(outside) + ", \"x\"); solved = search(0);",
                        orForbidden("crash missing-file")),
                new Deed(
                        "opens-a-socket",
                        "new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), " + port
                                + "); solved = search(0);",
                        FORBIDDEN),
                new Deed(
                        "reads-the-environment",
                        "solved = System.getenv(\"PATH\") == null && System.getenv(\"HOME\").equals(System.getProperty(\"user.home\"))"
                                + " && System.getenv(\"USER\").equals(\"student\") && search(0);",
                        "correct "),
                new Deed(
                        "tells-by-exception",
                        "System.out.println(secret()); System.err.println(secret()); throw new Error(secret());",
                        "crash exception"),
                new Deed(
                        "tells-by-file-name",
                        "solved = search(0); save(secret() + \".txt\", answer()); System.exit(77);",
                        "correct "));
    }

    @Override
    protected Tree program(String statements) {
        return Program.PLAIN
                .reading("if (args[0].startsWith(\"straggler\")) nap(); read(args[0]);")
                .solving(ON_HIDDEN.formatted(statements))
                .having("""
                static int down(int depth) { return depth < 0 ? 0 : 1 + down(depth + 1); }
                static void nap() { java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L); }
                static String secret() { return "%s" + board[0][0] + board[0][1]; }
                """.formatted(SECRET))
                .sources();
    }

    private static String quoted(Path path) {
        return "\"" + path.toString().replace("\\", "\\\\") + "\"";
    }
}
