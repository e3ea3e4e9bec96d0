package sudokulab.grader.grading.run;

import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Grid;

/**
 * How a puzzle is written and named for a program.
 *
 * @param fullPath whether its name comes with a folder, as when a student pastes its path on Windows
 * @param damaged whether the end of the text is garbage, which only a program that reads the whole puzzle can notice
 */
record Layout(boolean sizeLine, boolean fullPath, boolean damaged) {
    /** As the handout describes it. */
    static final Layout COURSE = new Layout(true, false, false);

    static final Layout ROWS_ONLY = new Layout(false, false, false);
    static final Layout FULL_PATH = new Layout(true, true, false);

    /** It has both separators, for whichever the program looks for. The hooks put the puzzle there. */
    private static final String FOLDER = "C:/student/puzzles\\";

    /** What the program is told, for a puzzle of this name. */
    String path(String name) {
        return fullPath ? FOLDER + name : name;
    }

    Layout withDamage() {
        return new Layout(sizeLine, fullPath, true);
    }

    String text(Grid puzzle) {
        return (sizeLine ? puzzle.size() + "\n" : "") + rows(puzzle);
    }

    String rows(Grid puzzle) {
        String rows = PuzzleFiles.courseFormat(puzzle).replaceFirst(".*\n", "");
        // Some readers pass over a word, but trip over a row too many.
        return damaged ? rows.replaceFirst("\\d+\\s*$", "x\n") + "1 ".repeat(puzzle.size()) + "\n" : rows;
    }
}
