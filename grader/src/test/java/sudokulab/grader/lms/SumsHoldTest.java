package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.testing.Cli;

/** Random marks, adjustments, penalties and overrides give one total everywhere, and everywhere its parts add up to it. */
class SumsHoldTest {
    private static final int STUDENTS = 180;

    /** With ids of one length, a student has the same place in every list. */
    private static final int FIRST_ID = 100;

    private static final Pattern FIGURE = Pattern.compile("^[-+]?[\\d.]+");

    @TempDir
    Path out;

    @Test
    void everyPlaceShowsTheSameSum() throws IOException {
        List<Double> expected = decide(new Random(15));
        export(
                "moodle",
                "--worksheet",
                "Identifier,Grade,Maximum grade,Feedback comments\n",
                "Participant %d,,1000,\n");
        export("canvas", "--gradebook", "Student,ID,Section,Sudoku (1)\nPoints Possible,,,1000\n", "Name,%d,A,\n");
        JsonNode results = new ObjectMapper()
                .readTree(out.resolve("results.json").toFile())
                .path("submissions");
        Sheet gradebook = sheet("gradebook.csv");
        List<Element> table = Jsoup.parse(out.resolve("index.html")).select("#class tbody tr");
        Sheet moodle = sheet("up/moodle-worksheet.csv");
        Sheet canvas = sheet("up/canvas-gradebook.csv");
        Map<String, String> zipped = Importers.moodleFeedback(out.resolve("up/moodle-feedback.zip"));
        for (int at = 0; at < STUDENTS; at++) {
            double score = expected.get(at);
            double total = score + results.get(at).path("extraCredit").asDouble();
            checkResult(results.get(at), score, total);
            checkFeedback("" + (FIRST_ID + at), zipped, score, total);

            List<String> row = gradebook.rows().get(at + 1);
            adds("gradebook", score, Stream.of(row.get(3)));
            adds(
                    "gradebook's columns",
                    total,
                    row.subList(6, gradebook.rows().get(0).indexOf("late")).stream());

            List<String> cells =
                    table.get(at).select("td.n").stream().map(Element::text).toList();
            adds("class table", score, cells.stream().limit(1));
            adds("class table's columns", score, cells.stream().skip(3));

            adds("Moodle", total, Stream.of(moodle.get(at + 1, 1)));
            String terms = Jsoup.parse(moodle.get(at + 1, 3))
                    .select("p:matches(^9x9:)")
                    .text();
            adds(
                    "Moodle's comment",
                    total,
                    Stream.of(terms.replaceFirst("\\.$", "").split("; ")).map(term -> term.split(": ")[1]));
            adds("Canvas", total, Stream.of(canvas.get(at + 2, 3)));
        }
    }

