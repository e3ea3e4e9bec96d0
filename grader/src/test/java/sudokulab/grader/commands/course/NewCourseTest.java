package sudokulab.grader.commands.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Seeds;
import sudokulab.grader.testing.Cli;
import sudokulab.kit.BadFile;

class NewCourseTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({"lab-3, lab-3", "terms/Fall 26 (B), Fall-26-B", "easy, easy", "+, easy-lab"})
    void theFoldersNameBecomesTheId(String folder, String id) throws IOException {
        Assignment made = make("easy-lab", temp.resolve(folder));
        assertThat(made.rubric().id()).isEqualTo(id);
        assertThat(made.rubric().sections())
                .isEqualTo(Assignment.open("easy-lab").rubric().sections());
        assertThat(made.hiddenData(Optional.of(Cli.ROOT.resolve("testdata/hidden/easy-lab")))
                        .cases())
                .hasSize(15);
        assertThat(made.folder().toFile().list())
                .containsExactlyInAnyOrder(
                        "rubric.json",
                        "README.md",
                        "README.matlab.md",
                        "INSTRUCTOR.md",
                        "pictures",
                        "public",
                        "hidden",
                        "starter",
                        "solution",
                        "pom.xml",
                        "seed.json");
        assertThat(made.starter()).isEqualTo(Assignment.open("easy-lab").starter());
        assertThat(made.solution()).containsOnlyKeys("sudokulab/easylab/Elimination.java");
    }

    @Test
    void aCourseCanBeCopiedAgainIntoAnEmptyFolder() throws IOException {
        Path first = make("easy-lab", temp.resolve("easy")).folder();
        Assignment second = make(first.toString(), Files.createDirectory(temp.resolve("next")));
        assertThat(second.rubric().id()).isEqualTo("next");
        assertThat(second.rubric().puzzleSections().get(0).id()).isEqualTo("easy");
        assertThat(second.folder().toFile().list()).hasSize(11);
        assertThat(second.folder().resolve("INSTRUCTOR.md"))
                .content()
                .startsWith("# next:")
                .containsOnlyOnce("## This folder");
    }

    @Test
    void aFolderThatIsInUseIsLeftAlone() throws IOException {
        Files.writeString(temp.resolve("notes.txt"), "Mine.");
        assertThatThrownBy(() -> make("easy-lab", temp))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining("already there");
        assertThatThrownBy(() -> make("easy-lab", temp.resolve("notes.txt/below")))
                .isInstanceOf(BadFile.class);
        assertThat(temp.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void anUnfinishedCourseLeavesNothing() throws IOException {
        try (NewCourse course = new NewCourse(Assignment.open("easy-lab"), temp.resolve("a/b"))) {
            course.begin(new Seeds(1, "s", List.of()), false);
        }
        assertThat(temp).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " ",
                "a long secret",
                "a long secret of your own",
                "another long secret",
                "SECRET",
                "sudokulab",
                "other"
            })
    void aSeedThatAManualPrintedIsRefused(String seed) {
        Cli run = Cli.run("new", temp.resolve("course"), "--from", "easy-lab", "--seed", seed);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("anyone could make the same puzzles", "Leave out --seed");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theSeedOfAnyEarlierYearIsRefusedAndEachYearHasItsOwnHiddenBoards() throws IOException {
        Assignment first = make("easy-lab", temp.resolve("first"));
        Assignment second = make(first.folder().toString(), temp.resolve("second"));
        for (String seed : List.of("seed of first", "seed of second")) {
            Cli run = Cli.run("new", temp.resolve("third"), "--from", second.folder(), "--seed", seed);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("the same hidden puzzles as");
        }
        assertThat(second.wholeCode().hiddenTests())
                .containsOnlyKeys(first.wholeCode().hiddenTests().keySet())
                .isNotEqualTo(first.wholeCode().hiddenTests());
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void onlyItsOwnerCanReadACourse() throws IOException {
        Path open = Files.createDirectory(temp.resolve("was-there"));
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxr-xr-x"));
        for (Path folder : List.of(open, temp.resolve("a/b"))) {
            assertThat(Files.getPosixFilePermissions(make("easy-lab", folder).folder()))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** As "new" does it, with the bundled public puzzles in place of fresh ones. */
    static Assignment make(String from, Path target) throws IOException {
        try (NewCourse course = new NewCourse(Assignment.open(from), target)) {
            course.begin(Seeds.after(Assignment.open(from), "seed of " + target.getFileName()), false);
            FileUtils.copyDirectory(
                    Cli.ROOT.resolve("testdata/public/easy-lab").toFile(),
                    course.draft().resolve("public").toFile());
            return course.finish();
        }
    }
}
