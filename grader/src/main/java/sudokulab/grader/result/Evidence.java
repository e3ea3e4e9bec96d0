package sudokulab.grader.result;

import java.util.List;

/**
 * Everything that the grader saw of one submission. It holds no points, so a change of points runs nothing.
 *
 * @param fingerprint of the submission, data, limits and overrides that gave this evidence
 * @param nameInFile what name.txt says, or empty
 * @param sources the Java sources, without copies and other people's libraries
 * @param publicRuns the probes, and the public puzzles that were run to find an example of a failure
 * @param cases the graded cases, in the rubric's order; one that was not run is {@code skipped}, with the reason
 * @param solutionFiles one for each public puzzle whose solution file is asked for
 */
public record Evidence(
        int format,
        String fingerprint,
        String nameInFile,
        Essay essay,
        List<Note> notes,
        List<Source> sources,
        String compilerOutput,
        List<CaseRun> publicRuns,
        List<CaseRun> cases,
        List<HandedSolution> solutionFiles) {

    /**
     * A source file.
     *
     * @param path where it stands in the submission
     * @param classPath where it belongs by its package and class: {@code sudokulab/kit/Grid.java}
     */
    public record Source(String path, String classPath, String text) {}

    /**
     * The handed-in solution file for one public puzzle.
     *
     * @param file its path in the submission, or empty if it is missing, when the verdict is {@code no-output}
     */
    public record HandedSolution(String puzzle, String file, Judgement judgement) {}

    /** The graded cases of one section. */
    public List<CaseRun> casesOf(String section) {
        return cases.stream().filter(run -> run.section().equals(section)).toList();
    }
}
