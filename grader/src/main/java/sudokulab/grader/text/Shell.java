package sudokulab.grader.text;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a command so that it can be pasted into this system's shell, whatever its words hold. */
public final class Shell {
    private Shell() {}

    /** The words, each quoted where it needs to be. */
    public static String command(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        if (word.matches("[A-Za-z0-9_./:=+-]+")) {
            return word;
        }
        // No quoting keeps these four plain in both cmd and PowerShell, so they are left out there.
        return File.separatorChar == '\\'
                ? "\"" + word.replaceAll("[\"%`]|\\$(?=.)", "_") + "\""
                : "'" + word.replace("'", "'\\''") + "'";
    }
}
