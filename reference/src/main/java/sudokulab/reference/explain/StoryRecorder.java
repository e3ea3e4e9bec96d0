package sudokulab.reference.explain;

import static sudokulab.reference.explain.Wording.counted;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.csse413.Arc;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.Violation;
import sudokulab.reference.explain.Scene.Kind;
import sudokulab.reference.explain.Story.Outcome;
import sudokulab.reference.trace.SolverEvent;
import sudokulab.reference.trace.Tally;

/** Runs one solver and keeps its first steps. After those it only counts, and at last it stops the solver. */
final class StoryRecorder {
    private static final int ARCS_SHOWN = 9;

    private final Grid puzzle;
    private final int maxSteps;
    private final long budget;
    private final Numbering units;
    private final Narrator narrator;
    private final SolverState trail;
    private final Tally tally = new Tally();
    private final List<Story.Step> steps = new ArrayList<>();
    private PencilMarks marks;
    private boolean cut;

    /** The solvers have no way to be stopped, so this is thrown through them. */
    private static final class OverBudget extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private StoryRecorder(SolverTab lesson, Grid puzzle, int maxSteps, long budget) {
        this.puzzle = puzzle;
        this.maxSteps = maxSteps;
        this.budget = budget;
        units = new Numbering(puzzle.size());
        narrator = lesson.narrator(puzzle);
        trail = new SolverState(puzzle, narrator);
        marks = new PencilMarks(puzzle);
    }

    /** The story has an opening step, at most {@code maxSteps} of the solver's own, and a closing step or two. */
    static Story record(SolverTab lesson, Grid puzzle, int maxSteps) {
        return record(lesson, puzzle, maxSteps, budget(puzzle.size()));
    }

    /** Records a solver that is stopped after {@code budget} placements. */
    static Story record(SolverTab lesson, Grid puzzle, int maxSteps, long budget) {
        StoryRecorder recorder = new StoryRecorder(lesson, puzzle, maxSteps, budget);
        Outcome outcome = recorder.run(lesson);
        Tally tally = recorder.tally;
        return new Story(lesson.id(), lesson.title, outcome, tally.placements(), tally.backtracks(), recorder.steps);
    }

    /** Counted and not timed, so a puzzle always gives the same page. A placement costs more on a larger board. */
    private static long budget(int size) {
        return size <= 9 ? 2_000_000 : size <= 16 ? 100_000 : 10_000;
    }

    private Outcome run(SolverTab lesson) {
        keep(new Scene(Kind.START, lesson.idea, narrator.draw(puzzle)));
        try {
            return finish(lesson.method.watchedBy(this::saw).solve(puzzle));
        } catch (OverBudget stopped) {
            keep(new Scene(Kind.END, "Stopped after " + work() + " There is still no answer.", trail.marks()));
            return Outcome.STOPPED;
        }
    }

    private void saw(SolverEvent event) {
        Optional<Scene> scene = cut ? Optional.empty() : narrator.tell(event, marks);
        if (scene.isPresent() && steps.size() > maxSteps) {
            cut = true;
            String text =
                    "This page keeps the first " + counted(maxSteps, "step") + ". The next step skips to the end.";
            keep(new Scene(Kind.CUT, text, marks));
        }
        tally.saw(event);
        trail.saw(event);
        if (!cut) {
            scene.ifPresent(this::keep);
        }
        if (event.placements() > 0
                && tally.placements() >= budget
                && tally.placements() - tally.backtracks() < puzzle.blanks()) {
            throw new OverBudget();
        }
    }

    private Outcome finish(Optional<Grid> answer) {
        if (answer.isEmpty()) {
            keep(noSolution());
            return Outcome.NO_SOLUTION;
        }
        int blanks = answer.get().blanks();
        String text = blanks == 0
                ? "Solved, with " + work()
                : "Stuck, with " + counted(blanks, "blank") + " left. Elimination alone can go no further.";
        keep(new Scene(Kind.END, text, PencilMarks.withCandidates(answer.get())));
        return blanks == 0 ? Outcome.SOLVED : Outcome.STUCK;
    }

    private Scene noSolution() {
        List<Violation> repeats = Rules.repeats(puzzle);
        if (!repeats.isEmpty()) {
            return new Scene(
                            Kind.END,
                            "The clues allow no solution. " + repeats.get(0).message(),
                            narrator.draw(puzzle))
                    .about(repeats.get(0).cells(), List.of());
        }
        String reason =
                trail.everGuessed() ? "Every guess has led to a dead end" : "The clues alone lead to a dead end";
        return new Scene(Kind.END, reason + ", so the puzzle has no solution.", cut ? trail.marks() : marks);
    }

    private String work() {
        return counted(tally.placements(), "placement") + " and " + counted(tally.backtracks(), "backtrack") + ".";
    }

    private void keep(Scene scene) {
        steps.add(new Story.Step(
                scene.kind(),
                scene.text(),
                scene.marks().since(marks),
                numbers(scene.focus().stream()),
                numbers(scene.others().stream()),
                scene.kind() == Kind.END ? numbers(trail.guesses().stream()) : List.of(),
                scene.units(),
                ends(scene.arc().stream()),
                ends(scene.queue().stream().limit(ARCS_SHOWN)),
                scene.queue().size(),
                tally.placements(),
                tally.backtracks()));
        marks = scene.marks();
    }

    private List<Integer> ends(Stream<Arc> arcs) {
        return numbers(arcs.flatMap(arc -> Stream.of(arc.from(), arc.to())));
    }

    private List<Integer> numbers(Stream<Cell> cells) {
        return cells.map(units::index).toList();
    }
}
