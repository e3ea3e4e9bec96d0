package sudokulab.reference.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.Assignment;
import sudokulab.kit.SolutionFile;
import sudokulab.reference.generate.MadePuzzle;
import sudokulab.reference.generate.Recipe;
import sudokulab.reference.generate.SetPlan;

/** What counts as the answer never depends on what a section is called. */
class RenamedSectionsTest {
    @TempDir
    Path course;

    @ParameterizedTest
    @ValueSource(strings = {"today's", "first release", "none"})
    void rightFilesOfARenamedStuckSectionAreKept(String rubric) throws IOException {
        Path set = copy("easy-lab", rubric, "stuck", "harder");
        Map<Path, String> before = Run.tree(set);
        for (Path root : new Path[] {set, set.resolve("harder")}) {
            assertThat(Run.of("expected", root).out()).contains("0 written, 0 corrected");
            assertThat(Run.of("verify", root).out()).contains("Faults: 0. Warnings: 0.");
        }
        Files.delete(set.resolve("harder/boardFSolution.txt"));
        assertThat(Run.of("expected", set).status()).isZero();
        assertThat(Run.tree(set)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"today's", "first release", "none"})
    void soAreThoseOfASolvingSectionThatIsCalledEasy(String rubric) throws IOException {
        Path set = copy("csse413", rubric, "9x9", "easy");
        Map<Path, String> before = Run.tree(set);
        Files.delete(set.resolve("easy/sudoku9ASolution.txt"));
        assertThat(Run.of("expected", set.resolve("easy")).out())
                .endsWith("1 written, 0 corrected, 9 already right.\n");
        assertThat(Run.tree(set)).isEqualTo(before);
        assertThat(Run.of("verify", set.resolve("easy")).out()).contains("Faults: 0. Warnings: 0.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"today's", "first release"})
    void theRubricAloneIsEnoughToWriteEveryOutput(String rubric) throws IOException {
        Path set = copy("easy-lab", rubric, "stuck", "harder");
        Map<Path, String> before = Run.tree(set);
        deleteOutputs(set.resolve("harder"));
        assertThat(Run.of("expected", course).status()).isZero();
        assertThat(Run.tree(set)).isEqualTo(before);
    }

    @Test
    void aCourseThatIsSpeltLikeABundledOneHasItsOwnRubric() throws IOException {
        // Only a relative name can be taken for an id, so the course has to stand in the working folder.
        Path own = Files.createDirectory(Path.of("easy_lab"));
        try {
            Run.save(own.resolve("rubric.json"), "{");
            assertThat(Run.of("generate", "--assignment", own, "--out", course).err())
                    .contains(own.resolve("rubric.json").toString());
        } finally {
            Files.deleteIfExists(own.resolve("rubric.json"));
            Files.delete(own);
        }
    }

    @Test
    void withNothingToGoByItAsksForTheRubric() throws IOException {
        Path set = copy("easy-lab", "today's", "stuck", "harder");
        Map<Path, String> before = Run.tree(set);
        Path rubric = Files.move(course.resolve("rubric.json"), course.resolve("kept-elsewhere.json"));
        deleteOutputs(set.resolve("harder"));
        Run run = Run.of("expected", set);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("boardFSolution.txt: not written", "--assignment");
        assertThat(Run.of("expected", set, "--assignment", rubric).status()).isZero();
        assertThat(Run.tree(set)).isEqualTo(before);
    }

    @Test
    void solutionsInAnEliminationSectionAreFaultsButAreReplacedOnlyOnTheRubricsWord() throws IOException {
        Path set = copy("easy-lab", "first release", "stuck", "harder");
        Map<Path, String> right = Run.tree(set);
        Run.of("solve", set.resolve("harder/boardF.txt"));
        Map<Path, String> solved = Run.tree(set);

        assertThat(Run.of("verify", set).out()).contains("FAULT: boardFSolution.txt is wrong", "\"answer\"");
        assertThat(Run.of("expected", set).err()).contains("boardFSolution.txt: kept");
        assertThat(Run.tree(set)).isEqualTo(solved);

        saveRubric("easy-lab", "today's", "stuck", "harder");
        assertThat(Run.of("expected", set).out()).contains("1 corrected");
        assertThat(Run.tree(set)).isEqualTo(right);
    }

    @Test
    void verifyNoticesAFolderThatWasRenamedWithoutItsSection() throws IOException {
        Path set = copy("easy-lab", "today's", "stuck", "stuck");
        Files.move(set.resolve("stuck"), set.resolve("harder"));
        Run run = Run.of("verify", course);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("no section of this name", "no puzzles here for the rubric's section \"stuck\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"today's", "first release"})
    void generateFollowsTheRubricOfAFolder(String rubric) throws IOException {
        saveRubric("easy-lab", rubric, "stuck", "harder");
        Run run = Run.of("generate", "--assignment", course, "--seed", "sudokulab");
        assertThat(run.status()).isZero();
        assertThat(run.out().contains("names no \"recipe\"")).isEqualTo(rubric.equals("first release"));
        assertThat(Run.tree(course.resolve("hidden/harder")))
                .isEqualTo(Run.tree(Run.TESTDATA.resolve("hidden/easy-lab/stuck")));
    }

    @Test
    void generateRefusesASectionThatItHasNoRecipeFor() throws IOException {
        saveRubric("csse413", "today's", "\"size\": 36", "\"size\": 49");
        Run run = Run.of("generate", "--assignment", course, "--seed", "s");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("rubric.json", "\"36x36\"", "size 49");
        assertThat(course.resolve("hidden")).doesNotExist();
    }

    @Test
    void twoSectionsOfOneRecipeGetDifferentPuzzles() throws IOException {
        saveRubric("easy-lab", "today's", "elimination-stops", "elimination-finishes");
        assertThat(Recipe.makeAll(SetPlan.of(Assignment.open(course.toString())).publicSet("s"), made -> {}))
                .extracting(MadePuzzle::puzzle)
                .hasSize(10)
                .doesNotHaveDuplicates();
    }

    /** A bundled assignment's hidden set and rubric, with one section renamed. */
    private Path copy(String id, String rubric, String from, String to) throws IOException {
        saveRubric(id, rubric, '"' + from + '"', '"' + to + '"');
        for (Map.Entry<Path, String> file :
                Run.tree(Run.TESTDATA.resolve("hidden").resolve(id)).entrySet()) {
            Run.save(
                    course.resolve("hidden").resolve(file.getKey().toString().replaceFirst("^" + from, to)),
                    file.getValue());
        }
        return course.resolve("hidden");
    }

    private void saveRubric(String id, String rubric, String from, String to) throws IOException {
        String text = Files.readString(Run.ROOT.resolve("assignments/" + id + "/rubric.json"))
                .replace(from, to);
        if (rubric.equals("first release")) {
            text = text.replaceAll(",\\s*\"(answer|recipe)\": \"[^\"]*\"", "");
        }
        if (!rubric.equals("none")) {
            Run.save(course.resolve("rubric.json"), text);
        }
    }

    private static void deleteOutputs(Path section) throws IOException {
        for (Path puzzle : PuzzleFiles.list(section)) {
            Files.delete(SolutionFile.beside(puzzle));
        }
    }
}
