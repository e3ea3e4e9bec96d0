package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.AnswerKey;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.kit.BadFile;

/** The files of an installation that are copied into a handout or an autograder. */
public final class Materials {
    private Materials() {}

    /** The grader.jar that is running. */
    public static Path graderJar() throws BadFile {
        if (!Files.isRegularFile(Home.code())) {
            throw new BadFile(Home.code(), "this is not grader.jar, which the zip must hold. Use the launcher.");
        }
        return Home.code();
    }

    /** Adds a set's puzzles in the course's format, with the key that stands in for their solution files. */
    public static ZipBuilder addPuzzles(ZipBuilder zip, String prefix, TestData data) throws IOException {
        for (TestCase test : data.cases()) {
            zip.add(prefix + test.file(), PuzzleFiles.courseFormat(test.puzzle()));
        }
        return zip.add(prefix + AnswerKey.NAME, AnswerKey.text(data));
    }

    /** A text that is bundled beside a class. */
    public static String resource(Class<?> beside, String name) throws IOException {
        String path = "/" + beside.getPackageName().replace('.', '/') + "/" + name;
        return IOUtils.resourceToString(path, StandardCharsets.UTF_8);
    }
}
