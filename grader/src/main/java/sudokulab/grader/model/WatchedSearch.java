package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.Optional;

/**
 * What a program did to its board on one public puzzle. It decides no score, and holds nothing from a hidden case.
 * Cells are numbered from 0, row after row.
 *
 * @param puzzle the puzzle's name
 * @param written how often a cell was given a value
 * @param undone how many of those values were taken back
 * @param others the counts of the textbook's methods, if they are known for this puzzle
 * @param questions for staff alone
 * @param moves the first of the program's moves, and those around its wrong step
 */
public record WatchedSearch(
        String puzzle,
        List<Integer> clues,
        Outcome outcome,
        long written,
        long undone,
        List<Counts> others,
        @Omittable Optional<Misstep> misstep,
        List<Question> questions,
        List<Move> moves,
        List<Line> lines) {

    /** How far the program got. */
    public enum Outcome {
        /** At some moment its board held a solution, whatever it then did with it. */
        SOLVED,
        UNSOLVED,
        /** The recording ended before the program did. */
        STOPPED
    }

    /** Another method's work on the same puzzle. */
    public record Counts(String method, long written, long undone) {}

    /** A line of the student's code. Its text is empty if the source was not handed in. */
    public record Line(String file, int number, String text) {}

    /** One for a short oral check. */
    public record Question(String question, String answer) {}

    /**
     * The first wrong step.
     *
     * @param board the values at that moment; one below 0 stands for any that is too small
     * @param cell the cell that the sentence is about, or -1
     * @param others the cells that it gives as the reason
     * @param neverRan lines that did not run once, where that may explain the step
     * @param move how many of the {@link #moves} lead up to it
     */
    public record Misstep(
            WrongStep step,
            String sentence,
            @Omittable Optional<Line> line,
            List<Integer> board,
            int cell,
            List<Integer> others,
            List<Line> neverRan,
            int move) {
        /** The note that tells of it. */
        public Note note() {
            Note note =
                    Note.of(NoteCode.WRONG_STEP, Note.Kind.INFO, sentence, "").with(step);
            return line.map(at -> note.at(at.file(), at.number())).orElse(note);
        }
    }

    /**
     * One change of one cell. The value 0 clears it.
     *
     * @param line its place in {@link #lines}
     * @param depth how many calls were under way
     * @param written the count so far, this move included; and likewise {@code undone}
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Move(Kind kind, int cell, int value, int line, int depth, long written, long undone) {
        /** Why the cell changes. */
        public enum Kind {
            WRITE,
            /** The program turns to another copy of its board, which differs here. */
            COPY,
            /** It is the sum of moves that are left out. */
            SKIP
        }
    }

    /** What results.json says of it. */
    public record Tally(String puzzle, long written, long undone) {}

    public Tally tally() {
        return new Tally(puzzle, written, undone);
    }

    public int size() {
        return (int) Math.sqrt(clues.size());
    }
}
