package sudokulab.grader.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.report.StudentView.Remark;

/**
 * What a student is told under a section of the rubric in which points are missing.
 *
 * @param waits whether the instructor has still to grade the program, so that the points are not lost
 * @param remarks the slips that were charged, or the criteria in which a marker took points off
 * @param hint what to try; empty where the remarks and examples say it
 */
public record SectionFeedback(
        Section section,
        ScoreLine line,
        boolean waits,
        String summary,
        List<Remark> remarks,
        List<Example> examples,
        String hint) {

    /** One for each section in which points are neither earned nor pending, in the rubric's order. */
    static List<SectionFeedback> of(Rubric rubric, Result result, Evidence evidence) {
        return rubric.sections().stream()
                .filter(section -> result.line(section.id()).missed() > 0)
                .map(section -> of(rubric, section, result, evidence))
                .toList();
    }

    private static SectionFeedback of(Rubric rubric, Section section, Result result, Evidence evidence) {
        ScoreLine line = result.line(section.id());
        List<Example> examples = examples(section, evidence);
        List<Note> told = result.notes().stream()
                .filter(note -> tells(section, note, evidence))
                .toList();
        // The note on an essay says more than the score's summary: it knows of other names, and of placeholders.
        Optional<Note> essay =
                told.stream().findFirst().filter(note -> section instanceof Section.Essay && !line.marked());
        String advice = essay.filter(note -> note.is(NoteCode.ESSAY_EMPTY))
                .map(Note::advice)
                .orElse("");
        return new SectionFeedback(
                section,
                line,
                Headline.programOpen(result)
                        && !(section instanceof Section.Marked || section instanceof Section.SolutionFiles),
                essay.map(Note::message)
                        .orElseGet(() -> result.sections()
                                .get(rubric.sections().indexOf(section))
                                .summary()),
                Stream.concat(
                                told.stream()
                                        .filter(note -> note.kind().slip())
                                        .map(Remark::of)
                                        .distinct(),
                                criteriaMissed(line))
                        .toList(),
                examples,
                (advice + " " + SectionHint.of(section, evidence, examples)).strip());
    }

    /** "9x9: 13 of 26 lost". */
    public String heading() {
        String possible = Words.number(line.possible());
        if (section.extraCredit()) {
            return section.id() + ": optional, for " + possible + " extra";
        }
        return section.id() + ": "
                + (waits ? "not graded yet" : Words.number(line.missed()) + " of " + possible + " lost");
    }

    /** Its id on a page. */
    public String anchor() {
        return "lost-" + section.id();
    }

    /** Does this section say what the note says, so that the note need not be shown as well? */
    boolean tells(Note note, Evidence evidence) {
        return !section.extraCredit() && !line.marked() && tells(section, note, evidence);
    }

    private static boolean tells(Section section, Note note, Evidence evidence) {
        if (section instanceof Section.Format format) {
            return note.kind().slip()
                    && evidence.casesOf(format.needsOneCorrectIn()).stream().anyMatch(CaseRun::passed);
        } else if (section instanceof Section.Essay) {
            return note.is(NoteCode.ESSAY_MISSING) || note.is(NoteCode.ESSAY_EMPTY) || note.is(NoteCode.ESSAY_LENGTH);
        }
        return note.is(NoteCode.REPEATED_TIMEOUTS)
                && evidence.casesOf(section.id()).stream()
                        .anyMatch(run -> run.judgement().is(JudgementCode.REPEATED_TIMEOUTS));
    }

    private static List<Example> examples(Section section, Evidence evidence) {
        if (section instanceof Section.SolutionFiles) {
            return Example.ofFiles(evidence);
        }
        // A correct, plain solver is too slow for the optional boards, so a timeout there is not shown as a bug.
        boolean merelySlow = section.extraCredit()
                && evidence.casesOf(section.id()).stream()
                        .filter(Example::failed)
                        .allMatch(run -> run.verdict() == Verdict.TIMEOUT);
        return section instanceof Section.Puzzles && !merelySlow
                ? Example.ofPuzzles(section.id(), evidence)
                : List.of();
    }

    private static Stream<Remark> criteriaMissed(ScoreLine line) {
        return line.criteria().stream()
                .filter(award ->
                        award.points() < award.possible() && !award.level().isEmpty())
                .map(award -> new Remark(
                        (award.criterion() + ": " + award.level() + ", " + LineText.points(award) + ". "
                                        + award.description())
                                .strip(),
                        award.best().isEmpty() ? "" : "The best level reads: " + award.best()));
    }
}
