package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.assignment.Starter;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Sheet;
import sudokulab.grader.testing.Cli;

class ExportTest {
    private static final String WORKSHEET = """
            Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),\
            Last modified (grade),Feedback comments
            Participant 1,Marked,Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:15 AM",-,See me.
            Participant 2,Extra Credit,Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:15 AM",-,
            Participant 3,Unmarked,Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:15 AM",-,Keep this.
            Participant 4,Needs Review,Submitted,,60.00,Yes,"Monday, 2 March 2026, 9:15 AM",-,
            Participant 5,Locked,Submitted,10.00,60.00,No,"Monday, 2 March 2026, 9:15 AM",-,
            Participant 8,Absent,No submission,,60.00,Yes,-,-,
            Participant 9,After The Download,Submitted,,60.00,Yes,"Friday, 6 March 2026, 1:00 PM",-,
            """;
    private static final String GRADEBOOK = """
            Student,ID,SIS User ID,SIS Login ID,Section,Quiz (10),Sudoku (11),Current Score
                Points Possible,,,,,5.00,60.00,(read only)
            "Marked, M",1,2,m,A,4.00,,80
            "Credit, Extra",2,1,e,A,3.00,,60
            "Unmarked, U",3,,u,A,,,
            "Locked, L",5,,x,A,,EX,
            """;

    private static final List<String> NAMES =
            List.of("Marked", "Extra_Credit", "Unmarked", "Needs Review", "Locked", "Student");

    /** Holds a graded class for each LMS. An export changes nothing in one but its log. */
    @TempDir
    static Path classes;

    @TempDir
    Path temp;

    @BeforeAll
    static void gradeOnce() throws IOException {
        grade("moodle", classes.resolve("moodle"));
        grade("canvas", classes.resolve("canvas"));
    }

    @AfterEach
    void forgetTheExports() throws IOException {
        for (String lms : List.of("moodle", "canvas")) {
            Files.deleteIfExists(new ResultsFolder(classes.resolve(lms)).exportLog(lms));
        }
    }

