package sudokulab.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a MATLAB script with one matrix: {@code M = [5 3 0 ...; 0 0 2 ...]}. */
final class MatlabReader {
    private MatlabReader() {}

    /** Takes code that has a {@code [} and no comments. */
    static Grid read(Path file, String code) throws BadFile {
        List<TextRow> rows = rows(file, code);
        if (rows.isEmpty()) {
            throw new BadFile(file, "there is no puzzle in it.");
        }
        // A matrix of names, and not of numbers, is reported as that before its shape is.
        rows.get(0).number(rows.get(0).words().get(0), Integer.MAX_VALUE);
        return TextRow.board(rows);
    }

    /** Empties MATLAB's comments, and keeps their line ends so that messages name the right line. */
    static String withoutComments(String text) {
        StringBuilder code = new StringBuilder();
        boolean inBlock = false;
        for (String line : text.split("\n")) {
            inBlock = line.strip().equals("%{") || (inBlock && !line.strip().equals("%}"));
            code.append(inBlock ? "" : line.replaceFirst("%.*", "")).append('\n');
        }
        return code.toString();
    }

    private static List<TextRow> rows(Path file, String code) throws BadFile {
        int open = code.indexOf('[');
        int close = code.indexOf(']', open);
        if (close < 0) {
            throw new BadFile(file, lineAt(code, open), "this [ has no ] to close it.");
        }
        int second = code.indexOf('[', open + 1);
        if (second >= 0) {
            throw new BadFile(file, lineAt(code, second), "a second matrix. Keep one, and put % before the others.");
        }
        List<TextRow> rows = new ArrayList<>();
        List<String> words = new ArrayList<>();
        int line = lineAt(code, open);
        for (String text : code.substring(open + 1, close).split("\n", -1)) {
            // A row ends at a semicolon or a line's end, unless three dots carry it on to the next line.
            String ended = text.contains("...") ? text.substring(0, text.indexOf("...")) : text + ";";
            for (String word : TextRow.split(ended.replace(",", " ").replace(";", " ; "))) {
                if (!word.equals(";")) {
                    words.add(word);
                } else if (!words.isEmpty()) {
                    rows.add(new TextRow(file, line, words));
                    words = new ArrayList<>();
                }
            }
            line++;
        }
        return rows;
    }

    private static int lineAt(String text, int index) {
        return text.substring(0, index).split("\n", -1).length;
    }
}
