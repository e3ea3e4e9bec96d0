package sudokulab.grader.commands.grade;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.text.Words;
import sudokulab.grader.commands.HostOptions;
import sudokulab.grader.execution.process.CpuTime;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.term.Deciding;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Settings;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.TerminalSummary;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.Locks;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Shard;
import sudokulab.grader.store.TermRecord;
import sudokulab.kit.BadFile;

/** {@code grade}: adds a download to a results folder, and grades whatever has no grade yet. */
@Command(
        name = "grade",
        description =
                "Grades a class. Give it each later download too: it remembers its settings, and runs only what is new.",
        footer = {
            "  sudokulab grade download.zip --assignment my-course --out results",
            "  sudokulab grade late.zip --out results"
        })
public final class GradeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "SUBMISSIONS",
            arity = "0..1",
            description =
                    "An LMS download, or a folder of archives, folders or clones. Without it, the kept files are graded.")
    private Optional<Path> submissions = Optional.empty();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where results and feedback go.")
    private Path out;

    @Mixin
    private CourseOptions course = new CourseOptions();

    @Mixin
    private RosterOptions rosters = new RosterOptions();

    @Option(names = "--jobs", paramLabel = "N", description = "How many programs run at once. Default: one a core.")
    private int jobs = Host.defaultJobs();

    @Option(
            names = "--only",
            paramLabel = "ID",
            description = "Grade this submission afresh, with the settings of the rest.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--afresh", description = "Run every program again, even where nothing has changed.")
    private boolean afresh;

    @Option(names = "--no-near-misses", description = "Save time: do not search failing programs for a one-edit fix.")
    private boolean noNearMisses;

    @Mixin
    private ArchiveOptions archive = new ArchiveOptions();

    @Mixin
    private HostOptions host = new HostOptions();

    @Option(names = "--shard", paramLabel = "I/N", description = "Grade share I of N, from 1/N, into a common --out.")
    private String shard = Shard.WHOLE.toString();

    /** The demo's grades count for nothing, so its published puzzles need no warning. */
    @Option(names = "--demo", hidden = true)
    private boolean demo;

    private Optional<Examiners> examiners = Optional.empty();
    private Optional<ClassGrading> grading = Optional.empty();

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandLine console = spec.commandLine();
        if (jobs < 1) {
            throw new ParameterException(console, "--jobs must be 1 or more, but is " + jobs + ".");
        }
        Shard share = shard();
        ResultsFolder folder = new ResultsFolder(out);
        List<String> converted = Folders.convert(folder, out);
        converted.forEach(console.getErr()::println);
        if (submissions.isEmpty() && !folder.started()) {
            throw new ParameterException(console, "Name the download to grade: SUBMISSIONS is missing.");
        }
        folder.checkRoom(
                Stream.concat(submissions.stream(), rosters.files().stream()).toList());
        archive.check(folder, submissions.orElse(out), console);
        ScoreChanges changes = ScoreChanges.since(folder);

        List<String> told = grade(folder, share, console.getErr(), converted);
        ClassResults results = archive.compare(folder, submissions.orElse(out), console);
        told.forEach(console.getErr()::println);
        changes.tell(results, console.getErr());
        console.getErr().flush();
        console.getOut().print(TerminalSummary.render(results));
        boolean failed = results.results().stream().anyMatch(result -> result.status() == Result.Status.GRADER_ERROR);
        return failed ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
    }

    /** Does what {@code grade --out FOLDER --only ID} does, but prints nothing and writes no report. */
    static void again(ResultsFolder folder, String id) throws IOException, InterruptedException {
        GradeCommand command = new GradeCommand();
        command.only = List.of(id);
        command.grade(folder, Shard.WHOLE, new PrintWriter(Writer.nullWriter()), List.of());
    }

    /** Returns what was said at the start, if so many lines have followed that it must be said again. */
    private List<String> grade(ResultsFolder folder, Shard share, PrintWriter log, List<String> saidBefore)
            throws IOException, InterruptedException {
        List<String> told = new ArrayList<>(saidBefore);
        Consumer<String> say = line -> {
            told.add(line);
            log.println(line);
        };
        boolean existed = Files.exists(folder.path());
        folder.create();
        Locks locks = new Locks(folder);
        Closeable turn = only.isEmpty()
                ? locks.grading(
                        share, () -> log.println("Another grader is at work in " + folder.path() + ". Waiting."))
                : () -> {};
        try (turn) {
            Term term;
            Closeable lock = locks.record();
            try (lock) {
                term = new Admission(folder, submissions, only, course, rosters, say)
                        .admit(admitted -> prepare(admitted, share, say, log));
            }
            Examiners open = examiners.orElseThrow();
            Examiner first = open.of(
                    only.isEmpty() ? Map.of() : term.decisions(only.get(0)).values());
            log.println("Grading " + Words.count(ids(term, share).size(), "submission") + " of "
                    + term.rubric().id() + ", " + jobs
                    + " at a time (isolation " + first.isolation() + ", JDK "
                    + first.tools().jdk() + ", time limits x"
                    + Words.number(first.speedFactor()) + ").");
            boolean scrolled = grading.orElseThrow().run(jobs, () -> {
                open.abandon();
                log.println("Stopped. The same command goes on from here.");
            });
            return scrolled ? told : List.of();
        } finally {
            examiners.ifPresent(Examiners::close);
            folder.removeIfUnused(existed);
        }
    }

    /** Opens the sandbox, which may be refused, and records how the class is run. */
    private void prepare(Term term, Shard share, Consumer<String> say, PrintWriter log)
            throws IOException, InterruptedException {
        TermRecord record = term.record();
        Plan plan = term.course().contents().orElseThrow().plan();
        if (noNearMisses && term.rubric().nearMiss() > 0) {
            throw new BadFile(
                    record.settings().assignment(),
                    "\"nearMiss\" gives points, which --no-near-misses would withhold.");
        }
        boolean whole = only.isEmpty() || !term.folder().started();
        if (whole) {
            Settings before = record.settings();
            record.set(before.withHost(
                    host.javaHome().orElse(before.javaHome()),
                    host.isolationName().orElse(before.isolation())));
        } else {
            for (String id : only) {
                setOwnHost(term, id);
            }
        }
        examiners = Optional.of(new Examiners(term, jobs, !noNearMisses, say));
        Examiner examiner = examiners
                .get()
                .of(whole ? Map.of() : term.decisions(only.get(0)).values());
        grading = Optional.of(new ClassGrading(term, examiners.get(), afresh || !only.isEmpty(), log));
        boolean runs = grading.get().plan(ids(term, share));
        if (whole) {
            List<String> warnings =
                    new ArrayList<>(demo ? List.of() : HiddenWarnings.of(plan.graded(), plan.publicData()));
            warnings.addAll(CpuTime.measured() ? List.of() : List.of(CpuTime.UNMEASURED));
            // The factor is measured anew each time, but the record tells by which one programs were timed.
            double speed = runs ? examiner.speedFactor() : record.grading().speedFactor();
            record.add(new Grading(examiner.isolation().toString(), speed, share.count(), !noNearMisses, warnings));
        }
    }

    /** Gives one submission the JDK and the isolation that the command names, where those are not the class's. */
    private void setOwnHost(Term term, String id) throws IOException {
        Settings usual = term.record().settings();
        List<String> usualLevels =
                List.of(usual.isolation(), term.record().grading().isolation());
        Map<String, String> own = new TreeMap<>();
        host.javaHome().ifPresent(home -> own.put(Fields.JDK, home.equals(usual.javaHome()) ? "" : home));
        host.isolationName().ifPresent(level -> own.put(Fields.ISOLATION, usualLevels.contains(level) ? "" : level));
        Map<String, String> before = term.decisions(id).values();
        own.entrySet().removeIf(value -> value.getValue().equals(before.getOrDefault(value.getKey(), "")));
        Author author = Author.now(System.getProperty("user.name"), "With grade --only.");
        new Deciding(term, id).setUnchecked(own, author, term.basis(id));
    }

    private List<String> ids(Term term, Shard share) {
        return term.record().ids().stream()
                .filter(id -> share.holds(id) && (only.isEmpty() || only.contains(id)))
                .toList();
    }

    private Shard shard() {
        Matcher parts = Pattern.compile("([1-9]\\d{0,5})/(\\d{1,6})").matcher(shard);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new ParameterException(
                    spec.commandLine(), "--shard must be I/N with I from 1 to N, such as 2/4, but is " + shard + ".");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
