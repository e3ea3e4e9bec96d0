package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * Every sort of {@link Note}. Scripts read these names in results.json, so a released one is never changed.
 *
 * <p>To add a note, name it here and make it with {@link Note#of} where the thing is seen. Its {@link Note.Kind} does the
 * rest: it decides where feedback shows it, whether a person must look, and whether it is charged as a slip. Slips are
 * seen in {@code InputSlips} (how the puzzle is read), {@code AnswerSearch} (where the answer is put) and {@code
 * ContentSlips} (how it is written).
 */
public enum NoteCode implements Cause {
    // Archives, paperwork, and the stages that are still to come. These outlive a change to how the program is run.
    ESSAY_MISSING,
    ESSAY_EMPTY,
    ESSAY_COPIES,
    ESSAY_ONLINE,
    ESSAY_FORMAT,
    ESSAY_NAME,
    ESSAY_UNREADABLE,
    ARCHIVE_UNSUPPORTED,
    ARCHIVE_ENCRYPTED,
    ARCHIVE_DAMAGED,
    ARCHIVE_FALSE_SIZE,
    LINK_LEFT_OUT,
    ENTRY_OUTSIDE,
    COURSE_JAR,
    NAME_MISSING,
    NAME_EMPTY,
    NAME_DIFFERS,
    SECOND_NAME,
    SECOND_DEADLINE,
    EARLIER_ATTEMPT,
    CARRIED_OVER,
    EXCLUDED,
    TOO_LARGE,
    REFERENCE_JAR,
    EXTRA_CREDIT_PENDING,
    OTHER_LANGUAGE_PENDING,
    TASKS_PENDING,
    NEAR_MISS_PENDING,

    // Building.
    STARTER_FILES,
    JAR_USED,
    GUI,
    INPUT_UNKNOWN,
    COMPILE_LIMIT,
    NO_MAIN,
    MISSING_LIBRARY,
    COMPILE_ERROR,
    OTHER_LANGUAGE,
    NO_CODE,
    NEWER_JAVA,
    BROKEN_FILE,
    UNUSED_IMPORT,
    JUNIT_TESTS,
    MODULE_INFO,
    OLDER_COPY,
    BUILD_COPIES,
    RENAMED_SOURCE,
    NOT_STARTED,
    TOO_MANY_MAINS,
    HOOKS_FAILED,
    PYTHON_VERSION,
    MAIN_CALLED,

    // Running.
    OUTPUT_FOLDER,
    OTHER_FILE_MOVED,
    INPUT_PROMPT,
    INPUT_ARGUMENTS,
    INPUT_PATH,
    INPUT_STEM,
    INPUT_PREFIX,
    INPUT_STDIN,
    INPUT_MATRIX,
    INPUT_IN_CODE,
    SEVERAL_MAINS,
    REPEATED_TIMEOUTS,
    INPUT_NO_SIZE_LINE,
    CLEARED_SCREEN,
    CAUSE_UNCLEAR,
    CLAIM_NOT_COUNTED,
    CLAIM_UNCLEAR,
    NEEDS_MATLAB,

    // The answer.
    INVISIBLE_CHARACTER,
    SIZE_LINE,
    NOT_MINUS_ONE,
    EXTRA_TEXT,
    PUNCTUATION,
    RUN_TOGETHER,
    LINE_BREAKS,
    DID_NOT_END,
    NO_FILE,
    FILE_NAME,

    // Tasks.
    SOLVER_ALONE,
    TIER_WITHOUT_TASKS,
    TASKS_UNDECIDED,
    GIVEN_FILE_CHANGED,
    TASK_TESTS_BROKEN,

    // Scoring.
    ESSAY_LENGTH,
    ESSAY_CHANGED,
    SCORE_OVERRIDE,
    ADJUSTMENT,
    NEAR_MISS_ACCEPTED,
    LANGUAGE_ACCEPTED,
    CODE_CHANGED,
    HAND_IN_CHANGED,
    CONFLICT,
    MARK_UNFIT,
    TIME_UNSURE,
    ATTEMPT_CHOSEN,
    ABOVE_MAXIMUM,
    ROSTER_QUESTION,
    COMMIT,
    OTHER_BRANCH,
    REPOSITORY_EMPTY,
    REPOSITORY_UNREADABLE,
    UNCOMMITTED,

    // The submission as a whole.
    NEAR_MISS,
    NEAR_MISS_SEARCH,
    WRONG_STEP,
    GRADER_ERROR,
    FILES_NOT_REPRODUCED;

    /** Is it of the first group, which tells nothing of what a program did? */
    boolean isAboutPaperwork() {
        return compareTo(STARTER_FILES) < 0;
    }

    /** The name in results.json: {@code size-line}. */
    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
