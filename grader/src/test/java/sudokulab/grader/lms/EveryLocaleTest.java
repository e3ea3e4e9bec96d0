package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DecimalStyle;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudokulab.formats.assignment.Rubric;
import sudokulab.grader.grading.roster.Enrolment;
import sudokulab.grader.grading.score.Lateness;
import sudokulab.grader.model.Roster;
import sudokulab.grader.model.RosterAnswers;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.Sheet;

/** Worksheets with dates as every locale of the JDK writes them: each late penalty is right or held back, and none is wrong. */
class EveryLocaleTest {
    private static final LocalDateTime DUE = LocalDateTime.of(2026, 3, 2, 23, 59);
    private static final List<String> ENGLISH = List.of(
            "Identifier",
            "Full name",
            "Status",
            "Allow submissions from",
            "Due date",
            "Cut-off date",
            "Grade",
            "Maximum grade",
            "Grade can be changed",
            "Last modified (submission)",
            "Last modified (grade)",
            "Feedback comments");
    private static final List<String> NAMES =
            List.of("Plain Time", "Has Extension", "Has Override", "Was Graded", "Both Dates");

    /** One for each way of writing a date. Many locales share theirs. */
    private static final Collection<DateTimeFormatter> FORMATS = Stream.of(Locale.getAvailableLocales())
            .sorted(Comparator.comparing(Locale::toString))
            .flatMap(locale -> Stream.of(FormatStyle.FULL, FormatStyle.MEDIUM)
                    .map(style -> DateTimeFormatter.ofLocalizedDateTime(style, FormatStyle.SHORT)
                            .withLocale(locale)
                            .withDecimalStyle(DecimalStyle.of(locale))))
            .collect(Collectors.toMap(
                    format -> format.format(DUE), format -> format, (one, other) -> one, LinkedHashMap::new))
            .values();

    @TempDir
    Path temp;

    enum Layout {
        ENGLISH_SHUFFLED(85),
        UNKNOWN_IN_ORDER(85),
        UNKNOWN_SHUFFLED(0),
        /** Where it lands among Moodle's own dates, about half the time, everyone is asked about. */
        UNKNOWN_WITH_A_COLUMN_OF_EXTENSIONS(35);

        /** Holding everyone back would be safe too, but of no use. */
        final int leastPercentGraded;

        Layout(int leastPercentGraded) {
            this.leastPercentGraded = leastPercentGraded;
        }
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void eachPenaltyIsRightOrHeldBack(Layout layout) throws IOException {
        Rubric rubric = Rubrics.charging(temp);
        Random random = new Random(layout.ordinal());
        List<Student> download = IntStream.range(0, NAMES.size())
                .mapToObj(at -> new Moodle().student("" + (11 + at), NAMES.get(at), false, ""))
                .toList();
        List<String> wrong = new ArrayList<>();
        int graded = 0;
        for (DateTimeFormatter format : FORMATS) {
            List<Long> days = new ArrayList<>();
            String text = worksheet(layout, format, random, days);
            Path file = Files.writeString(temp.resolve("worksheet.csv"), text, StandardOpenOption.CREATE_NEW);
            Roster roster = RosterFile.read(file, RosterAnswers.NONE);
            Files.delete(file);
            List<Student> students =
                    Enrolment.of(Rosters.NONE.with(roster), rubric, download).students();
            for (int at = 0; at < students.size(); at++) {
                if (students.get(at).questions().isEmpty()) {
                    graded++;
                    if (Lateness.of(rubric, students.get(at))
                                    .map(Lateness::days)
                                    .orElse(-1)
                            != (long) days.get(at)) {
                        wrong.add(format.getLocale() + ", " + NAMES.get(at) + ": " + students.get(at) + "\n" + text);
                    }
                }
            }
        }
        int all = FORMATS.size() * NAMES.size();
        System.out.printf(
                "%s: %d ways to write a date, %d of %d graded, %d wrong%n",
                layout, FORMATS.size(), graded, all, wrong.size());
        assertThat(wrong.stream().limit(3)).isEmpty();
        assertThat(100 * graded / all).isGreaterThanOrEqualTo(layout.leastPercentGraded);
    }

    /** Adds to {@code days} how late each student is. */
    private static String worksheet(Layout layout, DateTimeFormatter format, Random random, List<Long> days) {
        boolean added = layout == Layout.UNKNOWN_WITH_A_COLUMN_OF_EXTENSIONS;
        List<List<String>> rows = new ArrayList<>();
        rows.add(IntStream.rangeClosed(0, ENGLISH.size())
                .mapToObj(at -> layout == Layout.ENGLISH_SHUFFLED && at < ENGLISH.size()
                        ? ENGLISH.get(at)
                        : "Zz" + (char) ('a' + at))
                .toList());
        for (int at = 0; at < NAMES.size(); at++) {
            LocalDateTime handedIn = DUE.plusMinutes(random.nextInt(-2 * 1440, 280 * 1440));
            // Close to the hand-in, so that twelve hours more or less often change the penalty.
            LocalDateTime own =
                    Collections.max(List.of(DUE.plusDays(1), handedIn.minusMinutes(random.nextInt(-1440, 3 * 1440))));
            boolean extension = at == 1 || at == 4;
            boolean inAddedColumn = added && at == 0;
            LocalDateTime override = at == 2 ? own : at == 4 ? DUE.plusHours(5) : DUE;
            LocalDateTime due = extension || inAddedColumn ? own : override;
            days.add(Math.max(0, Math.floorDiv(Duration.between(due, handedIn).toMinutes() + 1439, 1440)));
            rows.add(List.of(
                    "Qqq " + (11 + at),
                    NAMES.get(at),
                    "Xxx" + (extension ? " - Yyy yyy: " + format.format(own) : ""),
                    format.format(DUE.minusDays(20)),
                    format.format(override),
                    "",
                    at == 3 ? "12.00" : "",
                    "60.00",
                    "Www",
                    format.format(handedIn),
                    at == 3 ? format.format(handedIn.plusDays(2)) : "-",
                    "",
                    inAddedColumn ? format.format(own) : ""));
        }
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, ENGLISH.size()).boxed().toList());
        if (added) {
            order.add(random.nextInt(1, order.size() + 1), ENGLISH.size());
        } else if (layout != Layout.UNKNOWN_IN_ORDER) {
            Collections.shuffle(order, random);
        }
        Sheet sheet = new Sheet();
        rows.forEach(row -> sheet.add(order.stream().map(row::get).toList()));
        return sheet.text();
    }
}
