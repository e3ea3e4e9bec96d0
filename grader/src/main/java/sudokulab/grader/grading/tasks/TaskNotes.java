package sudokulab.grader.grading.tasks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.TaskReport;
import sudokulab.grader.model.TaskResult;
import sudokulab.grader.model.Verdict;

/**
 * Sets the tasks' verdicts beside the runs on puzzles: which solver ran, and what the two say of each other.
 *
 * @param uncompiled the starter's classes that were handed in and do not compile
 */
record TaskNotes(Lab lab, Rubric rubric, Evidence evidence, List<TaskResult> results, Set<String> uncompiled) {
    /** The evidence, with the tasks' report and notes. */
    Evidence added(boolean usesStarter) {
        Map<String, String> advice = new LinkedHashMap<>();
        List<Note> notes = new ArrayList<>(evidence.notes());
        for (Section.Puzzles section : usesStarter ? rubric.puzzleSections() : List.<Section.Puzzles>of()) {
            advice(section).ifPresent(sentence -> advice.put(section.id(), sentence));
        }
        solverAlone().ifPresent(notes::add);
        tiersWithoutTasks().ifPresent(notes::add);
        undecided().ifPresent(notes::add);
        return evidence.with(new TaskReport(usesStarter, results, usesStarter ? solvers() : "", advice))
                .withNotes(List.copyOf(notes));
    }

    /** The evidence of a program in a language that the tests cannot call. Points that rest on them wait for a person. */
    Evidence addedFor(Language language) {
        Evidence added = evidence.with(new TaskReport(false, results, "", Map.of()));
        List<Integer> open =
                results.stream().map(TaskResult::number).filter(this::counts).toList();
        String message = "The task tests are for Java, so a person will look at " + Words.numbered("task", open)
                + " in your " + language.title() + " code.";
        return open.isEmpty() ? added : added.with(forAPerson(message, ""));
    }

    /** "The solver that ran: Backtracking for 9x9 and unsolvable; Ac3 for 16x16." */
    private String solvers() {
        Map<String, List<String>> sections = new LinkedHashMap<>();
        for (Section.Puzzles section : rubric.puzzleSections()) {
            solver(section)
                    .ifPresent(solver -> sections.computeIfAbsent(solver.className(), name -> new ArrayList<>())
                            .add(section.id()));
        }
        return sections.isEmpty()
                ? ""
                : sections.entrySet().stream()
                        .map(entry -> entry.getKey() + " for " + Words.list(entry.getValue(), 10))
                        .collect(Collectors.joining("; ", "The solver that ran: ", "."));
    }

    /**
     * The solver that was run alone; else the one that the program named on a public puzzle, as the given Main does.
     * What it printed on a hidden puzzle is never read, since it could spell that puzzle out.
     */
    private Optional<Lab.Solver> solver(Section.Puzzles section) {
        Optional<String> program = program(section);
        if (program.isEmpty() || lab.solvers().isEmpty()) {
            return Optional.empty();
        }
        Pattern names = Pattern.compile(
                lab.solvers().stream().map(Lab.Solver::className).collect(Collectors.joining("|", "\\b(", ")\\b")));
        return alone(section)
                .or(() -> Stream.concat(evidence.cases().stream(), evidence.publicRuns().stream())
                        .filter(run -> !run.hidden() && run.solver().equals(program.get()))
                        .flatMap(run -> names.matcher(run.output().stdout()).results())
                        .map(MatchResult::group)
                        .flatMap(name -> lab.solvers().stream()
                                .filter(solver -> solver.className().equals(name)))
                        .findFirst());
    }

    private Optional<Lab.Solver> alone(Section.Puzzles section) {
        return program(section)
                .flatMap(program -> lab.solvers().stream()
                        .filter(solver -> program.startsWith(SolverMains.className(lab, solver)))
                        .findFirst());
    }