    @Test
    void fillsOnlyTheGradesAndCommentsThatAreFinal() throws IOException {
        Cli export = moodle(WORKSHEET);
        assertThat(export.out())
                .containsSubsequence("goes nowhere (1)", "6 Student", "Locked or", "5 Locked", "not in the download")
                .containsSubsequence("9 After", "Needs a person", "4 Needs", "Essay not marked", "3 Unmarked")
                .containsSubsequence("Submitted nothing", "8 Absent", "Capped", "2 Extra Credit: 65 earned");
        Sheet filled = sheet("up/moodle-worksheet.csv");
        assertThat(column(filled, 3)).containsExactly("57.5", "60", "", "", "10.00", "", "");
        assertThat(filled.get(1, 8))
                .startsWith("See me.<p>[sudokulab] Score: 57.5 of 60.")
                .contains("&lt;b&gt; &amp; more");
        Sheet expected = sheet("in.csv");
        for (int row : List.of(1, 2)) {
            expected.set(row, 3, filled.get(row, 3));
            expected.set(row, 8, filled.get(row, 8));
        }
        assertThat(filled).isEqualTo(expected);
        try (ZipFile zip = new ZipFile(temp.resolve("up/moodle-feedback.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactlyInAnyOrder(
                            "Marked_1_assignsubmission_file_feedback.html",
                            "Extra Credit_2_assignsubmission_file_feedback.html");
        }
    }

    @Test
    void aSecondExportReplacesItsOwnComment() throws IOException {
        moodle(WORKSHEET);
        String once = Files.readString(temp.resolve("up/moodle-worksheet.csv"));
        assertThat(moodle(once).status()).isZero();
        assertThat(Files.readString(temp.resolve("up/moodle-worksheet.csv"))).isEqualTo(once);
    }

    @Test
    void aTeachersCommentThatLooksLikeOursIsKept() throws IOException {
        String own = "Score: 8 of 10 in the oral. See me.";
        moodle(WORKSHEET.replace("See me.", own));
        moodle(Files.readString(temp.resolve("up/moodle-worksheet.csv")).replaceAll("</?p>", ""));
        assertThat(sheet("up/moodle-worksheet.csv").get(1, 8)).startsWith(own).containsOnlyOnce("57.5 of 60");
    }

    @Test
    void writesPendingGradesAndZerosOnlyWhenTold() throws IOException {
        moodle(WORKSHEET, "--include-pending", "--zero-absent");
        assertThat(column(sheet("up/moodle-worksheet.csv"), 3))
                .containsExactly("57.5", "60", "40", "50", "10.00", "0", "");
    }

    @Test
    void readsAGermanWorksheetThatExcelSavedWithMoreColumns() throws IOException {
        moodle("""
                ID;Name;Matrikelnr.;Status;Bewertung;Bestwertung;Workflow;Änderbar;Abgabe;Texteingabe;Bewertet;Kommentar
                Teilnehmer/in1;Marked;77;Abgegeben;12,00;60,00;Offen;Ja;Montag, 2. März 2026, 09:15;Hallo;-;
                Teilnehmer/in2;Extra Credit;77;Abgegeben;12,00;60,00;Offen;Nein;Montag, 2. März 2026, 09:15;;-
                """);
        Sheet filled = sheet("up/moodle-worksheet.csv");
        assertThat(filled.separator()).isEqualTo(',');
        assertThat(column(filled, 4)).containsExactly("57.5", "12,00");
        assertThat(filled.get(1, 11)).startsWith("<p>[sudokulab] Score");
        assertThat(filled.rows()).allMatch(row -> row.size() == 12);
    }

    @Test
    void readsABlindJapaneseWorksheetWithoutComments() throws IOException {
        Cli export = moodle("ID,状態,評点,最大評点,変更可,提出,評定\n参加者1,提出済み,,60.00,Yes,2026年 03月 2日(月曜日) 09:15,-\n");
        assertThat(export.out()).contains("no column for comments");
        assertThat(sheet("up/moodle-worksheet.csv").get(1, 2)).isEqualTo("57.5");
    }

    @ParameterizedTest
    @CsvSource({"--scale,95.83", "--no-scale,57.5"})
    void anotherMaximumNeedsTheTeachersWord(String option, String grade) throws IOException {
        String outOfHundred = WORKSHEET.replace("60.00", "100.00");
        assertThat(moodle(outOfHundred).err()).contains("out of 100, but the rubric is out of 60");
        assertThat(temp.resolve("up")).doesNotExist();
        moodle(outOfHundred, option);
        assertThat(sheet("up/moodle-worksheet.csv").get(1, 3)).isEqualTo(grade);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'Participant '  | Participant 10 | another assignment
            Participant 2   | Participant 1  | row 3: the same student as in row 2
            10.00,60.00     | 10.00,n/a      | row 6: the maximum grade
            See me.         | See,me         | row 2: more cells
            Participant     | 0              | row 2: the identifier
            ','             | ' '            | not a grading worksheet
            """)
    void refusesAWorksheetThatWouldGoWrong(String from, String to, String cause) throws IOException {
        Cli export = moodle(WORKSHEET.replace(from, to));
        assertThat(export.status()).isEqualTo(2);
        assertThat(export.err()).contains(cause);
    }

    @Test
    void refusesAScale() throws IOException {
        assertThat(moodle(WORKSHEET.replace("Maximum grade", "Scale").replace("60.00", "Fail Pass"))
                        .err())
                .contains("must be \"Point\"");
    }

    @Test
    void findsEnglishColumnsInAnyOrder() throws IOException {
        moodle("Feedback comments,Maximum Grade,Identifier,Grade\n,6.0E+01,Participant 1,\n");
        assertThat(sheet("up/moodle-worksheet.csv").get(1, 3)).isEqualTo("57.5");
    }

    @Test
    void canvasGetsExtraCreditAndNoCellThatCouldReplaceANewerOne() throws IOException {
        assertThat(export("canvas", "--gradebook", GRADEBOOK).out()).contains("Excused", "Sudoku (11)");
        assertThat(Files.readString(temp.resolve("up/canvas-gradebook.csv"))).isEqualToNormalizingNewlines("""
                        Student,ID,SIS User ID,SIS Login ID,Section,Sudoku (11)
                            Points Possible,,,,,60.00
                        "Marked, M",1,2,m,A,57.5
                        "Credit, Extra",2,1,e,A,65
                        """);
    }

    @Test
    void asksWhichCanvasAssignmentIsMeant() throws IOException {
        String unclear = GRADEBOOK.replace("Sudoku", "Homework 3");
        assertThat(export("canvas", "--gradebook", unclear).err()).contains("--column", "\"Homework 3 (11)\"");
        export("canvas", "--gradebook", unclear, "--column", "homework 3");
        assertThat(sheet("up/canvas-gradebook.csv").get(2, 5)).isEqualTo("57.5");
    }

    @Test
    void laysOutOwnSourcesForJplagAndClearsOnlyItsOwnFolders() throws IOException {
        String grid = "sudokulab/kit/Grid.java";
        Samples sample = new Samples()
                .source(grid, Starter.bundled("sudokulab.csse413").files().get(grid))
                .source("Solver.java", "class Solver {}")
                .source("Solver.java", "class Solver { int other; }")
                .source("../../Out.java", "class Out {}");
        Samples.save(grade("moodle", temp.resolve("out")), "1", sample.evidence());
        Path up = temp.resolve("up");
        for (int time = 0; time < 2; time++) {
            assertThat(Cli.run("export", "jplag", temp.resolve("out"), "--out", up)
                            .out())
                    .contains("-bc", "no source of their own (5)");
        }
        try (Stream<Path> files = Files.walk(up.resolve("submissions/1 Marked"))) {
            assertThat(files.filter(Files::isRegularFile).map(file -> "" + file.getFileName()))
                    .containsExactlyInAnyOrder("Solver.java", "Solver.java", "Out.java");
        }
        assertThat(up.resolve("starter").resolve(grid)).exists();
        Files.delete(up.resolve("jplag-command.txt"));
        assertThat(Cli.run("export", "jplag", temp.resolve("out"), "--out", up).status())
                .isEqualTo(2);
    }

    private static ResultsFolder grade(String lms, Path out) throws IOException {
        Student[] roster = Stream.of("1", "2", "3", "4", "5", "6")
                .map(id -> new Student(id, NAMES.get(Integer.parseInt(id) - 1), lms, false, ""))
                .toArray(Student[]::new);
        ResultsFolder folder = Samples.graded(out, roster);
        Samples.save(folder, "2", new Samples().cases("16x16", Samples.CORRECT).evidence());
        Samples.save(
                folder,
                "4",
                new Samples()
                        .note(Note.of(NoteCode.GUI, Note.Kind.REVIEW, "A GUI.", ""))
                        .evidence());
        Files.writeString(out.resolve("marks.csv"), "id,essay,comment\n1,17.5,<b> & more\n2,20,\n4,10,\n5,20,\n");
        return folder;
    }

    private Cli moodle(String worksheet, String... options) throws IOException {
        return export("moodle", "--worksheet", worksheet, options);
    }

    private Cli export(String lms, String option, String text, String... options) throws IOException {
        Path input = Files.writeString(temp.resolve("in.csv"), text);
        Stream<Object> words =
                Stream.of("export", lms, classes.resolve(lms), option, input, "--out", temp.resolve("up"));
        return Cli.run(Stream.concat(words, Stream.of(options)).toArray());
    }

    private Sheet sheet(String name) throws IOException {
        return Sheet.read(temp.resolve(name), row -> true, "empty");
    }

    private static List<String> column(Sheet sheet, int column) {
        return sheet.rows().stream().skip(1).map(row -> row.get(column)).toList();
    }
}
