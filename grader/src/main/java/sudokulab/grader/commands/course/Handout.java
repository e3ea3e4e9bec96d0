package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.commands.student.Project;
import sudokulab.grader.commands.student.StudentTools;
import sudokulab.grader.grading.tasks.CourseTasks;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/** The students' project for one assignment. Every file in it is named here: no folder is copied whole. */
public record Handout(Home home, Assignment assignment, TestData publicData) {
    static final String README = "README.md";
    private static final long MAX_MEGABYTES = 15;
    private static final Pattern EXAMPLE = Pattern.compile("\"(" + Project.PUZZLES + "/[^\"]+\\.txt)\"");

    /**
     * Proves the course, and writes the zip. It unpacks into one folder, named after the assignment.
     *
     * @param warn is told of faults that leave the handout usable, such as a link to nothing
     */
    public void write(Path file, Consumer<String> warn) throws IOException, InterruptedException {
        refuseHiddenPuzzles();
        Rubric rubric = assignment.rubric();
        ZipBuilder zip = new ZipBuilder();
        String markdown = addCode(zip);
        assignment.starter().tests().forEach((name, text) -> zip.add(Starter.TESTS + name, text));
        zip.add("pom.xml", CourseCode.pom("pom.xml", rubric.id()));
        // Empty, since any words in them might be graded as a name or an essay.
        zip.add("name.txt", "");
        rubric.essay().ifPresent(essay -> zip.add("essay.txt", ""));
        zip.add(Project.RUBRIC, Files.readAllBytes(assignment.rubricFile()));
        Materials.addPuzzles(zip, Project.PUZZLES + "/", publicData);
        StudentTools.addTo(zip, home, rubric, publicData);
        new HandoutText(textFolder().resolve(README), markdown).addTo(zip, warn);
        AssignmentCode code = assignment.wholeCode();
        CourseProof proof = new CourseProof(assignment, code);
        proof.leaksNothingInto(zip);
        try (Scratch scratch = Scratch.create()) {
            CourseTasks tasks = new CourseTasks(rubric, code, scratch);
            Path tests = tasks.publicJar();
            tasks.prove();
            proof.solutionEarnsFullMarks(tests, puzzlesToProveOn(warn), scratch);
            zip.add(Assignment.TASKS_JAR, Files.readAllBytes(tests));
        }
        zip.write(file, rubric.id() + "/");
        if (Files.size(file) > MAX_MEGABYTES * 1_000_000) {
            warn.accept(file + " is over " + MAX_MEGABYTES + " MB, which an LMS may refuse. Use smaller pictures.");
        }
    }

    /** The handout's text, with the points and limits filled in. */
    String text() throws IOException {
        String text = TextFile.read(textFolder().resolve(README), 1).replace("\r\n", "\n");
        return new RubricBlock(assignment.rubric(), publicData, Language.JAVA).fill(text);
    }

    /** Adds the starter, and returns the text that goes with it. */
    private String addCode(ZipBuilder zip) throws IOException {
        Map<String, String> sources = new TreeMap<>(assignment.starter().sources());
        String mainFile = assignment.rubric().starterPackage().replace('.', '/') + "/Main.java";
        String main = sources.get(mainFile);
        if (main == null) {
            throw new BadFile(
                    assignment.rubricFile(),
                    "\"starterPackage\" names a package with no " + mainFile + " in the starter.");
        }
        String text = text();
        // The Run button and the handout's first command must work with any public set.
        Matcher example = EXAMPLE.matcher(main);
        if (example.find() && !examples().contains(example.group(1))) {
            sources.put(mainFile, main.replace(example.group(1), examples().get(0)));
            text = text.replace(example.group(1), examples().get(0));
        }
        sources.forEach((name, source) -> zip.add("src/main/java/" + name, source));
        return text;
    }

    /** A handout may be posted before the hidden set is finished. */
    private TestData puzzlesToProveOn(Consumer<String> warn) throws IOException {
        try {
            return assignment.hiddenData(Optional.empty());
        } catch (BadFile unfinished) {
            warn.accept("The solution was tried only on the public puzzles. " + unfinished.getMessage());
            return publicData;
        }
    }

    private List<String> examples() {
        return publicData.cases().stream()
                .filter(test -> test.expected() instanceof Expected.Solvable)
                .map(test -> Project.PUZZLES + "/" + test.section() + "/" + test.name() + ".txt")
                .toList();
    }

    /** An instructor who changed only the rubric still gets the bundled handout of the same id. */
    Path textFolder() throws BadFile {
        Path bundled =
                home.folder().resolve("assignments").resolve(assignment.rubric().id());
        for (Path folder : List.of(assignment.folder(), bundled)) {
            if (Files.isRegularFile(folder.resolve(README))) {
                return folder;
            }
        }
        throw new BadFile(assignment.folder().resolve(README), "this is the handout's text, and it is missing.");
    }

    void refuseHiddenPuzzles() throws IOException {
        List<TestCase> shared = assignment.hiddenPuzzles().sharedWith(publicData);
        if (!shared.isEmpty()) {
            throw new BadFile(
                    publicData.folder().resolve(shared.get(0).section()),
                    shared.get(0).name() + " is also a hidden puzzle, so no handout was made. Check --public.");
        }
    }
}
