package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.kit.BadFile;

/** The easy lab for students who have MATLAB or Octave, and nothing else. */
record MatlabHandout(Assignment assignment, TestData publicData) {
    private static final String EXAMPLE = "puzzles/easy/easy1.txt";
    private static final int SIZE = 9;

    /** Writes the zip, telling {@code warn} of faults that leave it usable. It unpacks into one folder. */
    void write(Path file, Consumer<String> warn) throws IOException {
        Rubric rubric = assignment.rubric();
        Map<String, String> starter = assignment.starter().matlab();
        if (starter.isEmpty()) {
            throw new BadFile(
                    assignment.rubricFile(),
                    "only the easy lab has a starter in MATLAB. Leave out --language. To let students hand in MATLAB"
                            + " all the same, add \"matlab\" to \"languages\" here.");
        }
        Handout common = new Handout(assignment, publicData);
        ZipBuilder zip = common.begin();
        String example = common.examples().get(0);
        starter.forEach((name, text) -> zip.add(name, text.replace(EXAMPLE, example)));
        addPuzzles(zip);
        zip.add("LICENSE", Files.readAllBytes(Home.require().folder().resolve("LICENSE")));
        common.text(Language.MATLAB).addTo(zip, warn);
        zip.write(file, rubric.id() + "/");
        warnOfRubric(warn);
    }

    /** The self-test is told only how many blanks each answer has, which gives no answer away. */
    private void addPuzzles(ZipBuilder zip) {
        StringBuilder blanks = new StringBuilder(
                "For selfTest: the blanks that elimination leaves, or minus one for a contradiction.\n");
        for (TestCase test : publicData.cases()) {
            zip.add("puzzles/" + test.file(), PuzzleFiles.courseFormat(test.puzzle()));
            int left = test.expected() instanceof Expected.Stuck stuck
                    ? stuck.board().blanks()
                    : test.expected() instanceof Expected.Unsolvable ? -1 : 0;
            if (test.puzzle().size() == SIZE && isElimination(test.section())) {
                blanks.append(left + " " + test.file() + "\n");
            }
        }
        zip.add("puzzles/blanks.txt", blanks.toString());
    }

    private boolean isElimination(String id) {
        return assignment.rubric().puzzleSections().stream()
                .filter(section -> section.id().equals(id))
                .allMatch(section -> section.answer().stream().allMatch(Section.Answer.ELIMINATION::equals));
    }

    private void warnOfRubric(Consumer<String> warn) throws BadFile {
        Rubric rubric = assignment.rubric();
        if (!rubric.languages().allows(Language.MATLAB)) {
            boolean bundled = assignment.folder().startsWith(Home.require().assignments());
            warn.accept("The rubric does not allow MATLAB, so you would have to accept each hand-in's score in review."
                    + " To have them graded outright, "
                    + (bundled
                            ? "make your own course with \"sudokulab new DIR --from " + rubric.id() + "\", and add"
                                    + " \"languages\": [\"java\", \"matlab\"] to its rubric.json."
                            : "put \"languages\": [\"java\", \"matlab\"] in " + assignment.rubricFile() + "."));
        }
        if (rubric.sections().stream().anyMatch(Section.Tasks.class::isInstance)) {
            warn.accept("The rubric gives points for the tasks' tests, which the grader runs only on Java. For MATLAB,"
                    + " use a course without a \"tasks\" section.");
        }
    }
}
