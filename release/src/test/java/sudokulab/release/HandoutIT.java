package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import sudokulab.grader.intake.archives.ZipBuilder;

/** The handout of an instructor's own small course: its jar, which is cut down, and its use as a template repository. */
@DisabledOnOs(OS.WINDOWS)
class HandoutIT {
    private static final String SOLVER = "src/main/java/sudokulab/csse413/Backtracking.java";

    private static Path home;
    private static Path course;
    private static Path handout;

    @TempDir
    Path temp;

    @BeforeAll
    static void post(@TempDir Path shared) throws Exception {
        home = Built.install(shared);
        keepOnlyTheTasksOfBacktracking();
        course = Built.smallAssignment(shared.resolve("own"));
        Files.writeString(course.resolve("README.md"), "# Ours\n\nRun puzzles/9x9/sudoku9Easy.txt first.\n");
        Files.writeString(course.resolve("INSTRUCTOR.md"), "The answers.\n");
        handout = shared.resolve("handout.zip");
        Terminal.in(shared)
                .run(home.resolve("sudokulab"), "handout", course, "--out", handout)
                .exits(0);
    }

    @Test
    void followsTheInstructorsOwnRubricAndPuzzles() throws Exception {
        Path project = Built.unzip(handout, temp).resolve("small");
        assertThat(project.resolve("README.md"))
                .content()
                .contains("| `9x9` | 7 |", "Run puzzles/9x9/sudoku9Medium.txt");
        assertThat(project.resolve("INSTRUCTOR.md")).doesNotExist();
        assertThat(Terminal.in(project).run("./sudokulab", "run").exits(1))
                .contains("Working on puzzles/9x9/sudoku9Medium.txt", "is not started");
        assertThat(Terminal.in(temp)
                        .run(
                                home.resolve("sudokulab"),
                                "handout",
                                course,
                                "--public",
                                course.resolve("hidden"),
                                "--out",
                                "leak.zip")
                        .exits(2))
                .contains("is also a hidden puzzle");
        assertThat(temp.resolve("leak.zip")).doesNotExist();
    }

    @Test
    void theJarHoldsTheVerySameJudgeAndNothingOfTheStaffs() throws Exception {
        Path project = Built.unzip(handout, temp).resolve("small");
        Map<String, String> whole = entries(home.resolve("lib/grader.jar"));
        Map<String, String> cut = entries(project.resolve("lib/grader.jar"));

        assertThat(whole.keySet().stream()
                        .filter(name -> name.matches(
                                "sudokulab/grader/(grading/judge/(?!package-info).*" + "|execution/.*(?<!\\.class))")))
                .isNotEmpty()
                .allMatch(cut::containsKey);
        assertThat(cut.keySet().stream().filter(name -> name.startsWith("sudokulab/")))
                .allMatch(name -> cut.get(name).equals(whole.get(name)));
        assertThat(cut.keySet())
                .noneMatch(name -> name.matches(".*(pdfbox|jgit|fastexcel|ReviewServer|commands/(grade|course)/).*"));
        // Only code that reads a PDF or a repository, or compiles and runs the tests, may refer to what is left out.
        Pattern named = Pattern.compile("(sudokulab|org|com|gg|picocli)/[\\w/$]+");
        cut.forEach((name, content) -> {
            if (name.matches("sudokulab/(?!grader/(intake/git|execution/child|grading/tasks)/).*\\.class")) {
                assertThat(named.matcher(withoutUnusedNames(content)).results().map(found -> found.group() + ".class"))
                        .as(name)
                        .noneMatch(used -> whole.containsKey(used) && !cut.containsKey(used));
            }
        });
        for (String command : List.of("grade", "reference")) {
            assertThat(Terminal.in(project)
                            .run("./sudokulab", command, "--help")
                            .exits(2))
                    .contains("\"" + command + "\" is not a command of this handout", "Commands for staff");
        }
    }

    @Test
    void packTakesAPdfEssayAndCheckOpensEveryKindOfFile() throws Exception {
        Path project = solved();
        Files.delete(project.resolve("essay.txt"));
        Built.savePdf(project.resolve("essay.pdf"));
        Terminal student = Terminal.in(project);
        assertThat(student.run("./sudokulab", "pack").exits(0))
                .contains("Score: 7 of 10", "essay.pdf is a PDF. Its words are counted when");

        Path odd = Files.createDirectory(temp.resolve("odd"));
        try (SevenZOutputFile archive =
                new SevenZOutputFile(odd.resolve("work.7z").toFile())) {
            archive.putArchiveEntry(archive.createArchiveEntry(project.resolve("name.txt"), "work.jar"));
            ZipBuilder jar = new ZipBuilder().add("META-INF/MANIFEST.MF", "Main-Class: sudokulab.csse413.Main\n");
            for (Path source : Built.files(project.resolve("src/main"))) {
                jar.add(project.relativize(source).toString(), Files.readAllBytes(source));
            }
            archive.write(jar.bytes(""));
            archive.closeArchiveEntry();
        }
        tar(odd, "xz", "name.txt", "José Müller".getBytes(StandardCharsets.ISO_8859_1));
        tar(odd, "bzip2", "essay.html", "<html><p>It &eacute;only searches.".getBytes(StandardCharsets.UTF_8));
        tar(odd, "gz", "essay.rtf", "{\\rtf1 It only searches.}".getBytes(StandardCharsets.UTF_8));
        Files.write(
                odd.resolve("essay.docx"),
                new ZipBuilder()
                        .add("[Content_Types].xml", "<Types/>")
                        .add(
                                "word/document.xml",
                                "<w:document xmlns:w='w'><w:p><w:t>It only searches.</w:t></w:p></w:document>")
                        .bytes(""));
        assertThat(student.run("./sudokulab", "check", odd, "--html").exits(0))
                .contains("Score: 7 of 10", "José Müller", "essay.docx is a Word document")
                .doesNotContain("damaged", "not supported");
        assertThat(project.resolve("check.html")).content().contains("Score: 7 of 10", "<style>");
    }

