package sudokulab.grader.report.review.marking;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import sudokulab.grader.grading.term.Deciding;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;

/** The verdicts on one submission's possible copies. A verdict on two classmates is recorded for both. */
public record CopyVerdicts(ScoredClass scored, String id) {

    /** Confirms or dismisses the likeness to {@code other}, or with an empty verdict leaves it open again. */
    public Outcome decide(String other, String verdict, Author author, Basis basis) throws IOException {
        String field = Fields.copy(other);
        Decisions decisions = scored.term().decisions(id);
        if (!likeWorks(id).contains(other)) {
            return new Outcome.Refused("", "that pair is no longer among the possible copies.");
        } else if (decisions.newerThan(decisions.knownTo(author, basis.decisions()), field::equals)) {
            String who =
                    decisions.lastAuthor(List.of(field)).map(Author::signature).orElseThrow();
            return new Outcome.Refused(
                    "", who + " has decided on that pair meanwhile. Load the page again to see how.");
        }
        try {
            new Deciding(scored.term(), id).set(Map.of(field, verdict), author, basis);
            return alsoForClassmates(new Outcome.Saved(List.of(field), false), author);
        } catch (BadValue refused) {
            return new Outcome.Refused("", refused.complaint());
        }
    }

    /** Gives the other student of each pair the verdict that this outcome changed, and returns the outcome. */
    public Outcome alsoForClassmates(Outcome outcome, Author author) throws IOException {
        Term term = scored.term();
        List<String> changed = outcome instanceof Outcome.Saved saved ? saved.changed() : List.of();
        for (String other : likeWorks(id)) {
            String field = Fields.copy(other);
            if (changed.contains(field) && likeWorks(other).contains(id)) {
                String verdict = term.decisions(id).values().getOrDefault(field, "");
                try {
                    new Deciding(term, other).set(Map.of(Fields.copy(id), verdict), author, term.basis(other));
                } catch (BadValue unfit) {
                    throw new IOException(
                            "Not saved. First correct the marks of " + other + ": " + unfit.complaint(), unfit);
                }
            }
        }
        return outcome;
    }

    private List<String> likeWorks(String submission) {
        return scored.similar().of(submission, Map.of()).stream()
                .map(PossibleCopies.Entry::with)
                .distinct()
                .toList();
    }
}
