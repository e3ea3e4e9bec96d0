package sudokulab.reference.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.Format;
import sudokulab.formats.PuzzleFiles;
import sudokulab.kit.Grid;
import sudokulab.kit.Rules;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.solve.Algorithm;

class SolveCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(value = Algorithm.class, names = "ELIMINATION", mode = EnumSource.Mode.EXCLUDE)
    void everySearchSolvesEveryWorkedExample(Algorithm algorithm) throws IOException {
        List<Path> examples = PuzzleFiles.list(Run.WORKED);
        assertThat(examples).hasSize(7);
        for (Path example : examples) {
            Path file = Files.copy(example, folder.resolve(example.getFileName()));
            assertThat(Run.of("solve", "--algorithm", algorithm, file).status()).isZero();
            Grid answer = PuzzleFiles.read(SolutionFile.beside(file));
            assertThat(Rules.check(PuzzleFiles.read(file), answer)).isEmpty();
            if (!example.toString().matches(".*(empty|grid-28-1)\\.txt")) {
                assertThat(SolutionFile.beside(file)).hasSameBinaryContentAs(SolutionFile.beside(example));
            }
        }
    }

    @Test
    void eliminationWritesTheBoardAsFarAsItGets() throws IOException {
        Path file = Run.save(folder.resolve("a.txt"), Run.worked("csse413-example"));
        assertThat(Run.of("--algorithm", "elimination", file).out()).contains("stuck, with 52 blanks left.");
        assertThat(PuzzleFiles.read(folder.resolve("aSolution.txt")).blanks()).isEqualTo(52);
    }

    @ParameterizedTest
    @EnumSource(Algorithm.class)
    void contradictoryCluesGiveMinusOneAtOnce(Algorithm algorithm) throws IOException {
        Grid puzzle = new Grid(25);
        puzzle.set(12, 3, 7);
        puzzle.set(12, 20, 7);
        Run run = Run.of("--algorithm", algorithm, Run.save(folder.resolve("a.txt"), Format.COURSE.write(puzzle)));
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("no solution", "Row 13 has two 7s");
        assertThat(folder.resolve("aSolution.txt")).hasContent("-1");
    }

    @Test
    void statsGiveThePublishedCounts() throws IOException {
        Path file = Run.save(folder.resolve("a.txt"), Run.worked("hp41-hard"));
        assertThat(Run.of("--algorithm", "hp41", "--stats", file).out())
                .containsPattern("hp41: 654 placements, 598 backtracks, [0-9.,]+ ms");
        assertThat(Run.of("--algorithm", "hp41", "--by", "rows", "--stats", file)
                        .out())
                .contains("11,649 placements");
    }

    @Test
    void aFileOfManyGetsALineForEach() throws IOException {
        Path file =
                Run.save(folder.resolve("a.txt"), line("hp41-hard") + "11" + ".".repeat(79) + "\n" + line("hp41-easy"));
        assertThat(Run.of(file).out()).contains("2 solved, 0 stuck, 1 with no solution.");
        assertThat(folder.resolve("aSolution.txt"))
                .hasContent(line("hp41-hardSolution") + "-1\n" + line("hp41-easySolution"));
    }

    @Test
    void aBadFileLosesNothingAndStopsNoOther() throws IOException {
        Path bad = Run.save(folder.resolve("bad.txt"), line("hp41-hard").repeat(3) + "1".repeat(80));
        Path old = Run.save(folder.resolve("badSolution.txt"), "from before");
        Path good = Run.save(folder.resolve("good.txt"), Run.worked("hp41-easy"));
        Run run = Run.of(bad, old, good);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).isEqualTo(bad + ", line 4: 80 characters, but a 9x9 board on one line needs 81.\n");
        assertThat(old).hasContent("from before");
        assertThat(Run.tree(folder)).hasSize(4).containsKey(Path.of("goodSolution.txt"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "absent.txt | absent.txt: no such file.",
                "solve | Missing required parameter",
                "verfy x | Did you mean: reference verify",
                "--algorithm magic a.txt | Invalid value for option '--algorithm'",
                "--by rows a.txt | --by goes only with --algorithm hp41.",
                "verify absent | absent: no such folder.",
                "generate --assignment other --seed s --out x | Invalid value for option '--assignment'",
                "puzzle --size 10 --technique search --seed s | --size is 4, 9,",
                "puzzle --size 4 --technique search --seed s | Found no 4x4 puzzle that needs search.",
                "hp41-grid --clues 82 --seed 1 | --clues is 1 to 81",
                "hp41-grid --clues 28 --seed one | --seed is a number",
                "hp41-grid --clues 28 --seed 0 | loops for ever"
            })
    void badUsageExitsWithTwoAndSaysWhy(String line, String message) {
        Run run = Run.of((Object[]) line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message).doesNotContain("Exception");
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "expected", "verify", "generate", "puzzle", "convert", "hp41-grid"})
    void everyHelpShowsAnExample(String command) {
        assertThat(Run.of(command, "--help").out()).contains("Example:\n  reference " + command);
    }

    private static String line(String example) throws IOException {
        return Format.LINE.write(PuzzleFiles.read(Run.WORKED.resolve(example + ".txt")));
    }

    @Test
    void anUnwritableSolutionFileIsExplained() throws IOException {
        Path file = Run.save(folder.resolve("a.txt"), Run.worked("hp41-easy"));
        Files.createDirectory(folder.resolve("aSolution.txt"));
        Run run = Run.of(file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("this is a folder, not a file.");
    }
}