    @Test
    void theHostsCommandsWorkInAFreshCloneOfACommitMadeOnWindows() throws Exception {
        Path project = solved();
        Terminal.need(Terminal.in(temp).has("git"), "git");
        Files.writeString(project.resolve("essay.txt"), "It only searches.\r\n");
        Files.writeString(project.resolve("submission.zip"), "");
        Files.writeString(temp.resolve("ignored everywhere"), "*.jar\n");
        Terminal.in(project).run("sh", "-ec", """
                export GIT_CONFIG_GLOBAL=/dev/null
                chmod -x sudokulab
                git init -q -b main
                git -c core.autocrlf=true -c core.safecrlf=false -c core.excludesFile="../ignored everywhere" add -A
                git -c user.name=Student -c user.email=student@example.edu commit -qm Work
                git -c core.autocrlf=true clone -q . ../clone
                """).exits(0);
        Path clone = temp.resolve("clone");
        assertThat(clone.resolve("submission.zip")).doesNotExist();
        assertThat(clone.resolve("sudokulab.cmd")).content().contains("\r\n");
        assertThat(clone.resolve(".github/workflows/check.yml")).content().doesNotContain("apt-get");

        for (String job : List.of(".github/workflows/check.yml", ".gitlab-ci.yml")) {
            String command =
                    Files.readString(clone.resolve(job)).replaceFirst("(?s).* (sh sudokulab [^\r\n]*).*", "$1");
            Terminal.in(clone)
                    .run("env", "GITHUB_STEP_SUMMARY=../summary.md", "sh", "-c", command)
                    .exits(0);
        }
        assertThat(temp.resolve("summary.md")).content().contains("| `9x9` | 7 of 7 |");
        assertThat(clone.resolve("check.xml")).content().contains("failures=\"0\"", "name=\"9x9\"");
        assertThat(Terminal.in(clone).run("git", "status", "--porcelain").exits(0))
                .isEmpty();
    }

    /** {@code handout} proves each task of the installation's starter, and two are enough here. */
    private static void keepOnlyTheTasksOfBacktracking() throws IOException {
        Path tests = home.resolve("starter/labs/src/test");
        Path list = tests.resolve("resources/sudokulab/csse413/tasks.json");
        ObjectNode tasks = (ObjectNode) Built.json(list);
        tasks.withArray("tasks").removeIf(task -> !task.get("method").asText().startsWith("Backtracking."));
        tasks.withArray("solvers")
                .removeIf(solver -> !solver.get("class").asText().equals("Backtracking"));
        Files.writeString(list, tasks.toString());
        for (String other :
                List.of("Ac3Test", "HiddenSinglesTest", "DancingLinksTest", "StepCheckedAc3", "StepCheckedLinks")) {
            Files.delete(tests.resolve("java/sudokulab/csse413/" + other + ".java"));
        }
        PathUtils.deleteDirectory(home.resolve("testdata/hidden-tests"));
    }

    private Path solved() throws IOException {
        Path project = Built.unzip(handout, temp).resolve("small");
        Files.copy(
                Built.CHECKOUT.resolve("reference").resolve(SOLVER),
                project.resolve(SOLVER),
                StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(project.resolve("name.txt"), "Plain Backtracking\n");
        return project;
    }

    private static void tar(Path folder, String compression, String name, byte[] content) throws IOException {
        try (OutputStream file = Files.newOutputStream(folder.resolve("more.tar." + compression));
                TarArchiveOutputStream tar = new TarArchiveOutputStream(
                        new CompressorStreamFactory().createCompressorOutputStream(compression, file))) {
            TarArchiveEntry entry = new TarArchiveEntry(name);
            entry.setSize(content.length);
            tar.putArchiveEntry(entry);
            tar.write(content);
            tar.closeArchiveEntry();
        }
    }

    /** The compiler also names the class of a constant that it has copied in, which is never loaded. */
    private static String withoutUnusedNames(String classFile) {
        ClassWriter copy = new ClassWriter(0);
        new ClassReader(classFile.getBytes(StandardCharsets.ISO_8859_1)).accept(copy, ClassReader.SKIP_DEBUG);
        return new String(copy.toByteArray(), StandardCharsets.ISO_8859_1);
    }

    /** Each file's bytes, one to a character. */
    private static Map<String, String> entries(Path jar) throws IOException {
        Map<String, String> entries = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(entry -> !entry.isDirectory()).toList()) {
                entries.put(
                        entry.getName(),
                        new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1));
            }
        }
        return entries;
    }
}
