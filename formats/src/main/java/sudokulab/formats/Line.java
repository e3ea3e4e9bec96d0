package sudokulab.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a puzzle file, split in two ways: into words as in plain text, and into fields as in a spreadsheet.
 *
 * @param number where it stands in the file, counted from 1
 * @param words what stands between separators of any kind
 * @param fields what stands between commas, semicolons, tabs or bars, empty cells included
 */
record Line(int number, Kind kind, List<String> words, List<String> fields) {
    /** The kinds of line that the reader tells apart. */
    enum Kind {
        /** White space, or a rule between boxes. */
        NOTHING,
        /** Separators only: a spreadsheet's empty row. */
        EMPTY_ROW,
        /** A title or a command. It may stand between boards, but not inside one. */
        TEXT,
        /** A size, a row or a whole board, perhaps mistyped. */
        DATA
    }

    private static final Pattern PLAIN_ROW = Pattern.compile("[0-9]{1,2}+(?: [0-9]{1,2}+){0,63}+");
    private static final Pattern WHOLE_BOARD = Pattern.compile("[\\s\"]*+([0-9._]{81})(?:[\\s\",;|:].*)?");
    private static final Pattern RULE = Pattern.compile("(?=.*(?:[-=+]|___))[-=+_|*:.'\\s]*");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;|]+");
    private static final Pattern WRAPPING = Pattern.compile("[\"'\\[\\]{}]");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=\\d),(?=0+ *(?:[;\\t]|$))");
    private static final Pattern VALUE = Pattern.compile("[-+]?[0-9._]+(?:[eE][-+]?\\d+)?");
    private static final Pattern BLANK = Pattern.compile("[0._]+");
    private static final Pattern PROSE = Pattern.compile("\\p{L}{3}");

    static Line of(int number, String text) {
        if (PLAIN_ROW.matcher(text).matches()) {
            // Every command reads a course's large boards, so their rows are spared the other patterns.
            return new Line(number, Kind.DATA, List.of(text.split(" ")), List.of());
        }
        Matcher wholeBoard = WHOLE_BOARD.matcher(text);
        if (RULE.matcher(text).matches()) {
            return new Line(number, Kind.NOTHING, List.of(), List.of());
        } else if (wholeBoard.matches()) {
            return new Line(number, Kind.DATA, List.of(wholeBoard.group(1)), List.of());
        }
        String bare = WRAPPING.matcher(text).replaceAll(" ");
        if (bare.contains(";") && bare.indexOf(',', bare.indexOf(',') + 1) > bare.indexOf(';')) {
            bare = DECIMAL_COMMA.matcher(bare).replaceAll(".");
        }
        List<String> words =
                SEPARATORS.splitAsStream(bare).filter(word -> !word.isEmpty()).toList();
        List<String> fields = fields(bare);
        if (words.isEmpty()) {
            return new Line(number, fields.size() >= 4 ? Kind.EMPTY_ROW : Kind.NOTHING, words, fields);
        }
        return new Line(number, isData(words) || isRowOfCells(words, fields) ? Kind.DATA : Kind.TEXT, words, fields);
    }

    /** Marks the start or the end of a matrix, which no board reaches across. */
    static Line boundary(int number) {
        return new Line(number, Kind.TEXT, List.of(), List.of());
    }

    private static List<String> fields(String text) {
        for (String separator : List.of(";", ",", "\t", "|")) {
            if (text.contains(separator)) {
                String inner = separator.equals("|") ? text.strip().replaceAll("^\\|(.*)\\|$", "$1") : text;
                List<String> fields = Arrays.stream(inner.split(Pattern.quote(separator), -1))
                        .map(String::strip)
                        .toList();
                boolean oneWordEach = fields.stream().noneMatch(SEPARATORS.asPredicate());
                return oneWordEach ? fields : List.of();
            }
        }
        return List.of();
    }

    /** A row with a typo counts as data, so that the typo is reported and the row is not skipped as a title. */
    private static boolean isData(List<String> words) {
        long values = words.stream().filter(VALUE.asMatchPredicate()).count();
        if (values == words.size()) {
            return true;
        }
        if (words.size() == 1) {
            String word = words.get(0);
            int cells = word.replaceAll("[^0-9.]", "").length();
            return (word.length() == 9 || word.length() >= 16) && 2 * cells > word.length() && !word.contains(":");
        }
        return words.size() >= 4
                && 2 * values > words.size()
                && (values >= 8 || words.stream().noneMatch(PROSE.asPredicate()));
    }

    /** In a row whose blanks are empty cells, a few numbers are enough to count as data despite one typo. */
    private static boolean isRowOfCells(List<String> words, List<String> fields) {
        return fields.size() >= 9
                && words.size() >= 3
                && words.stream().filter(VALUE.asMatchPredicate().negate()).count() == 1;
    }

    /** The line's cells, where a run of digits such as {@code 53.|.7.|...} gives a cell for each character. */
    List<String> cells() {
        int length = words.isEmpty() ? 0 : words.get(0).length();
        boolean boxes = (length == 2 || length == 3)
                && words.size() == length
                && words.stream().allMatch(word -> word.length() == length);
        if (!boxes && words.size() != 1) {
            return words;
        }
        List<String> cells = new ArrayList<>();
        String.join("", words).codePoints().forEach(cell -> cells.add(Character.toString(cell)));
        return cells;
    }

    /** Is this one run of characters, with no cells marked off around it? */
    boolean isOneWord() {
        return words.size() == 1 && fields.size() < 4;
    }

    /** Does a 0 or a dot stand for a blank here? */
    boolean spellsBlanks() {
        return words.stream().anyMatch(BLANK.asMatchPredicate());
    }

    /** Could this be a row of the given size whose blanks are empty cells? */
    boolean hasGaps(int size) {
        return words.size() < size
                && fields.size() >= size
                && fields.stream().skip(size).allMatch(String::isEmpty);
    }
}
