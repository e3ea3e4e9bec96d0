package sudokulab.formats.assignment;

import sudokulab.kit.Grid;

/**
 * One puzzle of the test data.
 *
 * @param name its file's name, without the extension
 * @param hidden whether it must be kept secret from students
 */
public record TestCase(String section, String name, boolean hidden, Grid puzzle, Expected expected) {
    /** In the names of the public puzzles that are there to catch a faulty rule check. */
    public static final String RULE_CHECK = "RuleCheck";

    /** As in {@code 9x9/sudoku9A}. */
    public String id() {
        return section + "/" + name;
    }

    /** Its place in a set whose puzzles are in the course's format. */
    public String file() {
        return id() + ".txt";
    }

    /** Such a puzzle only gives feedback: no points rest on it, or on its solution file. */
    public boolean isRuleCheck() {
        return !hidden && name.contains(RULE_CHECK);
    }
}
