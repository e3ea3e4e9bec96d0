package sudokulab.grader.result;

import java.util.Locale;
import sudokulab.formats.Internal;

/** The learning management systems whose downloads the grader knows. */
@Internal
public enum Lms {
    MOODLE,
    CANVAS,
    BLACKBOARD,
    BRIGHTSPACE;

    /** The name that is stored, as in {@link Student#lms()}: {@code moodle}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
