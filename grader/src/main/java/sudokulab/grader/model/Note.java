package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Something to tell about a submission. The three texts are for people; code reads only the other fields. Students see
 * {@code message} and {@code advice}, so neither may hold anything from a hidden case. To add a note, start at {@link
 * NoteCode}.
 *
 * @param message what was seen, and what the grader did about it
 * @param advice what the student should do next time, or empty
 * @param staff for the instructor alone, such as the override to write, or empty
 * @param file the source that it is about, or empty
 * @param line the line of that source, or 0
 * @param name the person, library, class or task that it is about, or empty
 * @param step what went wrong in a search, for {@link NoteCode#WRONG_STEP}
 * @param mistake the kind of mistake, for {@link NoteCode#NEAR_MISS}
 */
public record Note(
        NoteCode code,
        Kind kind,
        String message,
        String advice,
        String staff,
        @Omittable String file,
        @Omittable int line,
        @Omittable String name,
        @Omittable Optional<WrongStep> step,
        @Omittable Optional<NearMiss.Mistake> mistake) {
    /** What a note means for the grade. A constant marked {@code (true)} is a kind of slip. */
    public enum Kind {
        /** Worth knowing; the points are explained elsewhere. */
        INFO,
        /** The grader put something right, free of charge. */
        REPAIR,
        /** The puzzle is not taken from the first argument. */
        INPUT_SLIP(true),
        /** The solution file has the wrong name or place. */
        FILE_NAME_SLIP(true),
        /** The answer is only printed. */
        NO_FILE_SLIP(true),
        /** The solution file's content is not in the format. */
        CONTENT_SLIP(true),
        /** Why the program earned nothing. */
        FAULT,
        /** A person must look at the program. A score in the overrides settles it. */
        REVIEW,
        /** A person must open the essay. A mark settles it. */
        ESSAY_REVIEW,
        /** The grader itself failed. */
        GRADER_ERROR,
        /** A person must read the code again, since it has changed. Saving its marks again settles it. */
        CODE_REVIEW,
        /** A roster or a time was not understood. An option of {@code grade} answers it. */
        QUESTION;

        private final boolean slip;

        Kind() {
            this(false);
        }

        Kind(boolean slip) {
            this.slip = slip;
        }

        /** Is this a kind of slip? The format section is charged once for each kind that a submission shows. */
        public boolean slip() {
            return slip;
        }

        /** The name in results.json: {@code input-slip}. */
        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A note with no subject yet: {@link #at}, {@link #naming} and {@code with} give it one. */
    public Note(NoteCode code, Kind kind, String message, String advice, String staff) {
        this(code, kind, message, advice, staff, "", 0, "", Optional.empty(), Optional.empty());
    }

    /** A note with nothing extra for the instructor. */
    public static Note of(NoteCode code, Kind kind, String message, String advice) {
        return new Note(code, kind, message, advice, "");
    }

    /** A question for staff. The grade waits for the answer. */
    public static Note question(NoteCode code, String message, String staff) {
        return new Note(code, Kind.QUESTION, message, "", staff);
    }

    /** This note, about a line of a source, or about all of it if the line is 0. */
    public Note at(String source, int number) {
        return new Note(code, kind, message, advice, staff, source, number, name, step, mistake);
    }

    /** This note, about a person, library, class or task. */
    public Note naming(String subject) {
        return new Note(code, kind, message, advice, staff, file, line, subject, step, mistake);
    }

    /** This note, about a wrong step of a search. */
    public Note with(WrongStep wrong) {
        return new Note(code, kind, message, advice, staff, file, line, name, Optional.of(wrong), mistake);
    }

    /** This note, about a near miss's kind of mistake. */
    public Note with(NearMiss.Mistake made) {
        return new Note(code, kind, message, advice, staff, file, line, name, step, Optional.of(made));
    }

    /** This note, with another meaning for the grade. */
    public Note as(Kind other) {
        return new Note(code, other, message, advice, staff, file, line, name, step, mistake);
    }

    /** This note, with another message. */
    public Note saying(String other) {
        return new Note(code, kind, other, advice, staff, file, line, name, step, mistake);
    }

    /** This note, with other words for the staff. */
    public Note tellingStaff(String other) {
        return new Note(code, kind, message, advice, other, file, line, name, step, mistake);
    }

    /** Is it of this sort? */
    public boolean is(NoteCode sort) {
        return code == sort;
    }

    /** How many kinds of slip there are among these notes. Each kind is charged once. */
    public static long slipKinds(List<Note> notes) {
        return notes.stream().map(Note::kind).filter(Kind::slip).distinct().count();
    }
}
