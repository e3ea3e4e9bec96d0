package sudokulab.grader.batch;

import java.nio.file.Path;
import java.util.List;
import sudokulab.grader.run.Plan;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Shard;

/**
 * A class to grade.
 *
 * @param only the ids to grade afresh, leaving all others as they are; empty for whoever needs it
 */
public record Request(
        Path submissions, ResultsFolder out, Path rubricFile, Plan plan, List<String> only, Shard shard) {}
