package sudokulab.grader.lms;

import java.util.Optional;
import sudokulab.grader.result.Person;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Student;

/**
 * One student's row in an LMS's sheet.
 *
 * @param result the student's own share of their submission's grade
 * @param before the cell for the grade, as it came
 */
record StudentRow(Person person, Optional<Student> submission, Optional<Result> result, String before) {
    String who() {
        return person.label();
    }
}
