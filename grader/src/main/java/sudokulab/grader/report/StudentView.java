package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudokulab.formats.Internal;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Result.SectionScore;
import sudokulab.grader.result.ScoreLine;
import sudokulab.grader.text.Words;

/**
 * All that a student is told. Feedback is made from this alone, and of the hidden cases it holds only how many got each
 * verdict: no grid, name, time, reason or output.
 *
 * @param score the score as a phrase: "38 of 60, plus 5 extra credit"
 * @param standing what the score means: full marks, what is still pending, and what the instructor changed
 * @param faults why the program earned nothing, or could not be graded
 * @param remarks the repairs, and whatever else is worth knowing
 * @param lines the terms that add up to the score
 * @param pseudonym the name on the leaderboard; empty where there is none
 */
public record StudentView(
        String assignment,
        String name,
        String score,
        List<String> standing,
        List<Remark> faults,
        String compilerOutput,
        List<Part> parts,
        String essayComment,
        List<Remark> remarks,
        List<ScoreLine> lines,
        List<CodeRemark> codeRemarks,
        TaskView tasks,
        @Internal String pseudonym) {

    private static final int COMPILER_LINES = 40;
    private static final List<NoteCode> DECISIONS =
            List.of(NoteCode.SCORE_OVERRIDE, NoteCode.NEAR_MISS_ACCEPTED, NoteCode.ADJUSTMENT, NoteCode.ABOVE_MAXIMUM);
    private static final List<Note.Kind> FAULTS = List.of(Note.Kind.FAULT, Note.Kind.REVIEW, Note.Kind.GRADER_ERROR);

    /** A view whose score is the plain sum of its parts, with no comments on the code. */
    public StudentView(
            String assignment,
            String name,
            String score,
            List<String> standing,
            List<Remark> faults,
            String compilerOutput,
            List<Part> parts,
            String essayComment,
            List<Remark> remarks) {
        this(
                assignment,
                name,
                score,
                standing,
                faults,
                compilerOutput,
                parts,
                essayComment,
                remarks,
                parts.stream()
                        .map(part -> ScoreLine.of(new SectionScore(
                                part.id(),
                                part.earned(),
                                part.possible(),
                                part.pending(),
                                part.extraCredit(),
                                part.summary(),
                                List.of())))
                        .toList(),
                List.of(),
                TaskView.NONE,
                "");
    }

    /** A note, without what is meant for the instructor. */
    public record Remark(String message, String advice) {}

    /**
     * One section of the rubric.
     *
     * @param missed the points that are neither earned nor pending
     * @param nextStep empty where nothing was missed, or where the slips and examples say it
     */
    public record Part(
            String id,
            double earned,
            double possible,
            double pending,
            double missed,
            boolean extraCredit,
            String summary,
            List<Remark> slips,
            List<Example> examples,
            String nextStep) {

        /** The points earned, or a dash where a 0 would read as a failure. */
        public String points() {
            return earned == 0 && (extraCredit || missed == 0) ? "-" : Words.number(earned);
        }

        /** A few words on those points; none for full points. */
        public String state() {
            if (pending > 0) {
                return "not marked yet";
            } else if (extraCredit) {
                return earned > 0 ? "extra credit" : "optional extra credit";
            }
            return missed > 0 ? "see below" : "";
        }

        /** The heading over what was missed. */
        public String heading() {
            return extraCredit
                    ? id + ": optional, for " + Words.number(possible) + " extra"
                    : id + ": " + Words.number(missed) + " of " + Words.number(possible) + " lost";
        }
    }

    /** The student's share of a grade and of its evidence. */
    public static StudentView of(Rubric rubric, Result result, Evidence evidence) {
        List<Part> parts = new ArrayList<>();
        for (int index = 0; index < rubric.sections().size(); index++) {
            parts.add(part(rubric.sections().get(index), result.sections().get(index), result, evidence));
        }
        boolean charged = rubric.format()
                .filter(format -> charged(format, result, evidence))
                .isPresent();
        return new StudentView(
                rubric.title(),
                result.name(),
                score(rubric, result),
                standing(rubric, result),
                remarks(result, StudentView::comesFirst),
                Example.head(evidence.compilerOutput(), COMPILER_LINES),
                List.copyOf(parts),
                result.essay().comment(),
                remarks(
                        result,
                        note -> !comesFirst(note)
                                && DECISIONS.stream().noneMatch(note::is)
                                && !(charged && note.kind().slip())
                                && !saidUnderALoss(note, parts)),
                result.lines(),
                CodeRemark.of(result, evidence),
                TaskView.of(evidence.taskReport()),
                "");
    }

    /** The same for a student whose class has a leaderboard. */
    @Internal
    public StudentView onLeaderboardAs(String drawn) {
        return new StudentView(
                assignment,
                name,
                score,
                standing,
                faults,
                compilerOutput,
                parts,
                essayComment,
                remarks,
                lines,
                codeRemarks,
                tasks,
                drawn);
    }

    /** The sentence that gives the student their pseudonym. */
    @Internal
    public String leaderboardLine() {
        return "Your name there is " + pseudonym
                + ". If your instructor posts it, it lists each program that solves a whole tier.";
    }

    /** The required sections in which points were lost. */
    public List<Part> losses() {
        return parts.stream()
                .filter(part -> !part.extraCredit() && part.missed() > 0)
                .toList();
    }

    /** The extra credit that was tried and missed. */
    public List<Part> extraToGain() {
        return parts.stream()
                .filter(part -> part.extraCredit() && part.missed() > 0)
                .filter(part -> !part.nextStep().isEmpty() || !part.examples().isEmpty())
                .toList();
    }

    /** "38 of 60, plus 5 extra credit". */
    public static String score(Rubric rubric, Result result) {
        String extra = result.extraCredit() > 0 ? ", plus " + Words.number(result.extraCredit()) + " extra credit" : "";
        return Words.number(result.score()) + " of " + Words.number(rubric.total()) + extra;
    }

    /** What the score means. */
    public static List<String> standing(Rubric rubric, Result result) {
        List<String> standing = new ArrayList<>();
        if (result.status() != Result.Status.GRADED) {
            standing.add("This score is not final: the instructor has to look at your submission.");
        } else if (result.score() + result.pending() >= rubric.total() - 0.005 && !result.has(NoteCode.ABOVE_MAXIMUM)) {
            standing.add(result.pending() > 0 ? "Full marks on everything that is graded so far." : "Full marks.");
        }
        if (result.pending() > 0) {
            standing.add("Not marked yet: " + Words.number(result.pending()) + " of the points.");
        }
        remarks(result, note -> DECISIONS.stream().anyMatch(note::is))
                .forEach(remark -> standing.add(remark.message()));
        return List.copyOf(standing);
    }

    private static Part part(Section section, SectionScore score, Result result, Evidence evidence) {
        ScoreLine line = result.line(section.id());
        double missed = line.missed();
        List<Example> examples = missed > 0 ? section.accept(new Examples(evidence)) : List.of();
        boolean charged = section instanceof Section.Format format && charged(format, result, evidence);
        return new Part(
                score.id(),
                line.points(),
                line.possible(),
                line.pending(),
                missed,
                score.extraCredit(),
                score.summary(),
                charged ? remarks(result, note -> note.kind().slip()) : criteriaMissed(line),
                examples,
                missed > 0 ? (adviceOn(score, result) + NextStep.of(section, evidence, examples)).strip() : "");
    }

    private static boolean comesFirst(Note note) {
        return FAULTS.contains(note.kind()) || note.is(NoteCode.NEAR_MISS);
    }

    /** The advice of the notes that only repeat this section's summary. */
    private static String adviceOn(SectionScore score, Result result) {
        return result.notes().stream()
                .filter(note -> note.kind() == Note.Kind.INFO && score.summary().contains(note.message()))
                .map(note -> note.advice() + " ")
                .collect(Collectors.joining());
    }

    /** Is the note's message in the summary of a section that the feedback explains anyway? */
    private static boolean saidUnderALoss(Note note, List<Part> parts) {
        return note.kind() == Note.Kind.INFO
                && parts.stream()
                        .anyMatch(part -> !part.extraCredit()
                                && part.missed() > 0
                                && part.summary().contains(note.message()));
    }

    /** Did slips cost points in this section? */
    private static boolean charged(Section.Format format, Result result, Evidence evidence) {
        return result.line(format.id()).lost() > 0
                && evidence.casesOf(format.needsOneCorrectIn()).stream().anyMatch(CaseRun::passed);
    }

    private static List<Remark> criteriaMissed(ScoreLine line) {
        return line.criteria().stream()
                .filter(award ->
                        award.points() < award.possible() && !award.level().isEmpty())
                .map(award -> new Remark(
                        (award.criterion() + ": " + award.level() + ", " + LineText.points(award) + ". "
                                        + award.description())
                                .strip(),
                        award.best().isEmpty() ? "" : "The best level reads: " + award.best()))
                .toList();
    }

    private static List<Remark> remarks(Result result, Predicate<Note> which) {
        return result.notes().stream()
                .filter(which)
                .map(note -> new Remark(note.message(), note.advice()))
                .distinct()
                .toList();
    }
}
