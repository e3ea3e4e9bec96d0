package sudokulab.grader.grading.nearmiss;

import java.io.IOException;
import java.util.List;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.files.Failures;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.java.JavaToolchain;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.Verdict;

/**
 * Adds near misses to the evidence of one class. Any number of threads may use it.
 *
 * @param plan of which it keeps the required sections alone
 */
public record Diagnosis(Plan plan, Scheduler scheduler, JavaToolchain toolchain, Scratch scratch) {
    public Diagnosis {
        plan = plan.required();
    }

    /**
     * The evidence after the search; or the very same, if it missed no required case or has been searched before. The
     * search changes no run, so its failure is only a note, and the next grading tries again.
     */
    public Evidence addTo(Evidence evidence, Submission submission, Ruling.HowToRun ruling)
            throws InterruptedException {
        if (!wanted(evidence)) {
            return evidence.afterSearch(true);
        }
        try (Scratch folder = scratch.child()) {
            List<HandedFile> files = submission
                    .unpack(folder.child().path())
                    .without(ruling.exclude())
                    .files();
            NearMissSearch search =
                    new NearMissSearch(plan, toolchain, new SearchBudget(scheduler), files, ruling, evidence, folder);
            return search.find().map(evidence::with).orElse(evidence).afterSearch(true);
        } catch (SearchBudget.Spent outOfTime) {
            return evidence.afterSearch(true)
                    .with(note("ran out of time", "There may be a near miss that it could not confirm."));
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            String trace = toolchain
                    .traces()
                    .keep("Searching for a near miss in " + submission.student().id(), failure);
            return evidence.afterSearch(false)
                    .with(note(
                            "failed",
                            (Failures.explain(failure).lines().findFirst().orElse("")
                                            + " The same command tries it again. " + trace)
                                    .strip()));
        }
    }

    /** Is this a Java program that missed a required case, and whose near miss is not known? */
    public boolean wanted(Evidence evidence) {
        return evidence.nearMiss().isEmpty()
                && evidence.accepted().isEmpty()
                && evidence.sources().stream().anyMatch(source -> Language.JAVA.owns(source.classPath()))
                && !plan.runsIn(evidence).allMatch(CaseRun::passed)
                && plan.runsIn(evidence).noneMatch(run -> run.verdict() == Verdict.GRADER_ERROR);
    }

    private static Note note(String outcome, String staff) {
        String message = "The grader's search for one small edit that would make your program pass " + outcome
                + ". Your program's own results stand.";
        return new Note(NoteCode.NEAR_MISS_SEARCH, Note.Kind.INFO, message, "", staff);
    }
}
