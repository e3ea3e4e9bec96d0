package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads an export by the rules of the system that takes it in, with no code of the grader's. Each gives grades by id. */
final class Importers {
    private static final Pattern CELL = Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"|([^\",\\r\\n]*))(,|\\r\\n)");

    private Importers() {}

    /** Moodle needs rows of one length. It skips a blank grade, and one below 0 or above the maximum. */
    static Map<String, Double> moodle(String text, double maximum) {
        List<List<String>> rows = rows(text.replaceFirst("^\uFEFF", ""));
        Map<String, Double> grades = grades(rows, "Identifier", rows.get(0).indexOf("Grade"));
        return grades.entrySet().stream()
                .filter(grade -> grade.getValue() >= 0 && grade.getValue() <= maximum)
                .collect(Collectors.toMap(
                        grade -> grade.getKey().substring("Participant ".length()), Map.Entry::getValue));
    }

    /** Moodle splits a feedback file's name at underscores, and takes the second part for the participant. */
    static Map<String, String> moodleFeedback(Path zip) throws IOException {
        Map<String, String> pages = new HashMap<>();
        try (ZipFile files = new ZipFile(zip.toFile())) {
            for (ZipEntry entry : Collections.list(files.entries())) {
                String[] parts = entry.getName().split("_", 5);
                assertThat(parts[2] + "_" + parts[3]).isEqualTo("assignsubmission_file");
                pages.put(parts[1], new String(files.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return pages;
    }

    /** Canvas needs its own columns first, with nothing before them, and knows an assignment by its number. */
    static Map<String, Double> canvas(String text, int assignment) {
        assertThat(text).containsPattern("^(Student|LastName,FirstName),ID,(SIS User ID,)?(SIS Login ID,)?Section,");
        List<List<String>> rows = rows(text);
        return grades(rows, "ID", column(rows, ".* \\(" + assignment + "\\)"));
    }

    /** Blackboard needs every cell in quotes, the user name, and the column's number. */
    static Map<String, Double> blackboard(String text, int column) {
        assertThat(text.lines()).allMatch(line -> line.matches("\"[^\"]*\"(,\"[^\"]*\")*"));
        List<List<String>> rows = rows(text);
        return grades(rows, "Username", column(rows, ".*\\|" + column));
    }

    /** Brightspace takes only keys and grades, and needs a mark at the end of each line. */
    static Map<String, Double> brightspace(String text, String item) {
        List<List<String>> rows = rows(text);
        int last = rows.get(0).size() - 1;
        assertThat(rows.get(0).get(last)).isEqualTo("End-of-Line Indicator");
        assertThat(rows.get(0).subList(0, last))
                .allMatch(heading -> heading.matches("OrgDefinedId|Username|.* Points Grade.*"));
        assertThat(rows.subList(1, rows.size())).allMatch(row -> row.get(last).equals("#"));
        return grades(rows, "Username", column(rows, item + " Points Grade.*"));
    }

    private static int column(List<List<String>> rows, String pattern) {
        return IntStream.range(0, rows.get(0).size())
                .filter(column -> rows.get(0).get(column).matches(pattern))
                .findFirst()
                .orElseThrow();
    }

    private static Map<String, Double> grades(List<List<String>> rows, String key, int column) {
        int id = rows.get(0).indexOf(key);
        return rows.stream()
                .skip(1)
                .filter(row -> !row.get(id).isEmpty() && !row.get(column).isEmpty())
                .collect(Collectors.toMap(row -> row.get(id), row -> Double.parseDouble(row.get(column))));
    }

    private static List<List<String>> rows(String text) {
        List<List<String>> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        int end = 0;
        for (MatchResult cell : CELL.matcher(text).results().toList()) {
            row.add(cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\""));
            end = cell.end();
            if (!cell.group(3).equals(",")) {
                rows.add(row);
                row = new ArrayList<>();
            }
        }
        assertThat(end).isEqualTo(text.length());
        assertThat(rows).allMatch(each -> each.size() == rows.get(0).size());
        return rows;
    }
}
