package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Printable;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Verdict;

/** One kind of mistake, and all who made it. A student counts once, however many cases it spoiled. */
public record Mistakes(Mistake first, List<Result> students) {
    /** A mistake as one student made it. Those of one kind have one title, such as "Changed clue". */
    public record Mistake(String title, String example, String advice) {}

    /** The mistakes that cost one student points. Missed extra credit does not count as a mistake. */
    public static List<Mistake> in(Rubric rubric, Evidence evidence) {
        Map<String, Mistake> byTitle = new LinkedHashMap<>();
        for (Note note : evidence.notes()) {
            if (note.kind().slip() || note.kind() == Note.Kind.FAULT) {
                byTitle.computeIfAbsent(
                        title(note.code()),
                        title -> new Mistake(title, Printable.line(note.message(), 120), note.advice()));
            }
        }
        for (Section.Puzzles section : rubric.puzzleSections()) {
            for (CaseRun run : evidence.casesOf(section.id())) {
                Judgement judgement = run.judgement();
                String title = title(judgement.is(JudgementCode.NONE) ? run.verdict() : judgement.code());
                if (!section.extraCredit() && Example.failed(run)) {
                    byTitle.putIfAbsent(
                            title, new Mistake(title, Printable.line(judgement.reason(), 120), judgement.hint()));
                }
            }
        }
        List<Mistake> mistakes = new ArrayList<>(byTitle.values());
        if (evidence.solutionFiles().stream().anyMatch(file -> file.judgement().verdict() != Verdict.CORRECT)) {
            mistakes.add(new Mistake("Solution files", "A solution file for a public puzzle is missing or wrong.", ""));
        }
        return mistakes;
    }

    /** The bug that a note on a near miss names, with its edit as the example. */
    static Optional<Mistake> nearMiss(Note note) {
        return note.mistake()
                .map(bug -> new Mistake(StringUtils.capitalize(bug.phrase()), Printable.line(note.staff(), 200), ""));
    }

    /** The wrong step that a note names. */
    static Optional<Mistake> wrongStep(Note note) {
        return note.step()
                .map(step -> switch (step) {
                    case CLUE_CHANGED -> "Changed a clue";
                    case OUT_OF_RANGE -> "Kept a value that no cell can hold";
                    case RULE_BROKEN -> "Went on with a value twice in a unit";
                    case NOT_UNDONE -> "Left a failed guess on the board";
                    case GAVE_UP_EARLY -> "Left a legal value untried";
                    case DEAD_END_IGNORED -> "Went on from a dead end";
                    case NO_PROGRESS -> "Loops without getting further";
                    case NEVER_SEARCHED -> "Never wrote to the board";
                })
                .map(title -> new Mistake(title, "", ""));
    }

    /** The mistakes that these students {@code made}, by kind, the commonest first. */
    static List<Mistakes> among(List<Result> students, Function<Result, Stream<Mistake>> made) {
        Map<String, Mistakes> byTitle = new LinkedHashMap<>();
        for (Result student : students) {
            made.apply(student)
                    .forEach(mistake -> byTitle.computeIfAbsent(
                                    mistake.title(), title -> new Mistakes(mistake, new ArrayList<>()))
                            .students
                            .add(student));
        }
        return byTitle.values().stream()
                .sorted(Comparator.comparingInt(kind -> -kind.students.size()))
                .toList();
    }

    private static String title(Object code) {
        return StringUtils.capitalize(code.toString().replace('-', ' '));
    }
}
