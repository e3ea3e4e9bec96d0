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
import sudokulab.formats.assignment.AnswerKey;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.commands.student.Project;
import sudokulab.grader.grading.tasks.CourseTasks;
import sudokulab.grader.intake.CourseLabel;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/** The students' project for one assignment. Every file in it is named here: no folder is copied whole. */
record Handout(Assignment assignment, TestData publicData) {
    private static final long MAX_MEGABYTES = 15;
    private static final Pattern EXAMPLE = Pattern.compile("\"(" + Project.PUZZLES + "/[^\"]+\\.txt)\"");

    /** The step of the workflow that a course in Java alone does without. */
    private static final String INTERPRETER_STEP = " +- name: Install.*\n(?: {8}.*\n)+";

    /**
     * Proves the course, and writes the zip. It unpacks into one folder, named after the assignment.
     *
     * @param warn is told of faults that leave the handout usable, such as a link to nothing
     */
    void write(Path file, Consumer<String> warn) throws IOException, InterruptedException {
        Rubric rubric = assignment.rubric();
        ZipBuilder zip = begin();
        HandoutText text = addCode(zip);
        assignment.starter().tests().forEach((name, test) -> zip.add(Starter.TESTS + name, test));
        zip.add("pom.xml", CourseCode.pom("pom.xml", rubric.id()));
        zip.add(Project.RUBRIC, Files.readAllBytes(assignment.rubricFile()));
        Materials.addPuzzles(zip, Project.PUZZLES + "/", publicData);
        zip.add(Project.PUZZLES + "/" + AnswerKey.FINGERPRINTS, AnswerKey.fingerprints(publicData));
        zip.add(CourseLabel.FILE, Json.text(CourseLabel.of(rubric, publicData)));
        addTools(zip);
        text.addTo(zip, warn);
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

    /** What a handout in any language starts from. Refuses a public puzzle that is also hidden. */
    ZipBuilder begin() throws IOException {
        List<TestCase> shared = assignment.hiddenPuzzles().sharedWith(publicData);
        if (!shared.isEmpty()) {
            throw new BadFile(
                    publicData.folder().resolve(shared.get(0).section()),
                    shared.get(0).name() + " is also a hidden puzzle, so no handout was made. Check --public.");
        }
        // Empty, since any words in them might be graded as a name or an essay.
        ZipBuilder zip = new ZipBuilder().add("name.txt", "");
        assignment.rubric().essay().ifPresent(essay -> zip.add("essay.txt", ""));
        return zip;
    }

    /** The text for the starter in this language, with the points and limits filled in. */
    HandoutText text(Language language) throws IOException {
        return HandoutText.of(assignment, new RubricBlock(assignment.rubric(), publicData, language));
    }

    /** The paths of the puzzles that can serve as a first example. */
    List<String> examples() {
        return publicData.cases().stream()
                .filter(test -> test.expected() instanceof Expected.Solvable)
                .map(test -> Project.PUZZLES + "/" + test.file())
                .toList();
    }

    /** Adds the grader, its launchers, and the files for git and its hosts. */
    private void addTools(ZipBuilder zip) throws IOException {
        Path home = Home.require().folder();
        zip.add("lib/grader.jar", StudentJar.cutFrom(Materials.graderJar()));
        zip.add("lib/LICENSE", Files.readAllBytes(home.resolve("LICENSE")));
        zip.addScript("sudokulab", TextFile.read(home.resolve("sudokulab"), 1));
        zip.add("sudokulab.cmd", TextFile.read(home.resolve("sudokulab.cmd"), 1).replace("\n", "\r\n"));

        zip.add(".gitignore", Materials.resource(Handout.class, "gitignore"));
        zip.add(".gitattributes", Materials.resource(Handout.class, "gitattributes"));
        zip.add(".gitlab-ci.yml", Materials.resource(Handout.class, "gitlab.yml"));
        String workflow = Materials.resource(Handout.class, "github.yml");
        zip.add(
                ".github/workflows/check.yml",
                assignment.rubric().languages().allowsScripts() ? workflow : workflow.replaceAll(INTERPRETER_STEP, ""));
    }

    /** Adds the starter, and returns the text that goes with it. */
    private HandoutText addCode(ZipBuilder zip) throws IOException {
        Map<String, String> sources = new TreeMap<>(assignment.starter().sources());
        String mainFile = assignment.rubric().starterPackage().replace('.', '/') + "/Main.java";
        String main = sources.get(mainFile);
        if (main == null) {
            throw new BadFile(
                    assignment.rubricFile(),
                    "\"starterPackage\" names a package with no " + mainFile + " in the starter.");
        }
        HandoutText text = text(Language.JAVA);
        // The Run button and the handout's first command must work with any public set.
        Matcher example = EXAMPLE.matcher(main);
        if (example.find() && !examples().contains(example.group(1))) {
            sources.put(mainFile, main.replace(example.group(1), examples().get(0)));
            text = new HandoutText(
                    text.file(),
                    text.markdown().replace(example.group(1), examples().get(0)));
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
}
