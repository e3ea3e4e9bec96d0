package sudokulab.grader.store;

import java.text.Normalizer;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Writes text into a spreadsheet's cells so that it never becomes a formula, and reads numbers as people type them. */
public final class Cells {
    private static final Pattern FORMULA = Pattern.compile("^['\\s]*[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20]");

    private static final Pattern NUMBER = Pattern.compile("'?([-+]?(\\d{1,9}(\\.\\d*)?|\\.\\d+)([eE][-+]\\d{1,2})?)");

    private Cells() {}

    /** The cell that holds this text: with an apostrophe in front where it would otherwise be computed. */
    public static String of(String text) {
        return FORMULA.matcher(text).find() ? "'" + text : text;
    }

    /** The text in a cell, without that apostrophe and without spaces around it. */
    public static String text(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && unseen(cell.charAt(start))) {
            start++;
        }
        while (start < end && unseen(cell.charAt(end - 1))) {
            end--;
        }
        String text = cell.substring(start, end).replace("\r\n", "\n");
        return text.startsWith("'") && FORMULA.matcher(text).find() ? text.substring(1) : text;
    }

    /** The number in a cell, with a decimal dot or comma. */
    public static OptionalDouble number(String cell) {
        if (cell.isEmpty()) {
            return OptionalDouble.empty();
        }
        String plain = Normalizer.normalize(text(cell), Normalizer.Form.NFKC);
        Matcher number = NUMBER.matcher(StringUtils.replaceChars(plain, "\u2212\u2013,", "--."));
        return number.matches() ? OptionalDouble.of(Double.parseDouble(number.group(1))) : OptionalDouble.empty();
    }

    private static boolean unseen(char letter) {
        return Character.isWhitespace(letter)
                || Character.isSpaceChar(letter)
                || Character.getType(letter) == Character.FORMAT;
    }
}
