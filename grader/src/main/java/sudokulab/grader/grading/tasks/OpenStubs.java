package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import sudokulab.formats.assignment.Starter;

/** Tells from the sources alone which boards a student has no solver for yet. It is a guess, so no grade rests on it. */
public final class OpenStubs {
    private OpenStubs() {}

    /**
     * Is the work no more than the starter, with a stub left in each solver that is meant for boards of this size?
     *
     * @param sources the student's texts by their paths, in any language
     */
    public static boolean inEverySolverFor(int size, Starter starter, Map<String, String> sources) throws IOException {
        boolean ownProgram = sources.entrySet().stream()
                .anyMatch(source -> starter.sources().keySet().stream().noneMatch(source.getKey()::endsWith)
                        || (source.getValue().contains("void main(")
                                && !source.getValue().contains("new MainLoop(")));
        List<Lab.Solver> meant = Lab.of(starter).meantFor(size);
        return !ownProgram
                && !meant.isEmpty()
                && meant.stream()
                        .allMatch(solver -> sources.entrySet().stream()
                                .anyMatch(source -> source.getKey().endsWith("/" + solver.className() + ".java")
                                        && source.getValue().matches("(?s).*\\n\\s*throw new TaskNotStarted\\(.*")));
    }
}
