package sudokulab.grader.commands.student;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Traces;
import sudokulab.grader.grading.Examiner;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.search.SearchWatcher;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.WatchedSearch;
import sudokulab.grader.report.TextFeedback;
import sudokulab.grader.report.WatchPage;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;

/** {@code watch}: writes a page that plays the student's own search. */
@Command(
        name = "watch",
        description = "For students: writes " + WatchCommand.PAGE + ", which plays your own search step by step.",
        footer = "  sudokulab watch puzzles/9x9/sudoku9Easy.txt")
public final class WatchCommand implements Callable<Integer> {
    static final String PAGE = "watch.html";

    /** The program is first run as it is, to learn how it takes a puzzle. One that never ends need not do that for long. */
    private static final double SECONDS = 2;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The puzzle. Default: the handout's example.")
    private Optional<Path> file = Optional.empty();

    @Option(names = "--work", paramLabel = "FOLDER|ZIP|JAR", description = "The program. Default: your project.")
    private Optional<Path> given = Optional.empty();

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Path work = options.work(given);
        SelfCheck check = options.selfCheck(work, true, out);
        Plan whole = new Plan(check.rubric(), check.puzzles(), check.puzzles(), false);
        TestCase usual = SearchWatcher.usualPuzzle(whole);
        Grid puzzle = file.isPresent() ? read(file.get()) : usual.puzzle();
        String name = file.map(path -> String.valueOf(path.getFileName()).replaceFirst("\\.txt$", ""))
                .orElse(usual.name());
        Optional<Project> project = Project.at(work);
        check.say("Compiling your program, and watching its board ...");
        try (Scratch scratch = Scratch.create()) {
            Examiner examiner = new Examiner(trial(whole, puzzle), check.code(), check.host(), scratch, Traces.NONE);
            Path program = project.isPresent()
                    ? project.get().copy(project.get().code(check.rubric().languages()), scratch.child())
                    : work;
            Examiner.Job job = Examiner.Job.of(Submission.of(program));
            Evidence evidence = examiner.examine(job, Evidence.NONE, Stage.REQUIRED);
            Optional<WatchedSearch> search = examiner.watch(job, evidence, name, puzzle);
            if (search.isEmpty()) {
                check.say(whyNot(evidence) + "\nNo page was written.");
                return 1;
            }
            Path page = Project.writePage(work, PAGE, WatchPage.html(search.get(), evidence.sources()));
            check.say(TextFeedback.render(search.get()) + "\nTo play it step by step, open " + page);
            return 0;
        }
    }

    private static Grid read(Path file) throws IOException {
        if (Files.isDirectory(file) || file.toString().matches("(?i).*\\.(java|zip|jar)")) {
            throw new BadFile(file, "this is not a puzzle. Name a puzzle's file here, and a program with --work.");
        }
        Grid puzzle = PuzzleFiles.read(file);
        if (!SearchWatcher.hasClues(puzzle)) {
            throw new BadFile(
                    file, "your board is recognised by its clues, so the puzzle needs at least " + puzzle.size() + ".");
        }
        return puzzle;
    }

    /** A grading on one puzzle of the first section: this very one, if its answer is known. */
    private static Plan trial(Plan whole, Grid puzzle) {
        Section.Puzzles section = whole.rubric().puzzleSections().get(0);
        TestCase test = whole.publicData().cases().stream()
                .filter(known -> known.puzzle().equals(puzzle) && puzzle.size() == section.size())
                .findFirst()
                .orElseGet(() -> SearchWatcher.usualPuzzle(whole));
        TestCase graded = new TestCase(section.id(), test.name(), false, test.puzzle(), test.expected());
        return new Plan(
                whole.rubric().withSections(List.of(section.slower(Math.min(1, SECONDS / section.seconds())))),
                new TestData(whole.publicData().folder(), List.of(graded)),
                whole.publicData(),
                false);
    }

    private static String whyNot(Evidence evidence) {
        if (evidence.language().isPresent()) {
            return "Only a program in Java can be watched.";
        }
        return evidence.notes().stream()
                .filter(note -> note.kind() == Note.Kind.FAULT || note.kind() == Note.Kind.REVIEW)
                .map(Note::message)
                .findFirst()
                .or(() -> evidence.cases().stream()
                        .map(CaseRun::judgement)
                        .filter(judgement -> judgement.is(JudgementCode.NOT_STARTED))
                        .map(judgement -> judgement.reason())
                        .findFirst())
                .map(reason -> reason + "\nRun \"sudokulab check\" to see more.")
                .orElse("No search could be followed. That needs an array or list which holds this puzzle's\n"
                        + "clues, and into which the program itself writes its guesses, from one thread.");
    }
}
