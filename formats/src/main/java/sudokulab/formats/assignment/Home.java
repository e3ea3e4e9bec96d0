package sudokulab.formats.assignment;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import sudokulab.kit.BadFile;

/** The folder that holds the assignments, the starter and the test data: a clone, or an unpacked release. */
public record Home(Path folder) {
    private static final String GRADER = "sudokulab.grader.commands.Main";

    /** The jar, or folder of classes, that the grader runs from. In reference.jar, it is that jar. */
    public static Path code() {
        return codeOf(program());
    }

    /** The jar, or folder of classes, that a class was loaded from. */
    public static Path codeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException("The JDK gave a malformed place for the grader's code.", impossible);
        }
    }

    /** Before they are packed into one jar, this class and the grader's own are in different folders. */
    private static Class<?> program() {
        try {
            return Class.forName(GRADER, false, Home.class.getClassLoader());
        } catch (ClassNotFoundException notTheGrader) {
            return Home.class;
        }
    }

    /** The home that the grader's code stands in. A jar that was copied out on its own has none. */
    public static Optional<Home> find() {
        for (Path folder = code(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("assignments")) && Files.isDirectory(folder.resolve("testdata"))) {
                return Optional.of(new Home(folder));
            }
        }
        return Optional.empty();
    }

    /** The home, for a job that cannot do without. */
    public static Home require() throws BadFile {
        return find().orElseThrow(() -> new BadFile(
                code(),
                "there are no assignments and testdata folders above this jar. Run it from where sudokulab is"
                        + " installed, or name folders with --assignment, --hidden and --public."));
    }

    /** The folder of the bundled assignments, each under its id. */
    public Path assignments() {
        return folder.resolve("assignments");
    }

    /** The folder of the easy lab's starter in MATLAB. No other assignment has one. */
    public Path matlabStarter() {
        return folder.resolve("starter/labs/src/main/matlab/easylab");
    }
}
