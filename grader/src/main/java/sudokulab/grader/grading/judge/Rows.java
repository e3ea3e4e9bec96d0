package sudokulab.grader.grading.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds a board's values in one line of a program's output, however they are set out. */
final class Rows {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\d-])-\\d++|\\d++");
    private static final Pattern NUMBER_OR_BLANK = Pattern.compile("\\d++|[._*?xX-]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xX]]");
    private static final Pattern RULE = Pattern.compile("[^\\p{L}\\p{N}]*+");

    private Rows() {}

    /** Is the line empty, or only drawn between rows? */
    static boolean isRule(String line) {
        return RULE.matcher(line).matches();
    }

    /** The line's values if it holds one row or a whole board of this size, with 0 for a blank; else none. */
    static List<Integer> values(String line, int size) {
        if (line.length() < size) {
            return List.of();
        }
        // What stands before a colon or an equals sign is a label, as in "Row 3:" or "M =".
        String text = line.substring(Math.max(line.lastIndexOf(':'), line.lastIndexOf('=')) + 1);
        if (WORD.matcher(text).find() || (isRule(text) && !text.contains("."))) {
            return List.of();
        }
        List<List<String>> readings = new ArrayList<>();
        readings.add(tokens(NUMBER, text));
        readings.add(tokens(NUMBER_OR_BLANK, text));
        // A row's number before a bar, as in "3 | 5 1 2 ...".
        readings.add(tokens(NUMBER, text.replaceFirst("^\\s*\\d+\\s*[|)]", "")));
        readings.add(size <= 9 ? chunks(text.replaceAll("[^\\d.]", ""), 1) : chunks(text.stripTrailing(), 2));
        for (List<String> reading : readings) {
            if (reading.size() == size * size + 1 && number(reading.get(0)) == size) {
                return reading.stream().skip(1).map(Rows::number).toList();
            } else if (reading.size() == size || reading.size() == size * size) {
                return reading.stream().map(Rows::number).toList();
            }
        }
        return List.of();
    }

    /** Every number in a text. */
    static List<Integer> numbers(String text) {
        return tokens(NUMBER, text).stream().map(Rows::number).toList();
    }

    private static List<String> tokens(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Values that are run together, each as wide as the next. */
    private static List<String> chunks(String text, int width) {
        List<String> chunks = new ArrayList<>();
        for (int start = 0; start + width <= text.length(); start += width) {
            chunks.add(text.substring(start, start + width).strip());
        }
        boolean regular = text.length() % width == 0 && chunks.stream().allMatch(chunk -> chunk.matches("\\d+|\\."));
        return regular ? chunks : List.of();
    }

    private static int number(String token) {
        if (token.length() > 9) {
            return Integer.MAX_VALUE;
        }
        return Character.isDigit(token.charAt(token.length() - 1)) ? Integer.parseInt(token) : 0;
    }
}
