package sudokulab.formats.assignment;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import sudokulab.kit.BadFile;

/**
 * A rubric, and the way to all else that belongs to it: puzzles, starter, solution and hidden tests. A course keeps
 * these beside its rubric. A bundled assignment has them in the installation, and so has a course of format 1, which
 * holds puzzles but no code. Nothing is cached: each call reads the files as they are now.
 */
public record Assignment(Path rubricFile, Rubric rubric) {
    /** Where a handout has the starter as it was given, with its tests compiled. */
    public static final String TASKS_JAR = "lib/tasks.jar";

    /** The solution's folder in a course. */
    public static final String SOLUTION = "solution";

    /** The folder in {@code hidden} that holds the hidden tests of the tasks. */
    public static final String HIDDEN_TESTS = "tasks";

    /** Opens a bundled assignment by its id, or an instructor's own by its folder or rubric file. */
    public static Assignment open(String idOrPath) throws IOException {
        Path path = Path.of(idOrPath);
        Path file = Files.isRegularFile(path) ? path : path.resolve(RubricFile.NAME);
        // A bare id means the bundled assignment, even where a folder of submissions happens to bear its name.
        if (idOrPath.matches("\\w[\\w-]*")) {
            Path bundled = Home.find().map(Home::assignments).orElse(path);
            if (Files.isDirectory(bundled.resolve(idOrPath))) {
                file = bundled.resolve(idOrPath).resolve(RubricFile.NAME);
            } else if (!Files.exists(path)) {
                throw new BadFile(idOrPath, "no such assignment. Name " + ids() + "or a folder with a rubric.json.");
            }
        }
        return new Assignment(file.toAbsolutePath().normalize(), RubricFile.read(file));
    }

    /** The folder that holds the rubric and the handout. */
    public Path folder() {
        return rubricFile.resolveSibling("");
    }

    /** The puzzles that grades rest on: those given, else {@code hidden} beside the rubric, else the bundled ones. */
    public TestData hiddenData(Optional<Path> given) throws IOException {
        return TestData.read(dataFolder(given, "hidden"), rubric, true);
    }

    /** The puzzles that students have, found in the same way. */
    public TestData publicData(Optional<Path> given) throws IOException {
        return TestData.read(dataFolder(given, "public"), rubric, false);
    }

    /** The hidden puzzles so far. The set may be unfinished, with sections or answers missing. */
    public PuzzleSet hiddenPuzzles() throws IOException {
        Path folder = dataFolder(Optional.empty(), "hidden");
        return PuzzleSet.in(rubric.puzzleSections().stream()
                .map(section -> folder.resolve(section.id()))
                .toList());
    }

    /** Does it bring hidden puzzles of its own, and not rely on the bundled ones, which anyone can download? */
    public boolean hasHiddenPuzzles() {
        return Files.isDirectory(folder().resolve("hidden"));
    }

    /** The code that students are given. */
    public Starter starter() throws IOException {
        return publicCode().starter();
    }

    /** The code for a student's own check. */
    public AssignmentCode publicCode() throws IOException {
        Path jar = folder().resolve(TASKS_JAR);
        // A handout that was unpacked into its own course must not take the place of the starter.
        if (Files.isRegularFile(jar) && !Files.exists(folder().resolve(Seeds.FILE))) {
            try (FileSystem inside = FileSystems.newFileSystem(jar)) {
                if (Files.isDirectory(inside.getPath(Starter.FOLDER))) {
                    Starter starter = Starter.in(inside.getPath(Starter.FOLDER), rubric.starterPackage());
                    return AssignmentCode.of(starter, jar);
                }
            } catch (ZipException damaged) {
                throw new BadFile(jar, "this file is damaged. Take it from the handout's zip again.");
            }
        }
        return AssignmentCode.of(
                hasOwnCode()
                        ? Starter.in(folder().resolve(Starter.FOLDER), rubric.starterPackage())
                        : Starter.bundled(rubric.starterPackage()));
    }

    /** The code for grading on these puzzles. It holds secrets only if they are hidden and points rest on tasks. */
    public AssignmentCode codeFor(TestData graded) throws IOException {
        AssignmentCode open = publicCode();
        return rubric.countsTasks() && graded.cases().stream().anyMatch(TestCase::hidden)
                ? new AssignmentCode(
                        open.starter(), open.compiledTests(), solution(), hiddenTests(graded.folder()), !hasOwnCode())
                : open;
    }

    /** All of the code, whatever the rubric counts. */
    public AssignmentCode wholeCode() throws IOException {
        return new AssignmentCode(
                starter(), Optional.empty(), solution(), hiddenTests(folder().resolve("hidden")), !hasOwnCode());
    }

    /** The Java files that take the place of the starter's stubs, by their paths in a source tree. */
    public Map<String, String> solution() throws IOException {
        Optional<Home> home = Home.find();
        if (hasOwnCode() || home.isEmpty()) {
            return SourceTree.java(folder().resolve(SOLUTION).resolve(Starter.SOURCES));
        }
        Map<String, String> files =
                SourceTree.java(home.get().folder().resolve("reference/" + Starter.SOURCES), rubric.starterPackage());
        files.entrySet().removeAll(starter().sources().entrySet());
        return files;
    }

    /** The course's hidden tests hold for any set of puzzles, such as a resit's. A set may add to them or replace some. */
    private Map<String, String> hiddenTests(Path hiddenSet) throws IOException {
        Map<String, String> tests = SourceTree.java(folder().resolve("hidden").resolve(HIDDEN_TESTS));
        tests.putAll(SourceTree.java(hiddenSet.resolve(HIDDEN_TESTS)));
        Optional<Home> home = Home.find();
        return tests.isEmpty() && home.isPresent() && !hasOwnCode()
                ? SourceTree.java(home.get()
                        .folder()
                        .resolve("testdata/hidden-tests/"
                                + rubric.starterPackage().replace('.', '/')))
                : tests;
    }

    /** A course that has lost half of its code is refused, since the bundled code would grade it otherwise. */
    private boolean hasOwnCode() throws BadFile {
        Path starter = folder().resolve(Starter.FOLDER).resolve(Starter.SOURCES);
        Path solution = folder().resolve(SOLUTION).resolve(Starter.SOURCES);
        if (Files.isDirectory(starter) != Files.isDirectory(solution)) {
            throw new BadFile(
                    Files.isDirectory(starter) ? solution : starter,
                    "this folder is missing. A course needs both its starter and its solution. Restore it.");
        }
        return Files.isDirectory(starter);
    }

    private Path dataFolder(Optional<Path> given, String kind) throws BadFile {
        if (given.isPresent()) {
            Path inside = given.get().resolve(rubric.id());
            // The id may also be a section's name, and then its folder is that section and not the set.
            boolean isSection =
                    rubric.sections().stream().anyMatch(section -> section.id().equals(rubric.id()))
                            && !Files.isDirectory(inside.resolve(
                                    rubric.puzzleSections().get(0).id()));
            return Files.isDirectory(inside) && !isSection ? inside : given.get();
        }
        Path beside = folder().resolve(kind);
        return Files.isDirectory(beside)
                ? beside
                : Home.require().folder().resolve("testdata").resolve(kind).resolve(rubric.id());
    }

    private static String ids() throws IOException {
        try (Stream<Path> folders = Files.list(Home.require().assignments())) {
            List<String> ids =
                    folders.map(folder -> folder.getFileName() + ", ").sorted().toList();
            return String.join("", ids);
        }
    }
}
