package sudokulab.grader.commands.student;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.JdkChoice;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.tasks.OpenStubs;
import sudokulab.grader.model.Stage;
import sudokulab.kit.TextFile;

/**
 * Grades a student's work on the public puzzles, and finds what is still to do. It changes none of that work.
 *
 * @param quick whether to save time on the optional boards, which most programs will never finish
 */
record SelfCheck(
        Rubric rubric, AssignmentCode code, TestData puzzles, Isolation isolation, boolean quick, PrintWriter out) {
    private static final int SOURCE_BYTES = 1 << 20;

    /** Checks a folder, zip or jar just as it is. */
    CheckReport check(Path submission) throws IOException, InterruptedException {
        LargeBoards large = announce(LargeBoards.of(rubric, puzzles, quick));
        Forecast forecast = Forecast.of(large.applied(), code, puzzles, host(), submission, Stage.SEARCH);
        return report(forecast, large, forecast.toDo(), "It is ready to hand in.");
    }

    /** Checks what a project would hand in: in a repository its files as they are, else the zip of {@code pack}. */
    CheckReport check(Project project) throws IOException, InterruptedException {
        boolean repository = project.inRepository();
        if (!repository) {
            tellOfStrays(project);
        }
        LargeBoards large = LargeBoards.of(rubric, puzzles, quick);
        large = announce(quick && hasNoSolverFor(large, project) ? large.untried() : large);
        List<String> files = repository ? project.committable() : project.handedIn(rubric.languages(), answered());
        Forecast asItIs = forecast(project, files, large.applied(), Stage.SEARCH);
        Forecast packed = asItIs.packed();
        if (!repository) {
            String next = rubric.solutionFiles().isPresent()
                    ? "Run \"pack\" next: it writes the solution files counted above, and the zip."
                    : "Run \"pack\" next: it builds the zip to hand in.";
            return report(packed, large, packed.toDo(), next);
        }
        double unwritten = packed.result().score() - asItIs.result().score();
        List<String> toDo = new ArrayList<>(packed.toDo());
        if (unwritten > 0) {
            toDo.add("Run \"pack\", and commit the solution files that it writes. They will earn "
                    + Words.number(unwritten) + " more.");
        }
        return report(
                asItIs,
                large,
                toDo,
                "If you hand in by git, only what you commit and push to the default branch counts.");
    }

    /** Examines some of a project's files, up to the {@code last} stage. */
    Forecast forecast(Project project, List<String> files, Rubric applied, Stage last)
            throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            return Forecast.of(applied, code, puzzles, host(), project.copy(files, scratch), last);
        }
    }

    /** The puzzles whose solution files are handed in. */
    List<TestCase> answered() {
        return puzzles.handedIn(rubric);
    }

    void tellOfStrays(Project project) throws IOException {
        List<String> strays = project.strays(rubric.languages());
        if (!strays.isEmpty()) {
            say("Left out, since your code belongs under src: " + Words.list(strays, 3) + ".");
        }
        List<String> others = project.notAllowed(rubric.languages());
        if (!others.isEmpty()) {
            say("Left out, since the assignment asks for " + rubric.languages().titles() + ": " + Words.list(others, 3)
                    + ".");
        }
    }

    void say(String line) {
        out.println(Printable.lines(line));
        out.flush();
    }

    private boolean hasNoSolverFor(LargeBoards large, Project project) throws IOException {
        Map<String, String> sources = new TreeMap<>();
        for (String name : project.code(rubric.languages())) {
            try (InputStream in = Files.newInputStream(project.folder().resolve(name))) {
                sources.put(name, TextFile.decode(in.readNBytes(SOURCE_BYTES)));
            }
        }
        OptionalInt smallest =
                large.sections().stream().mapToInt(Section.Puzzles::size).min();
        return smallest.isPresent() && OpenStubs.inEverySolverFor(smallest.getAsInt(), code.starter(), sources);
    }

    private LargeBoards announce(LargeBoards large) {
        boolean compiles = rubric.languages().allows(Language.JAVA);
        say((compiles ? "Compiling your program, and running it" : "Running your program")
                + " on the public puzzles ...");
        large.announcement().ifPresent(this::say);
        say("");
        return large;
    }

    private CheckReport report(Forecast forecast, LargeBoards large, List<String> toDo, String next)
            throws IOException, InterruptedException {
        List<String> caveats = new ArrayList<>();
        forecast.leftOut().ifPresent(caveats::add);
        large.caveat(forecast.evidence()).ifPresent(caveats::add);
        List<String> warnings = Portability.warnings(forecast.evidence().sources().stream()
                .filter(source -> Language.JAVA.owns(source.classPath()))
                .toList());
        return new CheckReport(forecast, caveats, warnings, toDo, next);
    }

    /**
     * A whole installation is the staff's. The work may be a stranger's, so it is isolated as in a grading, or not run.
     * A handout runs the student's own work on their own JDK, with the best isolation that the machine has.
     */
    Host host() throws IOException, InterruptedException {
        Jdk own = OwnJdk.jdk();
        if (Home.find().isPresent()) {
            return new Host(JdkChoice.forIsolation(isolation, this::say), isolation, 1);
        } else if (own.hasSecurityManager() || isolation != Isolation.AUTO) {
            return new Host(own, isolation, 1);
        }
        return new Host(own, Sandbox.best(own).isolation(), 1);
    }
}
