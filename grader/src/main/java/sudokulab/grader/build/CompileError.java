package sudokulab.grader.build;

/**
 * One of javac's errors, with its source.
 *
 * @param round in which attempt it came; a later one may only follow from leaving out a file that failed earlier
 */
record CompileError(SourceFile file, int line, String code, String message, int round) {
    /** "Sudoku.java, line 12: ';' expected". */
    String brief() {
        String cause = message.replaceAll("\\s*\\n\\s*location:.*", "").replaceAll("\\s*\\n\\s*", "; ");
        return file.name() + ", line " + line + ": " + cause.replaceAll(" +", " ");
    }

    /** As javac would print it. */
    String full() {
        return file.path() + ":" + line + ": error: " + message + "\n    "
                + sourceLine().strip() + "\n";
    }

    String sourceLine() {
        String text =
                file.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
        return text.substring(0, Math.min(text.length(), 200));
    }
}