    private Optional<String> program(Section.Puzzles section) {
        return evidence.casesOf(section.id()).stream()
                .map(CaseRun::solver)
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    /** Where a section's lost points come from, as far as the tasks tell. */
    private Optional<String> advice(Section.Puzzles section) {
        List<Lab.Solver> ran = solver(section).stream().toList();
        List<Lab.Solver> suspects = section.extraCredit() || ran.isEmpty() ? lab.meantFor(section.size()) : ran;
        Optional<TaskResult> failed = first(suspects, TaskResult.Verdict.FAILED);
        if (failed.isPresent()) {
            return Optional.of("Fix " + failed.get().name() + ", which fails its tests.");
        } else if (!section.extraCredit()) {
            return Optional.empty();
        } else if (suspects.stream().map(Lab.Solver::className).anyMatch(uncompiled::contains)) {
            return Optional.of("Fix the compile error above.");
        } else if (suspects.stream().anyMatch(this::passes)
                && evidence.casesOf(section.id()).stream().anyMatch(run -> run.verdict() == Verdict.TIMEOUT)) {
            return Optional.of("The tasks for this size pass their tests. Look for work that your code does over and"
                    + " over, and see that Main still lists your solver.");
        }
        return Optional.empty();
    }

    private Optional<Note> solverAlone() {
        return alone(rubric.puzzleSections().get(0))
                .map(solver -> Note.of(
                                NoteCode.SOLVER_ALONE,
                                Note.Kind.REPAIR,
                                "Your Main did not get the required puzzles right, so " + solver.className()
                                        + " was run on its own.",
                                "That costs nothing. Main runs the first solver whose tasks are written: fix that one, or take it off Main's list.")
                        .naming(solver.className()));
    }

    /** A tier was passed, no solver that is meant for it passes its tasks, and some of those tasks fail. */
    private Optional<Note> tiersWithoutTasks() {
        List<Section.Puzzles> tiers = rubric.puzzleSections().stream()
                .filter(tier -> tier.extraCredit() && tier.needsTasks().isEmpty())
                .filter(tier -> !evidence.casesOf(tier.id()).isEmpty()
                        && evidence.casesOf(tier.id()).stream().allMatch(CaseRun::passed))
                .filter(tier -> lab.meantFor(tier.size()).stream().noneMatch(this::passes))
                .filter(tier -> first(lab.meantFor(tier.size()), TaskResult.Verdict.FAILED)
                        .isPresent())
                .toList();
        return tiers.stream()
                .findFirst()
                .flatMap(tier -> first(lab.meantFor(tier.size()), TaskResult.Verdict.FAILED))
                .map(task -> new Note(
                                NoteCode.TIER_WITHOUT_TASKS,
                                Note.Kind.INFO,
                                "Your program passes "
                                        + Words.list(
                                                tiers.stream().map(Section::id).toList(), 10) + ", although "
                                        + task.name()
                                        + " fails its tests.",
                                "",
                                "The points stand. See in the source whether the method is the one that you asked for. \"needsTasks\""
                                        + " in the rubric makes a tier's points depend on its tasks.")
                        .naming(task.name()));
    }

    /** Points rest on a task that was written, but that the tests could not judge. */
    private Optional<Note> undecided() {
        List<Integer> open = results.stream()
                .filter(task -> task.is(TaskResult.Verdict.NOT_TESTABLE) && counts(task.number()) && handedIn(task))
                .map(TaskResult::number)
                .filter(number -> !uncompiled.contains(lab.task(number).className()))
                .toList();
        if (open.isEmpty() || evidence.cases().stream().noneMatch(CaseRun::hidden)) {
            return Optional.empty();
        }
        return Optional.of(forAPerson(
                "The tests could not judge " + Words.numbered("task", open) + ", so a person will look.",
                "The list of tasks says why. The tests need the starter's package, classes and method declarations."));
    }

    private static Note forAPerson(String message, String advice) {
        String staff =
                "These tasks have earned nothing so far. Read them, then settle the score in review or overrides.json.";
        return new Note(NoteCode.TASKS_UNDECIDED, Note.Kind.REVIEW, message, advice, staff);
    }

    /** Is there a file of its class's name, in whatever package? */
    private boolean handedIn(TaskResult task) {
        String file = "/" + lab.task(task.number()).className() + ".java";
        return evidence.sources().stream().anyMatch(source -> ("/" + source.classPath()).endsWith(file));
    }

    private boolean counts(int task) {
        return rubric.taskSections().stream().anyMatch(section -> section.covers(task))
                || rubric.puzzleSections().stream()
                        .filter(tier -> evidence.casesOf(tier.id()).stream().anyMatch(CaseRun::passed))
                        .filter(tier -> tier.needsTasks().stream().noneMatch(this::passes))
                        .anyMatch(tier -> tier.needsTasks().stream().anyMatch(route -> route.contains(task)));
    }

    private boolean passes(Lab.Solver solver) {
        return passes(solver.tasks());
    }

    private boolean passes(List<Integer> tasks) {
        return tasks.stream().allMatch(number -> results.get(number - 1).is(TaskResult.Verdict.PASSED));
    }

    private Optional<TaskResult> first(List<Lab.Solver> solvers, TaskResult.Verdict verdict) {
        return results.stream()
                .filter(task -> task.is(verdict))
                .filter(task ->
                        solvers.stream().anyMatch(solver -> solver.tasks().contains(task.number())))
                .findFirst();
    }
}
