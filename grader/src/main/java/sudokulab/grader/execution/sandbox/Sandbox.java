package sudokulab.grader.execution.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.child.Canary;
import sudokulab.grader.execution.child.Guard;
import sudokulab.grader.execution.child.Harness;
import sudokulab.grader.execution.child.PoolThreads;
import sudokulab.grader.execution.child.SpeedProbe;
import sudokulab.grader.execution.process.Command;
import sudokulab.grader.execution.process.CommandRunner;
import sudokulab.kit.BadFile;

/**
 * Runs Java programs, each in a JVM of its own, through a {@link CommandRunner}. A failure of the machine is an exception
 * here, and never a fact. There is one sandbox for each level and JDK, which lasts as long as the grader runs.
 */
public final class Sandbox {
    private static final Limits CANARY_LIMITS = new Limits(20_000, 64, 8, 256, 32, 1);

    /** More threads than this would meet the limit on tasks. */
    private static final int MOST_TIMED_AT_ONCE = 128;

    private static final Map<Kind, Sandbox> OPEN = new HashMap<>();

    private final Isolation isolation;
    private final Jdk jdk;
    private final Scratch scratch = Scratch.create();
    private final Map<String, Path> ownJars = new HashMap<>();
    private final Map<Integer, Speed> speeds = new ConcurrentHashMap<>();
    private final JvmCommand commands;
    private final ClassArchive archive;

    private record Kind(Isolation level, Jdk jdk) {}

    private Sandbox(Isolation isolation, Jdk jdk) throws IOException, InterruptedException {
        this.isolation = isolation;
        this.jdk = jdk;

        this.commands = new JvmCommand(
                jdk,
                isolation == Isolation.BWRAP
                        ? CommandRunner.inBubblewrap(JdkFiles.of(jdk))
                        : CommandRunner.withoutNamespaces(),
                Jars.write(
                        scratch.path().resolve("support.jar"),
                        Jars.ownClasses(Guard.class, PoolThreads.class, Harness.class)),
                isolation == Isolation.JVM ? Optional.of(new SecurityPolicy(jdk, scratch.path())) : Optional.empty());
        this.archive = new ClassArchive(commands, scratch);
        canary(CANARY_LIMITS, List.of());
    }

    /** The sandbox of one level, which has been seen to run a program. It is made anew if its files were cleared away. */
    static synchronized Sandbox at(Isolation level, Jdk jdk) throws IOException, InterruptedException {
        Sandbox sandbox = OPEN.get(new Kind(level, jdk));
        if (sandbox == null || !Files.exists(sandbox.commands.supportJar())) {
            sandbox = new Sandbox(level, jdk);
            OPEN.put(new Kind(level, jdk), sandbox);
        }
        return sandbox;
    }

    /** Opens the sandbox of this level, or of the best one for {@code auto}; or says how to get it. */
    public static Sandbox open(Isolation wanted, Jdk jdk) throws BadFile, InterruptedException {
        StringBuilder reasons = new StringBuilder();
        for (Isolation level : wanted == Isolation.AUTO ? List.of(Isolation.BWRAP, Isolation.JVM) : List.of(wanted)) {
            try {
                return at(level, jdk);
            } catch (IOException failure) {
                reasons.append("\n  " + level + ": " + Remedies.here().whyNot(level, failure));
            }
        }
        throw new BadFile(
                "--isolation " + wanted,
                "not available on this machine." + reasons
                        + (wanted == Isolation.NONE
                                ? ""
                                : "\n  none: only for programs that you have read and trust."));
    }

    /** The best isolation that works here, or else none: for what is run in any case, such as a student's own check. */
    public static Sandbox best(Jdk jdk) throws BadFile, InterruptedException {
        try {
            return open(Isolation.AUTO, jdk);
        } catch (BadFile unavailable) {
            return open(Isolation.NONE, jdk);
        }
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
        Command command = isolation == Isolation.BWRAP ? archive.commandFor(job) : commands.of(job);
        return JvmCommand.explained(commands.runner().run(command, idle -> done.test(JvmCommand.explained(idle))));
    }

    /** Runs a worker, whose classes come first on the class path, so that none of a student's can take their place. */
    public <A extends Record> WorkerReply<A> ask(Job worker, Record request, Class<A> answer)
            throws IOException, InterruptedException {
        byte[] secret = WorkerReply.request(worker.folder(), request);
        Facts facts = run(worker.startingWith(ownJar(worker.mainClass())), idle -> false);
        return WorkerReply.read(worker.folder(), secret, answer, facts);
    }

    /**
     * Might the machine, and not the program, have ended this run? If so, the run is worth repeating. Throws if the
     * machine cannot run even a harmless program within these limits.
     */
    public boolean suspect(Job job, Facts facts) throws IOException, InterruptedException {
        if (!CommandRunner.disturbed(facts) && !JvmCommand.failedToStart(facts)) {
            return false;
        }
        canary(job.limits(), List.of());
        return true;
    }

    /** How fast this machine is with {@code jobs} programs at once. It is measured once. */
    public Speed speed(int jobs) throws IOException, InterruptedException {
        Speed speed = speeds.containsKey(jobs) ? speeds.get(jobs) : measure(Math.min(jobs, MOST_TIMED_AT_ONCE));
        speeds.put(jobs, speed);
        return speed;
    }

    private Speed measure(int threads) throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            List<String> arguments = threads > 1 ? List.of(Integer.toString(threads)) : List.of();
            Limits limits = new Limits(CANARY_LIMITS.cpuMillis() * threads, 512, 8, 256, 32, 1);
            Facts facts = runOwn(SpeedProbe.class, arguments, limits, folder);
            List<Long> micros = facts.stdout()
                    .lines()
                    .filter(line -> line.matches("\\d{1,15}"))
                    .map(Long::valueOf)
                    .toList();
            if (micros.size() != (threads > 1 ? 3 : 1)) {
                throw new IOException("This machine's speed could not be measured: " + said(facts));
            }
            return Speed.of(micros);
        }
    }

    /** Has a harmless program try to reach a file and a loopback port. Returns what it says it could do. */
    List<String> breaches(Path file, int port) throws IOException, InterruptedException {
        return canary(CANARY_LIMITS, List.of(file.toString(), Integer.toString(port)));
    }

    private List<String> canary(Limits limits, List<String> arguments) throws IOException, InterruptedException {
        try (Scratch folder = scratch.child()) {
            Facts facts = runOwn(Canary.class, arguments, limits, folder);
            if (!Files.exists(folder.path().resolve(Canary.PROOF))) {
                throw new IOException("a trial program did not run (" + said(facts) + ")");
            }
            return facts.stdout().lines().toList();
        }
    }

    private static String said(Facts facts) {
        return Printable.line(facts.stderr() + " " + facts.stdout(), 300);
    }

    private Facts runOwn(Class<?> main, List<String> arguments, Limits limits, Scratch folder)
            throws IOException, InterruptedException {
        List<Path> classPath = List.of(ownJar(main.getName()));
        return run(new Job(folder.path(), classPath, main.getName(), arguments, "", limits, List.of()), idle -> false);
    }

    private synchronized Path ownJar(String className) throws IOException {
        Path jar = ownJars.get(className);
        if (jar == null) {
            jar = Jars.write(scratch.path().resolve(ownJars.size() + ".jar"), Jars.ownClass(className));
            ownJars.put(className, jar);
        }
        return jar;
    }
}
