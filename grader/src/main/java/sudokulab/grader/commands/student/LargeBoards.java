package sudokulab.grader.commands.student;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Verdict;

/**
 * How much time a check gives the optional boards. Whatever it saves can only lower the score that it shows.
 *
 * @param sections the sections of extra credit that have public puzzles
 */
record LargeBoards(Rubric rubric, List<Section.Puzzles> sections, Effort effort) {
    private static final double SHORT_TRY_SECONDS = 2;

    enum Effort {
        FULL,
        /** The first size gets a short try. */
        SHORT,
        /** No size is tried. */
        NONE
    }

    static LargeBoards of(Rubric rubric, TestData puzzles, boolean quick) {
        List<Section.Puzzles> optional = rubric.puzzleSections().stream()
                .filter(section ->
                        section.extraCredit() && !puzzles.of(section.id()).isEmpty())
                .toList();
        boolean cut = quick && !optional.isEmpty() && optional.get(0).seconds() > SHORT_TRY_SECONDS;
        return new LargeBoards(rubric, optional, cut ? Effort.SHORT : Effort.FULL);
    }

    LargeBoards untried() {
        return new LargeBoards(rubric, sections, Effort.NONE);
    }

    /** The rubric to check by. */
    Rubric applied() {
        List<Section> all = new ArrayList<>(rubric.sections());
        if (effort == Effort.NONE) {
            all.removeAll(sections);
        } else if (effort == Effort.SHORT) {
            Section.Puzzles first = sections.get(0);
            all.set(all.indexOf(first), first.slower(SHORT_TRY_SECONDS / first.seconds()));
        }
        return rubric.withSections(all);
    }

    /** What to say before the check. */
    Optional<String> announcement() {
        return Optional.of(named() + " are optional. On them, plain\nbacktracking will seem to hang. That is expected,"
                        + " and it will be stopped.")
                .filter(text -> !sections.isEmpty() && effort != Effort.NONE);
    }

    /** What to say after it, if saving time may have cost points. */
    Optional<String> caveat(Evidence evidence) {
        if (effort == Effort.NONE) {
            return Optional.of(named() + " are optional, and were not tried, since\nno solver for them is finished."
                    + " \"check --full\" and \"pack\" try them all the same.");
        }
        return sections.stream()
                .findFirst()
                .filter(first -> effort == Effort.SHORT
                        && evidence.casesOf(first.id()).stream().anyMatch(run -> run.verdict() == Verdict.TIMEOUT))
                .map(first -> "To answer quickly, this check gave " + first.id() + " only "
                        + Words.number(SHORT_TRY_SECONDS) + " s of its " + Words.number(first.seconds())
                        + " s.\n\"check --full\" and \"pack\" give it all.");
    }

    private String named() {
        return "The large boards ("
                + Words.list(sections.stream().map(Section::id).toList(), 5) + ")";
    }
}
