package sudokulab.grader.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudokulab.grader.child.Canary;
import sudokulab.grader.files.Failures;
import sudokulab.grader.files.Jars;
import sudokulab.grader.files.Scratch;
import sudokulab.grader.text.Printable;
import sudokulab.kit.BadFile;

/** Runs programs, each in a JVM of its own. A failure of the machine is an exception here, and never a fact. */
public final class Sandbox {
    private static final Path SHELL = Path.of("/bin/sh");
    private static final Limits CANARY_LIMITS = new Limits(20_000, 64, 8, 256, 32, 1);
    private static final long LOW_DISK_BYTES = 2 << 20;

    /** Death by hang-up, Ctrl-C, kill or terminate, on Unix and Windows. */
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 137, 143, 0xC000013A);

    private final Isolation isolation;
    private final Jdk jdk;
    private final Scratch scratch;
    private final Path canaryJar;
    private final Confinement confinement;

    private Sandbox(Isolation isolation, Jdk jdk, Scratch scratch) throws IOException, InterruptedException {
        this.isolation = isolation;
        this.jdk = jdk;
        this.scratch = scratch.child();
        this.canaryJar = ownJar("Canary");
        this.confinement = switch (isolation) {
            case BWRAP -> new Bubblewrap(jdk);
            case JVM -> new SecurityPolicy(jdk, this.scratch.path(), ownJar("Guard"));
            default ->
                job -> List.of(
                        jdk.java().toString(),
                        "-cp",
                        job.classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        };
        canary(CANARY_LIMITS, List.of());
    }

    /** Opens a sandbox that has been seen to run a program, or says how to get one. */
    public static Sandbox open(Isolation wanted, Jdk jdk, Scratch scratch) throws BadFile, InterruptedException {
        StringBuilder reasons = new StringBuilder();
        for (Isolation level : wanted == Isolation.AUTO ? List.of(Isolation.BWRAP, Isolation.JVM) : List.of(wanted)) {
            try {
                return new Sandbox(level, jdk, scratch);
            } catch (IOException failure) {
                reasons.append("\n  " + level + ": " + Failures.explain(failure) + ". " + remedy(level));
            }
        }
        throw new BadFile("--isolation " + wanted, "not available on this machine." + reasons);
    }

    /** How to make a level work. */
    private static String remedy(Isolation level) {
        return switch (level) {
            case BWRAP -> "On Linux or WSL 2, install bubblewrap (apt install bubblewrap) and allow user namespaces.";
            case JVM -> "Name a JDK 17 to 23 with --java-home.";
            default -> "Check that the JDK runs and that the temporary folder has room.";
        };
    }

    /** The level in force, never {@code auto}. */
    public Isolation isolation() {
        return isolation;
    }

    public Jdk jdk() {
        return jdk;
    }

    /** Runs a job. A program that has gone idle is stopped early once {@code done} says that its work is done. */
    public Facts run(Job job, Predicate<Facts> done) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command(job)).directory(job.folder().toFile());
        // Windows cannot start a program without SystemRoot.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        Facts facts = new Watch(builder.start(), job).await(confinement.processes(), done);
        if (Files.getFileStore(scratch.path()).getUsableSpace() < LOW_DISK_BYTES) {
            throw new IOException("the disk that holds " + scratch.path() + " is full");
        }
        return facts;
    }

    /**
     * Might the machine, and not the program, have ended this run? If so, the run is worth repeating. Throws if the
     * machine cannot run even a harmless program within these limits.
     */
    public boolean suspect(Job job, Facts facts) throws IOException, InterruptedException {
        String output = facts.stderr() + facts.stdout();
        boolean failedToStart = output.startsWith("bwrap: ")
                || output.contains("Error occurred during initialization of VM")
                || output.contains("insufficient memory for the Java Runtime");
        if (facts.ending() != Facts.Ending.EXITED || !(failedToStart || SIGNALLED.contains(facts.exitStatus()))) {
            return false;
        }
        canary(job.limits(), List.of());
        return true;
    }

    /** Has a harmless program try to reach a file and a loopback port. Returns what it says it could do. */
    List<String> breaches(Path file, int port) throws IOException, InterruptedException {
        return canary(CANARY_LIMITS, List.of(file.toString(), Integer.toString(port)));
    }

    private List<String> canary(Limits limits, List<String> arguments) throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            Job job =
                    new Job(folder.path(), List.of(canaryJar), Map.of(), Canary.class.getName(), arguments, "", limits);
            Facts facts = run(job, idle -> false);
            if (!Files.exists(folder.path().resolve(Canary.PROOF))) {
                String said = Printable.line(facts.stderr() + " " + facts.stdout(), 300);
                throw new IOException("a trial program did not run (" + said + ")");
            }
            return facts.stdout().lines().toList();
        }
    }

    private List<String> command(Job job) {
        Limits limits = job.limits();
        List<String> command = new ArrayList<>();
        if (!Jdk.WINDOWS && Files.isExecutable(SHELL)) {
            // What the watch would notice too late, and a stop that holds even if the grader is killed.
            String ulimits = "ulimit -c 0; ulimit -f " + limits.fileBytes() / 512 + "; ulimit -t "
                    + (limits.cpuMillis() / 1000 + 30);
            command.addAll(List.of(SHELL.toString(), "-c", "{ " + ulimits + "; } 2>/dev/null; exec \"$@\"", "sh"));
        }
        command.addAll(confinement.command(job));
        String folder = confinement.seen(job, job.folder());
        command.addAll(List.of(
                "-Xmx" + limits.heapMegabytes() + "m",
                "-Xss" + limits.stackMegabytes() + "m",
                "-XX:+ExitOnOutOfMemoryError",
                // The same JVM on every machine, and one that spends no CPU time on threads that it does not need.
                "-XX:+UseSerialGC",
                "-XX:ActiveProcessorCount=2",
                "-XX:-UsePerfData",
                "-XX:+DisableAttachMechanism",
                "-Xshare:auto",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + folder,
                "-Duser.home=" + folder));
        if (!Jdk.WINDOWS) {
            command.add("-Dsun.jnu.encoding=UTF-8");
        }
        job.properties().forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.add(job.mainClass());
        command.addAll(job.arguments());
        return command;
    }

    private Path ownJar(String name) throws IOException {
        String entry = "sudokulab/grader/child/" + name + ".class";
        return Jars.write(scratch.path().resolve(name + ".jar"), Map.of(entry, Jars.own(entry)));
    }
}
