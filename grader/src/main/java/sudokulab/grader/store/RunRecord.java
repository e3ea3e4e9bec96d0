package sudokulab.grader.store;

import java.util.List;
import sudokulab.grader.result.Student;

/**
 * How a class was graded, and who is in it. Paths are absolute.
 *
 * @param isolation {@code bwrap}, {@code jvm} or {@code none}
 * @param speedFactor what the rubric's time limits were multiplied by
 * @param shards into how many shares the class was split; 1 if it was not
 * @param roster the whole class, also when only a part of it was graded
 */
public record RunRecord(
        int format,
        String submissions,
        String rubricFile,
        String hiddenData,
        String publicData,
        String javaHome,
        String isolation,
        boolean strict,
        double speedFactor,
        int shards,
        List<Student> roster) {}
