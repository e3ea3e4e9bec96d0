package sudokulab.grader.commands.student;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Languages;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Failures;
import sudokulab.formats.files.Scratch;
import sudokulab.kit.BadFile;
import sudokulab.kit.SolutionFile;

/** A student's folder, laid out as the handout is, and which of its files are handed in. */
public record Project(Path folder) {
    public static final String RUBRIC = "rubric.json";
    public static final String PUZZLES = "puzzles";
    public static final String ZIP = "submission.zip";

    /** Not feedback.html, which may be the student's real grade. */
    public static final String CHECK_PAGE = "check.html";

    /** Where a file goes that is replaced. The grader ignores a folder of this name, should it be handed in. */
    public static final String HISTORY = ".history";

    private static final int MAX_DEPTH = 20;
    private static final Pattern NEVER =
            Pattern.compile("target|out|bin|build|src/test|(.*/)?(\\..*|__MACOSX|venv|site-packages)");

    /** What the handout's .gitignore names, and the course's own jars. */
    private static final Pattern NOT_COMMITTED = Pattern.compile("target|out|bin|build|submission\\.zip"
            + "|(check|watch)\\.(html|xml)|lib/(grader|tasks)\\.jar|.*\\.class|(.*/)?(\\..*|venv|site-packages)");

    private static final Pattern SOURCE = Pattern.compile("src/.*|[^/]*");

    /** Wider than the two right names, so that the grader's own words tell of essay.docx or name.txt.txt. */
    private static final Pattern PAPERWORK =
            Pattern.compile("(?i)[^/]*(name|essay)[^/]*\\.(txt|text|md|rtf|docx?|odt|pdf|pages)|name|essay");

    /** The project that holds this path, else the working folder, else the grader's jar. */
    public static Optional<Project> find(Optional<Path> path) {
        return path.flatMap(Project::around).or(() -> around(Path.of(""))).or(() -> around(Home.code()));
    }

    /** The project whose very folder this is. */
    static Optional<Project> at(Path work) {
        return around(work).filter(project -> project.folder.equals(work));
    }

    private static Optional<Project> around(Path path) {
        for (Path folder = path.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(RUBRIC)) && Files.isDirectory(folder.resolve(PUZZLES))) {
                return Optional.of(new Project(folder));
            }
        }
        return Optional.empty();
    }

    /** The rubric and the starter that came with it. */
    public Assignment assignment() throws IOException {
        return Assignment.open(folder.resolve(RUBRIC).toString());
    }

    /** The public puzzles that came with it, if they are as they came. */
    public TestData puzzles(Rubric rubric) throws IOException {
        try {
            return TestData.read(folder.resolve(PUZZLES), rubric, false);
        } catch (BadFile | NoSuchFileException damaged) {
            throw new BadFile(
                    "The public puzzles are not as they were handed out",
                    Failures.explain(damaged) + "\nTake the folder " + PUZZLES + " from the handout's zip again."
                            + " Give puzzles of your own other names.");
        }
    }

    /** The sources that are handed in, in every language that is allowed. */
    List<String> code(Languages languages) throws IOException {
        return files().stream()
                .filter(name -> isCode(name, languages) && SOURCE.matcher(name).matches())
                .toList();
    }

    /** The sources that stand anywhere else, such as a copy from last week. */
    List<String> strays(Languages languages) throws IOException {
        return files().stream()
                .filter(name ->
                        isCode(name, languages) && !SOURCE.matcher(name).matches() && !name.startsWith(PUZZLES + "/"))
                .toList();
    }

    /** The scripts that would be handed in, were their language allowed. */
    List<String> notAllowed(Languages languages) throws IOException {
        Languages all = new Languages(List.of(Language.values()), Map.of());
        return code(all).stream().filter(name -> !isCode(name, languages)).toList();
    }

    private static boolean isCode(String name, Languages languages) {
        return name.endsWith(".java")
                || Language.ofFile(name)
                        .filter(own -> own != Language.JAVA && languages.allows(own))
                        .isPresent();
    }

    /** Where the student's program, too, writes its answer to a public puzzle. */
    Path solutionFile(TestCase test) {
        return folder.resolve(PUZZLES).resolve(test.section()).resolve(test.name() + SolutionFile.ENDING);
    }

    /** The sources, the paperwork, and the solution files that there are for these puzzles. */
    List<String> handedIn(Languages languages, List<TestCase> answered) throws IOException {
        List<String> code = code(languages);
        List<String> solutions =
                answered.stream().map(test -> name(solutionFile(test))).toList();
        return files().stream()
                .filter(PAPERWORK.asMatchPredicate().or(code::contains).or(solutions::contains))
                .toList();
    }

    /** Is it in a git working copy, and so perhaps handed in by a push? */
    boolean inRepository() {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .anyMatch(above -> Files.exists(above.resolve(".git")));
    }

    /** The files that a grading would find if all were committed. It follows no link. */
    List<String> committable() throws IOException {
        return files(NOT_COMMITTED, Set.of());
    }

    /** Writes a page into the project that this work belongs to, else into the working folder, and returns its place. */
    static Path writePage(Path work, String name, String html) throws IOException {
        Path folder =
                find(Optional.of(work)).map(Project::folder).orElse(Path.of("").toAbsolutePath());
        Path page = folder.resolve(name);
        refuseLinks(folder, page);
        AtomicFiles.write(page, html);
        return page;
    }

    /** Staff may check a folder that a student made, and must not be led to write outside it. */
    static void refuseLinks(Path folder, Path file) throws BadFile {
        for (Path step = file; step != null && !step.equals(folder); step = step.getParent()) {
            if (Files.isSymbolicLink(step)) {
                throw new BadFile(step, "this is a link, and nothing is written through one. Remove it.");
            }
        }
    }

    String name(Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private List<String> files() throws IOException {
        return files(NEVER, Set.of(FileVisitOption.FOLLOW_LINKS));
    }

    private List<String> files(Pattern leftOut, Set<FileVisitOption> links) throws IOException {
        List<String> names = new ArrayList<>();
        // The project itself may be reached through a link.
        Project real = new Project(folder.toRealPath());
        Files.walkFileTree(real.folder, links, MAX_DEPTH, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return leftOut.matcher(real.name(inner)).matches()
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // Word keeps a locked ~$essay.docx beside an open document.
                if (attributes.isRegularFile()
                        && !leftOut.matcher(real.name(file)).matches()
                        && !real.name(file).startsWith("~$")) {
                    names.add(real.name(file));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (real.name(file).startsWith("src") && !Files.isSymbolicLink(file)) {
                    throw failure;
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return names.stream().sorted().toList();
    }

    /** Copies some of its files into an empty folder, and returns that folder. */
    Path copy(List<String> files, Scratch empty) throws IOException {
        for (String name : files) {
            Path copy = empty.path().resolve(name);
            Files.createDirectories(copy.resolveSibling(""));
            Files.copy(folder().resolve(name), copy);
        }
        return empty.path();
    }
}
