package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.fixtures.FailingDisk;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.similarity.Archive;
import sudokulab.grader.grading.term.Subject;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.lms.Adapters;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.store.Format1;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Revision;
import sudokulab.grader.testing.Cli;

/** Results folders of stored format 1 open whole. */
class ConversionTest {
    private static final List<String> FIRST_FIELDS =
            List.of("name", "status", "score", "extraCredit", "pending", "essay");
    private static final List<String> FIELDS = Stream.concat(
                    FIRST_FIELDS.stream(),
                    Stream.of("late", "submitted", "latePenalty", "members", "lines", "attempts", "pseudonym"))
            .toList();

    @TempDir
    Path temp;

    @ParameterizedTest(name = "{0}, course and downloads moved away: {1}")
    @CsvSource({"089acf2, false", "089acf2, true", "4feff89, false", "4feff89, true"})
    void theGradesCommentsAndNotesStayTheSame(String release, boolean moved) throws IOException {
        OldFolder old = OldFolder.unpack(release, temp);
        List<String> fields = release.equals("4feff89") ? FIRST_FIELDS : FIELDS;
        List<String> before = old.grades(fields);
        String marks = Files.readString(old.results().resolve("marks.csv"));
        for (String name : moved ? List.of("course", "download", "first", "second") : List.<String>of()) {
            FileUtils.deleteQuietly(temp.resolve(name).toFile());
        }

        for (int time = 0; time < 2; time++) {
            Cli report = Cli.run("report", old.results());
            assertThat(report.status()).as(report.err()).isZero();
            assertThat(report.err().contains("to stored format 2")).isEqualTo(time == 0);
            assertThat(old.grades(fields)).containsExactlyElementsOf(before);
        }
        assertThat(old.results().resolve("backup-format-1/marks.csv"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(marks);
        assertThat(old.results().resolve("backup-format-1/state/evidence")).isNotEmptyDirectory();
        assertThat(old.results().resolve("overrides.json")).content().contains("// Read by hand.");
    }

    @Test
    void theHistoryTheLevelsAndTheFilesComeAlong() throws IOException {
        OldFolder old = OldFolder.unpack("089acf2", temp);
        Map<String, List<Revision>> history =
                Format1.in(new ResultsFolder(old.results())).orElseThrow().history();
        Cli report = Cli.run("report", old.results());

        Term term = Term.read(new ResultsFolder(old.results()));
        assertThat(history).hasSize(10);
        history.keySet().stream()
                .filter(id -> !id.equals(Decision.CLASS))
                .forEach(id -> assertThat(term.decisions(id).revisions()).as(id).isEqualTo(history.get(id)));
        assertThat(term.history("red").get(0).changes())
                .containsExactly(new Revision.Change("points for essay: Argument: Vague", "12", "13"));
        assertThat(old.results().resolve("feedback/member m2.txt"))
                .content()
                .contains("> static boolean fits(", "Name this check.", "Missed the");
        assertThat(report.out()).contains("The marks of left");
        assertThat(new KeptSubmissions(term.folder()).files(term.record().newest("second")))
                .containsKey("Sudoku.java");
    }

    @Test
    void aConversionThatIsKilledAtAnyWriteIsMadeAgain() throws IOException {
        boolean killed = true;
        for (int writes = 0; killed; writes += 7) {
            OldFolder old = OldFolder.unpack("089acf2", temp.resolve("after " + writes));
            List<String> before = old.grades(FIELDS);
            try {
                Folders.convert(new ResultsFolder(FailingDisk.after(writes, old.results())), old.results());
                killed = false;
                assertThat(writes).isGreaterThan(40);
            } catch (FailingDisk.Killed expected) {
                // The next command must find its way.
            }
            new Reports(Folders.open(old.results(), new PrintWriter(Writer.nullWriter())))
                    .open(ScoredClass::writeClassFiles);
            assertThat(old.grades(FIELDS)).as("after %d writes", writes).containsExactlyElementsOf(before);
        }
    }

    @Test
    void theConversionSaysHowToRenewTheVerdictsAndNoMore() throws IOException {
        OldFolder old = OldFolder.unpack("089acf2", temp);
        assertThat(String.join("\n", Folders.convert(new ResultsFolder(old.results()), Path.of("results"))))
                .contains(
                        "gave 0 to some correct programs",
                        " grade --out results --afresh",
                        "The files of second were not")
                .doesNotContain("--roster", "--submitted");
    }

    @Test
    void itAlsoNamesLostFilesAMoodleRosterAndWorkOfUnknownTimeWhichKeepsItsGrade() throws IOException {
        OldFolder old = OldFolder.unpack("089acf2", temp);
        List<String> before = old.grades(FIRST_FIELDS);
        PathUtils.deleteDirectory(temp.resolve("second"));
        Path roster = old.results().resolve("state/roster.json");
        ObjectNode stored = (ObjectNode) new ObjectMapper().readTree(roster.toFile());
        ObjectNode sheet = ((ObjectNode) stored.remove("list")).put("lms", "MOODLE");
        sheet.withObject("/people/0").put("submitted", "");
        Files.writeString(roster, stored.set("sheet", sheet).toString());

        assertThat(Cli.run("report", old.results()).err())
                .containsPattern("The files of excluded, .* were not found")
                .containsPattern("grade --out \\S+ --roster \\S*roster.csv")
                .contains("Nothing gives the time of plain, so lateness is still not charged");
        assertThat(old.grades(FIRST_FIELDS)).containsExactlyElementsOf(before);
    }

    @Test
    void whatWasOpenToOtherUsersIsClosed() throws IOException {
        assumeTrue(temp.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path results = OldFolder.unpack("089acf2", temp).results();
        Files.setPosixFilePermissions(results, PosixFilePermissions.fromString("rwxr-xr-x"));
        Cli.run("report", results);
        try (Stream<Path> files = Files.list(results)) {
            for (Path file : files.toList()) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                        .as("%s", file)
                        .endsWith("------");
            }
        }
    }

    @Test
    void anOverrideThatWasNeverRunLeavesNoGrade() throws IOException {
        OldFolder old = OldFolder.unpack("089acf2", temp);
        Path overrides = old.results().resolve("overrides.json");
        Files.writeString(overrides, Files.readString(overrides).replace("Scratch.java", "*.java"));

        assertThat(Cli.run("report", old.results()).out()).contains("excluded: 36 -> no grade yet");
    }

    @Test
    void anOldFolderServesAsAnArchiveAndIsLeftAsItIs() throws IOException {
        OldFolder old = OldFolder.unpack("089acf2", temp.resolve("old"));
        byte[] before = Tree.read(old.results()).zip();
        Archive archive = new Archive(Samples.graded(temp.resolve("new"), Student.withId("s1")));

        archive.update(
                Optional.of(List.of(old.results())), temp.resolve("none"), Adapters.naming(Rosters.NONE), line -> {});

        assertThat(archive.works()).hasSize(9);
        assertThat(Tree.read(old.results()).zip()).isEqualTo(before);
    }

    /** Stored ids, hand-ins, decisions and evidence rest on these, so no change of the code may alter them. */
    @Test
    void theFingerprintsThatAreStoredStayTheSame() throws IOException {
        OldFolder old = OldFolder.unpack("089acf2", temp);
        Cli.run("report", old.results());
        Term term = Term.read(new ResultsFolder(old.results()));
        HandIn handIn = term.record().newest("excluded");

        assertThat(Submission.of(temp.resolve("second/excluded")).attemptKey()).isEqualTo(handIn.files());
        assertThat(Stream.of(Subject.values()).map(subject -> subject.version(Samples.nearMiss())))
                .containsExactly("vfd6c7b3eb6", "cbd5410b1a3", "ca855c84973", "c9d5dc48d66", "", "");
        assertThat(term.key(handIn)).isEqualTo("ef6a0a91cfdbe68b86c06de953a1ac273557aff07c511d3f615ac057c3bde65f");
    }
}
