package sudokulab.grader.model;

import java.util.List;
import java.util.Optional;

/**
 * The commit that a hand-in's files are from.
 *
 * @param commit empty if the repository has none, or cannot be read
 * @param tip present if the default branch stood here when the clone was read
 */
public record GitOrigin(
        @Omittable Optional<Commit> commit, @Omittable Optional<Tip> tip) {
    /**
     * What was seen in a clone.
     *
     * @param commits how many the branch has
     * @param log the newest of them, newest first
     * @param deadlines the instants for which the last commit before was taken as a hand-in too
     * @param notes what is amiss with the repository
     */
    public record Tip(String branch, int commits, List<Commit.Step> log, List<String> deadlines, List<Note> notes) {}

    /** The commit's id, or empty. */
    public String id() {
        return commit.map(Commit::id).orElse("");
    }

    /** Is that commit among the newest of the branch, as it stood here? */
    public boolean logged(GitOrigin other) {
        return tip.stream()
                .flatMap(seen -> seen.log().stream())
                .anyMatch(step -> step.commit().id().equals(other.id()));
    }
}
