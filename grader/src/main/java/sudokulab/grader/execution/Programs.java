package sudokulab.grader.execution;

import java.util.List;
import java.util.Optional;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Note;

/**
 * What a toolchain made of a submission.
 *
 * @param candidates the likeliest solver first
 * @param obstacle why there is no program; or, if there are some, why the real solver may not be among them
 */
public record Programs(
        List<Executable> candidates,
        Optional<Note> obstacle,
        List<Note> notes,
        List<Evidence.Source> sources,
        String compilerOutput) {
    public Programs withCandidates(List<Executable> others) {
        return new Programs(List.copyOf(others), obstacle, notes, sources, compilerOutput);
    }

    /** Of a submission that was stopped before anything was built. */
    public static Programs stoppedBy(Note obstacle) {
        return new Programs(List.of(), Optional.of(obstacle), List.of(), List.of(), "");
    }
}
