package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import sudokulab.kit.SolutionFile;

/** What the build made, and the ways in which the tests take it out of the checkout. */
final class Built {
    static final Path CHECKOUT = Path.of(System.getProperty("repository.root"));
    static final String VERSION = System.getProperty("release.version");

    private static final String SMALL_RUBRIC = """
            { "format": 1, "id": "small", "title": "Small", "starterPackage": "sudokulab.csse413", "strict": true,
              "limits": { "stackMegabytes": 64, "tasks": 256, "fileMegabytes": 32, "outputMegabytes": 128, "timeoutsInARow": 3 },
              "sections": [
                { "id": "9x9", "kind": "puzzles", "points": 7, "size": 9, "seconds": 10, "heapMegabytes": 512 },
                { "id": "essay", "kind": "essay", "points": 3, "minWords": 2, "maxWords": 9, "automatic": false },
                { "id": "16x16", "kind": "puzzles", "points": 2, "size": 16, "seconds": 10, "heapMegabytes": 512,
                  "extraCredit": true, "allOrNothing": true, "needs": { "section": "9x9", "share": 1 } } ] }
            """;

    private Built() {}

    /** Unpacks the release archive under a path with a space and an accent, and returns its folder. */
    static Path install(Path temp) throws IOException {
        Path zip = CHECKOUT.resolve("release/target/sudokulab-" + VERSION + ".zip");
        return unzip(zip, open(temp).resolve("l'été (2) here")).resolve("sudokulab-" + VERSION);
    }

    /** Lets any user into a folder. */
    static Path open(Path folder) throws IOException {
        return Files.setPosixFilePermissions(
                Files.createDirectories(folder), PosixFilePermissions.fromString("rwxrwxrwx"));
    }

    /** As unzip does it: a file is executable if the archive says so. */
    static Path unzip(Path archive, Path into) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Path file = into.resolve(entry.getName());
                Files.createDirectories(entry.isDirectory() ? file : file.getParent());
                if (!entry.isDirectory()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        Files.copy(in, file);
                    }
                    file.toFile().setExecutable((entry.getUnixMode() & 0111) == 0111, false);
                }
            }
        }
        return into;
    }

    /**
     * An assignment of 7 points for one 9x9 puzzle, 3 for an essay and 2 extra for one 16x16. It is strict, so the
     * paths that a program opens are not redirected into its folder, and only the isolation stops them.
     */
    static Path smallAssignment(Path folder) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("rubric.json"), SMALL_RUBRIC);
        for (String name : List.of("public/9x9/sudoku9Medium", "hidden/9x9/sudoku9A", "hidden/16x16/sudoku16A")) {
            for (String ending : List.of(".txt", "Solution.txt")) {
                Path copy = folder.resolve(name + ending);
                Files.createDirectories(copy.getParent());
                Files.copy(CHECKOUT.resolve("testdata/" + name.replaceFirst("/", "/csse413/") + ending), copy);
            }
        }
        return folder;
    }

    /** Leaves the first puzzle of each section of these sets, since every puzzle costs each program a JVM. */
    static void keepOnePuzzleASection(Path... sets) throws IOException {
        Set<Path> sections = new HashSet<>();
        for (Path set : sets) {
            for (Path file : files(set)) {
                Path answer = SolutionFile.beside(file);
                if (Files.exists(answer) && !sections.add(file.getParent())) {
                    Files.delete(file);
                    Files.delete(answer);
                }
            }
        }
    }

    /** Takes the large boards out of an assignment, and returns its rubric's file. */
    static Path dropExtraCredit(Path assignment) throws IOException {
        Path file = assignment.resolve("rubric.json");
        JsonNode rubric = json(file);
        ((ObjectNode) rubric).withArray("sections").removeIf(section -> section.has("extraCredit"));
        return Files.writeString(file, rubric.toString());
    }

    /** An essay of 70 words. */
    static void savePdf(Path file) throws IOException {
        PathUtils.createParentDirectories(file);
        try (PDDocument pdf = new PDDocument()) {
            pdf.addPage(new PDPage());
            try (PDPageContentStream page = new PDPageContentStream(pdf, pdf.getPage(0))) {
                page.beginText();
                page.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 2);
                page.newLineAtOffset(70, 700);
                page.showText("Arc consistency prunes the search. ".repeat(14));
                page.endText();
            }
            pdf.save(file.toFile());
        }
    }

    /** The lines of a page's code blocks in one language. */
    static List<String> codeLines(Path page, String language) throws IOException {
        List<String> lines = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
        assertThat(lines).isNotEmpty();
        return lines;
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static JsonNode json(Path file) throws IOException {
        return new ObjectMapper().readTree(Files.readString(file));
    }
}