    /** Writes the class, and returns each score as worked out here, apart from the scorer. */
    private List<Double> decide(Random random) throws IOException {
        List<Integer> daysLate = random.ints(STUDENTS, -12, 12).boxed().toList();
        ResultsFolder folder = Samples.enrolled(
                out,
                1,
                IntStream.range(0, STUDENTS)
                        .mapToObj(id -> new Student(
                                "" + (FIRST_ID + id),
                                "",
                                "",
                                false,
                                LocalDate.of(2026, 3, 2).plusDays(daysLate.get(id)) + " 09:00"))
                        .toList());
        Samples.addStyle(folder);
        Path rubric = Samples.rubricOf(folder);
        Files.writeString(
                rubric,
                Files.readString(rubric)
                        .replace(
                                "\"sections\"",
                                "\"due\": \"2026-03-02T23:59:00\", \"late\": {\"percentPerDay\": 12.5}, \"sections\""));
        StringBuilder marks = new StringBuilder(
                "id,essay,essay: Position,essay: Evidence,essay: Objection,essay: Writing,style: Names,near miss,adjustment,reason\n");
        List<String> overrides = new ArrayList<>();
        List<Double> scores = new ArrayList<>();
        Term term = Term.read(folder);
        for (int id = FIRST_ID; id < FIRST_ID + STUDENTS; id++) {
            int kind = random.nextInt(4);
            Samples.save(
                    term,
                    term.record().newest("" + id),
                    List.of(
                                    new Samples()
                                            .cases("16x16", Samples.CORRECT)
                                            .evidence(),
                                    new Samples()
                                            .cases("9x9", Samples.CORRECT, Samples.REPEAT, Samples.TIMEOUT)
                                            .evidence(),
                                    Samples.notRun(),
                                    Samples.nearMiss())
                            .get(kind));
            int percent = random.nextInt(101);
            double program = List.of(40.0, 22.67, 4.0, 4 + 0.36 * percent).get(kind);
            if (random.nextInt(3) == 0) {
                program = random.nextInt(4001) / 100.0;
                overrides.add("\"" + id + "\": {\"score\": " + program + ", \"reason\": \"Shown\"}");
            }
            List<Integer> levels =
                    random.ints(4, 0, random.nextBoolean() ? 3 : 4).boxed().toList();
            double essay = levels.contains(3)
                    ? 0
                    : levels.stream().mapToDouble(level -> 2.5 * level).sum();
            boolean plain = random.nextInt(3) == 0;
            essay = plain ? random.nextInt(2001) / 100.0 : essay;
            int style = random.nextInt(3);
            double adjustment = random.nextBoolean() ? 0 : random.nextInt(-6000, 3000) / 100.0;
            marks.append(id + "," + (plain ? essay : "") + ",");
            levels.forEach(
                    level -> marks.append(List.of("None", "half", "FULL", "").get(level) + ","));
            marks.append(List.of("", "Vague", "Clear").get(style) + "," + percent + "%," + adjustment + ",Why\n");
            long hundredths =
                    Math.round(100 * (program + essay + List.of(0.0, 1.25, 4.0).get(style)));
            long penalty = (hundredths * Math.max(0, Math.min(8, daysLate.get(id - FIRST_ID))) + 4) / 8;
            scores.add(Math.max(0, (hundredths - penalty) / 100.0 + adjustment));
        }
        Files.writeString(out.resolve("marks.csv"), marks);
        Files.writeString(
                folder.overridesFile(), "{\"format\": 1, \"submissions\": {" + String.join(",", overrides) + "}}");
        return scores;
    }

    private void export(String lms, String option, String headings, String row) throws IOException {
        String sheet = headings
                + IntStream.range(FIRST_ID, FIRST_ID + STUDENTS)
                        .mapToObj(row::formatted)
                        .collect(Collectors.joining());
        Path file = Files.writeString(out.resolve(lms + ".csv"), sheet);
        Cli export = Cli.run(
                "export", lms, out, option, file, "--out", out.resolve("up"), "--include-pending", "--no-scale");
        assertThat(export.status()).as(export.err()).isZero();
    }

    private static void checkResult(JsonNode result, double score, double total) {
        adds("results.json", score, Stream.of(result.path("score").asText()));
        List<String> lines = new ArrayList<>();
        for (JsonNode line : result.path("lines")) {
            lines.add(line.path("points").asText());
            if (!line.path("criteria").isEmpty()) {
                adds(
                        "criteria",
                        line.path("points").asDouble(),
                        line.path("criteria").findValuesAsText("points").stream());
            }
        }
        adds("lines", total, lines.stream());
    }

    private void checkFeedback(String id, Map<String, String> zipped, double score, double total) throws IOException {
        String text = Files.readString(out.resolve("feedback/" + id + ".txt"));
        adds("text", score, Stream.of(text.substring("Score: ".length())));
        adds(
                "text's lines",
                total,
                text.split("\n\n")[text.contains("\n\nNext: ") ? 2 : 1]
                        .lines()
                        .filter(line -> !line.startsWith("    "))
                        .map(line -> line.strip().split("\\s{2,}")[1]));
        for (Document page : List.of(
                Jsoup.parse(out.resolve("feedback/" + id + ".html")),
                Jsoup.parse(out.resolve("students/" + id + ".html")),
                Jsoup.parse(zipped.get(id)))) {
            adds(page.title(), score, Stream.of(page.select(".score").text().replace("Score: ", "")));
            adds(page.title() + ": rows", total, page.select(".sum tr:not(.award) .n").eachText().stream());
        }
    }

    /** A term that starts with no number, such as "replaced", counts nothing. */
    private static void adds(String where, double expected, Stream<String> terms) {
        double sum = terms.flatMap(term -> FIGURE.matcher(term).results())
                .mapToDouble(figure -> Double.parseDouble(figure.group()))
                .sum();
        assertThat(sum).as(where).isCloseTo(expected, Offset.offset(1e-6));
    }

    private Sheet sheet(String name) throws IOException {
        return Sheet.read(out.resolve(name), row -> true, "empty");
    }
}
