package sudokulab.reference.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.Format;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Seeds;
import sudokulab.formats.files.Json;
import sudokulab.kit.Grid;
import sudokulab.reference.course.GivenPuzzles;
import sudokulab.reference.generate.SetPlan;

class PopulateCommandTest {
    @TempDir
    Path course;

    @TempDir
    Path given;

    @BeforeEach
    void copyTheRubric() throws IOException {
        Files.copy(Run.ROOT.resolve("assignments/easy-lab/rubric.json"), course.resolve("rubric.json"));
    }

    @Test
    void everyFileIsSortedOrAccountedFor() throws IOException {
        Run.save(given.resolve("hard.txt"), Run.worked("hp41-hard").replace("\n", "\r"));
        Run.save(given.resolve("HARD.xt"), Run.worked("hp41-easy"));
        Run.save(given.resolve("twin.txt"), Run.worked("hp41-easy"));
        Run.save(given.resolve("hardSolution.txt"), "-1");
        Run.save(given.resolve("empty.m"), Format.MATLAB.write(new Grid(16)));
        Run.save(
                given.resolve("large.m"),
                Format.MATLAB.write(PuzzleFiles.read(Run.TESTDATA.resolve("hidden/csse413/16x16/sudoku16A.txt"))));
        Run.save(given.resolve("tiny.txt"), Format.COURSE.write(new Grid(4)));
        Run.save(given.resolve("short.txt"), "9\n1 2 3\n");
        Files.copy(Run.TESTDATA.resolve("public/csse413/unsolvable/sudoku9Unsolvable.txt"), given.resolve("none.txt"));
        Files.createDirectory(given.resolve("old"));

        List<String> said = new ArrayList<>();
        GivenPuzzles sorter = new GivenPuzzles(SetPlan.of(Assignment.open("csse413")), file -> effort -> true);
        assertThat(sorter.sort(given, said::add))
                .extracting(test -> test.part().folder() + "/" + test.name())
                .containsExactly("9x9/HARD", "16x16/large", "unsolvable/none", "9x9/twin");
        assertThat(said).hasSize(10);
        assertThat(String.join("\n", said))
                .contains(
                        "empty.m: LEFT OUT. Unfair in 16x16: AC-3 does not finish it",
                        "large.m: put in public/16x16 (16x16, 1 solution).",
                        "hard.txt: LEFT OUT. Another puzzle is already called hard.",
                        "hardSolution.txt: skipped",
                        "old: skipped",
                        "twin.txt: put in public/9x9 (9x9, 1 solution). It is the same puzzle as HARD.",
                        "short.txt, line 2: 3 numbers",
                        "tiny.txt: LEFT OUT. The rubric has no section for 4x4 boards.");
        assertThat(sorter.leftOut()).isEqualTo(4);
    }

    @Test
    void aSectionThatNoGivenPuzzleFitsGetsFreshOnes() throws IOException {
        Run.save(given.resolve("stuck1.txt"), Run.worked("easy-lab-1"));
        Run run = populate("s");
        assertThat(run.out()).contains("stuck1.txt: put in public/easy", "section \"stuck\"", "Verified 19 puzzles");
        assertThat(Run.of("verify", course).status()).isZero();
        assertThat(course.resolve("public/easy").toFile().list())
                .containsExactlyInAnyOrder("stuck1.txt", "stuck1Solution.txt");
        assertThat(course.resolve("public/stuck").toFile().list()).hasSize(6).doesNotContain("stuck1.txt");
    }

    @Test
    void anUnfairPuzzleIsKeptWhereNoPointsRestOnIt() throws IOException {
        Run.save(given.resolve("blank.m"), Format.MATLAB.write(new Grid(9)));
        Run run = populate("s");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out())
                .contains(
                        "blank.m: LEFT OUT. Unfair in stuck: Elimination fills nothing", "1 unfair puzzle in unfair/");
        assertThat(Assignment.open(course.toString())
                        .publicData(Optional.empty())
                        .cases())
                .hasSize(8)
                .noneMatch(test -> test.puzzle().equals(new Grid(9)));
        assertThat(course.resolve("unfair/blank.m")).hasSameBinaryContentAs(given.resolve("blank.m"));
        assertThat(Run.of("verify", course).status()).isZero();
    }

    @Test
    void aGivenPuzzleThatWouldAlsoBeHiddenIsRefused() throws IOException {
        Files.copy(Run.TESTDATA.resolve("hidden/easy-lab/easy/boardA.txt"), given.resolve("mine.txt"));
        Run run = populate("sudokulab");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("the same as mine.txt, which students get");
    }

    @Test
    void soIsTheSeedOfTheBundledPuzzles() throws IOException {
        keepSeed("sudokulab");
        assertThat(Run.of("populate", course).err()).contains("comes with sudokulab");
    }

    @Test
    void aFolderWithNoUsablePuzzleIsRefused() throws IOException {
        Run.save(given.resolve("notes.txt"), "See the other folder.");
        assertThat(populate("s").status()).isEqualTo(2);
    }

    private void keepSeed(String seed) throws IOException {
        Json.write(course.resolve(Seeds.FILE), new Seeds(1, seed, List.of()));
    }

    private Run populate(String seed) throws IOException {
        keepSeed(seed);
        return Run.of("populate", course, "--puzzles", given);
    }
}
