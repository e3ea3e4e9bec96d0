package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.execution.java.JavaToolchain;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.TaskReport;
import sudokulab.grader.model.TaskResult;
import sudokulab.grader.model.TaskResult.Verdict;
import sudokulab.kit.BadFile;

/**
 * The two steps that the starter adds to the pipeline: {@link #find} the student's work on it, which also makes each
 * solver a program, and later {@link #test} that work. Any number of threads may use one tester.
 */
public final class TaskTester {
    /** A main of ours, so that the files which compile are built although the student's own main does not. */
    private static final String SPARE_MAIN = "SpareMain";

    private final Rubric rubric;
    private final TaskSuite suite;
    private final Lab lab;
    private final JavaToolchain java;
    private final Scheduler scheduler;

    /** A submission's programs with its solvers added, and its versions of the starter's classes. */
    public record Found(Programs programs, TaskClasses work, Language language) {
        /** Has any of the starter's stubs been replaced? */
        public boolean anyTaskWritten() {
            return work.written() > 0;
        }
    }

    /** Hidden tests are compiled at once, so that an error in them stops the grading before it starts. */
    public TaskTester(Rubric rubric, AssignmentCode code, JavaToolchain java, Scheduler scheduler, Scratch scratch)
            throws IOException, InterruptedException {
        this.rubric = rubric;
        this.suite = new TaskSuite(rubric, code, java.compilers(), scratch);
        this.lab = suite.lab();
        this.java = java;
        this.scheduler = scheduler;
        suite.compileSecrets();
    }

    /** No solver is added where the instructor has named the main class. */
    public Found find(Programs built, List<HandedFile> files, boolean mainIsNamed, Scratch scratch)
            throws IOException, InterruptedException {
        List<JavaProgram> own = javaPrograms(built);
        Optional<JavaProgram> host = fullest(own);
        if (host.isEmpty() && !built.compilerOutput().isEmpty() && declaresAny(built.sources())) {
            host = fullest(javaPrograms(buildWithSpareMain(files, scratch)));
        }
        TaskClasses work =
                TaskClasses.on(lab, host.isPresent() ? host.get().program().classPath(false) : List.of());
        List<Executable> candidates = new ArrayList<>(built.candidates());
        if (host.isPresent() && !mainIsNamed) {
            candidates.addAll(SolverMains.of(work, host.get(), own));
        }
        return new Found(built.withCandidates(candidates), work, Language.JAVA);
    }

    /** Of programs in a language that the task tests cannot call. */
    public Found find(Programs built, Language language) throws IOException {
        return new Found(built, TaskClasses.on(lab, List.of()), language);
    }

    /** Would {@link #test} run anything, with no points resting on it? */
    public boolean canWait(Found found) {
        return found.anyTaskWritten()
                && !rubric.countsTasks()
                && rubric.languages().allows(Language.JAVA);
    }

    /** The evidence, with each task's verdict. The tests are not run again if their results are {@code known}. */
    public Evidence test(Found found, Evidence evidence, Optional<TaskReport> known, Scratch scratch)
            throws IOException, InterruptedException {
        if (lab.tasks().isEmpty()) {
            return evidence;
        }
        TaskClasses work = found.work;
        try {
            boolean usesStarter = !work.classes().isEmpty() || declaresAny(evidence.sources());
            Set<String> uncompiled = lab.classNames().stream()
                    .filter(name -> !work.classes().containsKey(name)
                            && !evidence.compilerOutput().isBlank()
                            && declares(name, evidence.sources()))
                    .collect(Collectors.toSet());
            Optional<Note> changed = GivenClasses.changedFiles(suite.code().starter(), lab, evidence.sources())
                    .filter(note -> work.written() > 0);
            Predicate<TestJar.Test> unposted = test -> suite.mayBeStricterThanPosted(test, changed.isPresent());
            List<TaskResult> results =
                    known.isPresent() ? known.get().results() : verdicts(work, uncompiled, unposted, scratch);
            Evidence told = changed.map(evidence::with).orElse(evidence);
            TaskNotes notes = new TaskNotes(lab, rubric, told, results, uncompiled);
            return found.language == Language.JAVA ? notes.added(usesStarter) : notes.addedFor(found.language);
        } catch (BadFile brokenTests) {
            if (rubric.countsTasks()) {
                throw brokenTests;
            }
            // No points rest on them, so the grade stands without.
            String message = "The tests of the tasks could not be run, through no fault of yours.";
            return evidence.with(new Note(
                    NoteCode.TASK_TESTS_BROKEN, Note.Kind.INFO, message, "", String.valueOf(brokenTests.getMessage())));
        }
    }

    private List<TaskResult> verdicts(
            TaskClasses work, Set<String> uncompiled, Predicate<TestJar.Test> unposted, Scratch scratch)
            throws IOException, InterruptedException {
        Verdicts verdicts = new Verdicts(
                lab, new SandboxedTests(suite, work, rubric, java.sandbox(), scheduler, scratch), unposted);
        for (Lab.Task task : lab.tasks()) {
            TaskClasses.State state = work.state(task);
            if (state == TaskClasses.State.STUB) {
                verdicts.settle(task, Verdict.NOT_STARTED, "");
            } else if (state == TaskClasses.State.NO_METHOD) {
                verdicts.settle(task, Verdict.NOT_TESTABLE, task.className() + " has no method " + task.method());
            } else if (state == TaskClasses.State.NO_CLASS) {
                String reason = task.className()
                        + (uncompiled.contains(task.className()) ? " does not compile" : " is not part of the program");
                verdicts.settle(task, Verdict.NOT_TESTABLE, reason);
            }
        }
        if (work.written() > 0) {
            verdicts.runPublic(suite.open().tests());
            if (suite.hasSecrets()) {
                SolvedTasks solved = suite.solved();
                verdicts.runHidden(suite.open().tests(), suite.hidden().tests(), task -> solved.canReplace(task, work));
            }
        }
        return verdicts.results();
    }

    /** The program that has the most tasks written, of those that have any of the starter's classes. */
    private Optional<JavaProgram> fullest(List<JavaProgram> programs) throws IOException {
        Optional<JavaProgram> fullest = Optional.empty();
        long most = -1;
        for (JavaProgram program : programs) {
            TaskClasses work = TaskClasses.on(lab, program.program().classPath(false));
            if (!work.classes().isEmpty() && work.written() > most) {
                fullest = Optional.of(program);
                most = work.written();
            }
        }
        return fullest;
    }

    private Programs buildWithSpareMain(List<HandedFile> files, Scratch scratch)
            throws IOException, InterruptedException {
        Path folder = scratch.child().path();
        Path source = Files.writeString(
                folder.resolve(SPARE_MAIN + ".java"),
                "package " + lab.packageName() + "; class " + SPARE_MAIN
                        + " { sudokulab.kit.MainLoop loop; public static void main(String[] args) {} }");
        List<HandedFile> all = new ArrayList<>(files);
        all.add(new HandedFile(SPARE_MAIN + ".java", source, List.of(), false, 0));
        return java.build(all, Optional.of(SPARE_MAIN), folder);
    }

    private static List<JavaProgram> javaPrograms(Programs programs) {
        return programs.candidates().stream()
                .filter(JavaProgram.class::isInstance)
                .map(JavaProgram.class::cast)
                .toList();
    }

    private boolean declaresAny(List<Evidence.Source> sources) {
        return lab.classNames().stream().anyMatch(name -> declares(name, sources));
    }

    private boolean declares(String className, List<Evidence.Source> sources) {
        return sources.stream().anyMatch(source -> source.classPath().equals(lab.path(className + ".java")));
    }
}
