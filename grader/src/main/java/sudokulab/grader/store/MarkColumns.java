package sudokulab.grader.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;

/** The headings of marks.csv for one rubric. */
record MarkColumns(Rubric rubric) {
    static final String ID = "id";
    static final String NAME = "name";
    static final String WORDS = "words";
    static final String ESSAY_VERSION = "essay version";
    static final String CODE_VERSION = "code version";
    static final String ROW_VERSION = "row version";
    static final String LINE_COMMENTS = "line comments";

    /** Tells ids apart that a spreadsheet would make the same, such as 007 and 7. */
    static final String ID_KEY = "id key";

    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}_-]+");

    /** The columns of a new file. The others are added when they are first needed. */
    List<String> initial() {
        List<String> columns = new ArrayList<>(
                rubric.essay().isPresent()
                        ? List.of(
                                ID,
                                NAME,
                                WORDS,
                                Fields.ESSAY,
                                Fields.COMMENT,
                                Fields.ADJUSTMENT,
                                Fields.REASON,
                                ESSAY_VERSION)
                        : List.of(ID, NAME, Fields.ADJUSTMENT, Fields.REASON));
        rubric.markedSections().forEach(section -> columns.addAll(Fields.of(section)));
        return columns.stream().distinct().toList();
    }

    /** The columns that each hold one of the {@link Fields}. */
    List<String> fields() {
        List<String> columns = new ArrayList<>(List.of(
                Fields.ESSAY,
                Fields.COMMENT,
                Fields.ADJUSTMENT,
                Fields.REASON,
                Fields.NEAR_MISS,
                Fields.NEAR_MISS_REASON));
        rubric.markedSections().forEach(section -> columns.addAll(Fields.of(section)));
        return columns.stream().distinct().toList();
    }

    boolean isNumber(String field) {
        return field.equals(Fields.ADJUSTMENT)
                || rubric.markedSections().stream().map(Fields::points).anyMatch(field::equals);
    }

    /** Every heading that the grader reads. */
    List<String> known() {
        return Stream.concat(
                        fields().stream(),
                        Stream.of(ID, NAME, WORDS, ESSAY_VERSION, CODE_VERSION, ROW_VERSION, LINE_COMMENTS, ID_KEY))
                .toList();
    }

    /** A heading without the capitals and spacing that people vary. */
    static String plain(String heading) {
        String spaced =
                SPACING.matcher(Cells.text(heading).toLowerCase(Locale.ROOT)).replaceAll(" ");
        return spaced.replace(" :", ":").replace(": ", ":");
    }
}
