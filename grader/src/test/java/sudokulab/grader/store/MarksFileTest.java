package sudokulab.grader.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.testing.Cli;
import sudokulab.kit.BadFile;

class MarksFileTest {
    private static final String HEADINGS = "id,essay,comment,adjustment,reason\n";

    @TempDir
    Path out;

    private ResultsFolder folder;
    private Path file;

    @BeforeEach
    void gradeTwo() throws IOException {
        folder = Samples.graded(out, Student.withId("007"), Student.withId("b"));
        file = out.resolve("marks.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void readsWhatAGermanExcelSaves(String charset) throws IOException {
        Files.writeString(
                file,
                "Marks, week 3;;;;\r\n\r\nComment;ID;Essay;Adjustment;Reason\r\n;b;;;\r\n;;;;\r\n"
                        + "\"Sch\u00F6n, aber;\nkurz\";7;17,5; -1,25 ;late, twice\r\n",
                Charset.forName(charset));
        Result result = first();
        assertThat(result.score()).isEqualTo(56.25);
        assertThat(result.essay().comment()).isEqualTo("Sch\u00F6n, aber;\nkurz");
        assertThat(first()).isEqualTo(result);
    }

    @Test
    void keepsTheTeachersOrderAndColumns() throws IOException {
        publish(folder);
        Files.writeString(file, "mine;id;essay;adjustment\n=1+1;b;12,5;\nask;007;;;stray\n");
        Samples.graded(out, Student.withId("007"), Student.withId("new"));
        Samples.decide(folder, "007", "essay", "3.5");
        assertThat(Files.readAllLines(file))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("\uFEFFmine;id;essay;adjustment;;"),
                        line -> assertThat(line).startsWith("=1+1;b;\"12,5\";"),
                        line -> assertThat(line).startsWith("ask;007;\"3,5\";;stray;"),
                        line -> assertThat(line).startsWith(";new;;"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b,21,,,       | "essay" must be a number from 0 to 20, not "21"
            b,17. Mai,,,  | "essay" must be a number from 0 to 20, not "17. Mai"
            b,NaN,,,      | "essay" must be a number
            c,10,,,       | "c" is not the id of a submission
            ,10,,,        | a mark without an id
            7,10,,,       | "7" already has marks in row 2
            b,,,2,        | an adjustment needs a reason
            b,,,-500,why  | "adjustment" must be a number from -75 to 75
            b,17,5,,,     | the comment is only a number
            b,1,"open,,   | a quoted cell does not end
            """)
    void refusesABadRowByItsNumberAndChangesNothing(String row, String cause) throws IOException {
        String text = HEADINGS + "007,5,\"two\nlines\",,\n" + row + "\n";
        Files.writeString(file, text);
        Cli report = Cli.run("report", out);
        assertThat(report.status()).isEqualTo(2);
        assertThat(report.err()).contains("marks.csv, row 3: " + cause);
        assertThat(file).hasContent(text);
    }

    @Test
    void refusesADecimalCommaThatSplitsItsCell() throws IOException {
        publish(folder);
        Files.writeString(file, Files.readString(file).replaceFirst("450,", "450,17,5"));
        assertThatThrownBy(() -> publish(folder)).hasMessageContaining("row 2: the cells have slipped");
    }

    @Test
    void refusesARenamedColumnOfMarks() throws IOException {
        Files.writeString(file, "id,points,adjustment\nb,12,\n");
        assertThatThrownBy(() -> publish(folder))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining("no column is headed \"essay\"");
    }

    @Test
    void aMarkSurvivesARegradeAndIsFlaggedOnceTheEssayChanges() throws IOException {
        Files.writeString(file, HEADINGS + "007,15,,,\n");
        assertThat(first().status()).isEqualTo(Result.Status.GRADED);
        Samples.handIn(folder, "007", new Samples().essay("other ".repeat(450)).evidence());
        first();
        assertThat(first().status()).isEqualTo(Result.Status.NEEDS_REVIEW);
        assertThat(first().score()).isEqualTo(55);
        Files.writeString(file, Files.readString(file).replaceFirst("v\\p{XDigit}{10}", ""));
        assertThat(first().status()).isEqualTo(Result.Status.GRADED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "-good", "@home", "+1", "'=quoted", "'tis \"fine\",\nreally"})
    void aCommentComesBackAsTypedAndIsNoFormula(String comment) throws IOException {
        Samples.decide(folder, "007", "essay", "1", "comment", comment);
        assertThat(first().essay().comment()).isEqualTo(comment);
        assertThat(Files.readString(file)).doesNotContainPattern(",\"?[-=+@]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,name,adjustment,reason  | b,B,7,5,Shown in class | too many cells: 5 under 4 headings
            id,name,adjustment,reason, | b,B,7,5,Shown in class | too many cells: 5 under 4 headings
            id,name,adjustment,reason  | b,B,7,late, twice      | too many cells
            id,name,adjustment,reason  | b,B,7,5                | the reason is only the number 5
            id,adjustment,reason,mine  | b,7,5,Shown in class   | the reason is only the number 5
            """)
    void refusesACommaThatSplitsACellWhereNoVersionShowsIt(String headings, String row, String cause)
            throws IOException {
        Files.writeString(file, headings + "\n" + row + "\n");
        assertThatThrownBy(() -> publish(easyLab("b"))).hasMessageContaining("row 2: " + cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,comment,       | ,feedback,    | no column is headed "comment"
            ,comment,       | ,,            | no column is headed "comment"
            ,adjustment,    | ,bonus,       | no column is headed "adjustment"
            essay: Position | essay: Stance | "essay: Stance" is not a criterion
            essay: Position | Stance        | no column is headed "essay: Position"
            """)
    void refusesARenamedHeading(String before, String after, String cause) throws IOException {
        publish(folder);
        Files.writeString(file, Files.readString(file).replaceFirst("450,,,,,(v\\w+),", "450,,Good,,,$1,half"));
        publish(folder);
        Files.writeString(file, Files.readString(file).replace(before, after));
        assertThatThrownBy(() -> publish(folder)).hasMessageContaining("row 1: " + cause);
    }

    @ParameterizedTest
    @CsvSource({"007, 7, 7", "'ann ', ann, ann", "S1, s1, S1"})
    void aMarkReachesItsOwnStudentAmongIdsThatLookAlike(String marked, String other, String afterExcel)
            throws IOException {
        Samples.decide(easyLab(marked, other), marked, "adjustment", "3", "reason", "Shown in class");
        assertThat(scores()).isEqualTo(Map.of(marked, 3.0, other, 0.0));
        Files.writeString(file, Files.readString(file).replace("\n" + marked + ",", "\n" + afterExcel + ","));
        assertThat(scores()).isEqualTo(Map.of(marked, 3.0, other, 0.0));

        Files.writeString(file, "id,adjustment,reason\n" + marked + ",,\n" + other + ",4,Why\n");
        assertThat(scores()).isEqualTo(Map.of(marked, 0.0, other, 4.0));
    }

    @ParameterizedTest
    @CsvSource({"007, 7, '7,3,Why/7,,'", "007, 7, '7,3,Why'", "ann, 'ann ', 'ann,3,Why'", "Ab, aB, 'ab,3,Why'"})
    void refusesAMarkThatCouldBeEithers(String one, String other, String rows) throws IOException {
        Files.writeString(file, "id,adjustment,reason\n" + rows.replace('/', '\n') + "\n");
        assertThatThrownBy(() -> publish(easyLab(one, other)))
                .hasMessageContaining("may stand for \"" + one + "\" or \"" + other + "\"");
    }

    /** Takes in the file and writes it again, as every command does. */
    private static ClassResults publish(ResultsFolder folder) throws IOException {
        return new Reports(folder).open(ScoredClass::results);
    }

    private Result first() throws IOException {
        return publish(folder).results().get(0);
    }

    private ResultsFolder easyLab(String... ids) throws IOException {
        folder = Samples.enrolled(
                Files.createDirectories(out.resolve("lab")),
                Cli.ROOT.resolve("assignments/easy-lab/rubric.json"),
                1,
                Stream.of(ids).map(Student::withId).toList());
        file = Files.exists(file) ? Files.move(file, folder.marksFile()) : folder.marksFile();
        for (String id : ids) {
            Samples.save(
                    folder,
                    id,
                    new Samples()
                            .cases("easy", Samples.TIMEOUT)
                            .cases("stuck", Samples.TIMEOUT)
                            .evidence());
        }
        return folder;
    }

    private Map<String, Double> scores() throws IOException {
        return publish(folder).results().stream().collect(Collectors.toMap(Result::id, Result::score));
    }
}
