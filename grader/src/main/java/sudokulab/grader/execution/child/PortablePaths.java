package sudokulab.grader.execution.child;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * Stands between a program and the files that it opens, for one that does not keep the file contract. Every path,
 * even {@code C:\Users\...}, is moved into the run's folder; a missing file that it reads becomes the puzzle; a
 * missing folder that it writes to is made. Each such event is logged, so that the grader can say what it did.
 *
 * <p>Each hook takes a String, File or Path and returns the same type.
 */
public final class PortablePaths {
    /** The system property that names the puzzle's file. */
    public static final String PUZZLE = "sudokulab.puzzle";

    /** The log in the run's folder. A line is an event, the path asked for and the path used, between tabs. */
    public static final String LOG = ".paths";

    /** It opened the puzzle where the contract puts it. */
    public static final String READ = "read";

    /** It looked for the puzzle somewhere else. */
    public static final String SUPPLIED = "supplied";

    /** It wrote to a place that would not have been there. */
    public static final String MOVED = "moved";

    private static final String HOME = System.getProperty("user.dir");
    private static final String PUZZLE_FILE = System.getProperty(PUZZLE, "");
    private static final int MAX_EVENTS = 100;
    private static final int MAX_PLACEHOLDER_BYTES = 200;
    private static final Set<String> LOGGED = new HashSet<>();

    private PortablePaths() {}

    /** Before a file is opened to read. */
    public static synchronized Object reading(Object path) throws IOException {
        String asked = path.toString();
        File file = inside(asked);
        if (!file.exists()) {
            Files.copy(Path.of(PUZZLE_FILE), withFolder(file).toPath());
            log(SUPPLIED, asked, file);
        } else if (file.getPath().equals(PUZZLE_FILE)) {
            log(sameFile(asked, file) ? READ : SUPPLIED, asked, file);
        }
        return like(path, file);
    }

    /** Before a file is opened to write. */
    public static synchronized Object writing(Object path) throws IOException {
        String asked = path.toString();
        File file = inside(asked);
        if (file.isFile() && file.length() > 0 && file.length() <= MAX_PLACEHOLDER_BYTES) {
            log("overwrote", new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8).trim(), file);
        }
        if (!sameFile(asked, file) || !file.getAbsoluteFile().getParentFile().exists()) {
            log(MOVED, asked, file);
        }
        return like(path, withFolder(file));
    }

    /** Before a program asks whether a file exists. It may be asking about the solution, which must not. */
    public static Object checking(Object path) throws IOException {
        String name = inside(path.toString()).getName();
        boolean puzzle = name.contains(".") && !name.matches("(?i).*(so[ul]+t|solved|answer|result|out|log).*");
        return puzzle ? reading(path) : askingForFolder(path);
    }

    /** Before a program asks about what may be a folder. It may give up if that is missing. */
    public static synchronized Object askingForFolder(Object path) throws IOException {
        File folder = inside(path.toString());
        if (!folder.exists() && !folder.getName().contains(".")) {
            log("no-folder", path.toString(), folder);
        }
        return touching(path);
    }

    /** Before a folder is listed: one that is missing is made, with the puzzle in it. */
    public static Object listing(Object path) throws IOException {
        if (!inside(path.toString()).exists()) {
            reading(path + "/" + PUZZLE_FILE);
        }
        return touching(path);
    }

    /** Before anything else is done with a path. */
    public static Object touching(Object path) {
        return like(path, inside(path.toString()));
    }

    /** In place of {@code getResource}: a text file among the classes is taken to be the puzzle. */
    public static URL getResource(Object owner, String name) throws IOException {
        if (name.endsWith(".txt")) {
            return ((File) reading(new File(name))).toURI().toURL();
        }
        return owner instanceof Class<?> type ? type.getResource(name) : ((ClassLoader) owner).getResource(name);
    }

    /** In place of {@code getResourceAsStream}. */
    public static InputStream getResourceAsStream(Object owner, String name) throws IOException {
        if (name.endsWith(".txt")) {
            return new FileInputStream((File) reading(new File(name)));
        }
        return owner instanceof Class<?> type
                ? type.getResourceAsStream(name)
                : ((ClassLoader) owner).getResourceAsStream(name);
    }

    /** The place in the run's folder, with names that any system can hold. */
    private static File inside(String asked) {
        String path = asked.replace('\\', '/');
        String home = HOME.replace('\\', '/') + "/";
        String rest = (path + "/").startsWith(home) ? (path + "/").substring(home.length()) : path;
        StringBuilder place = new StringBuilder();
        for (String name : rest.split("/", -1)) {
            if (!name.isEmpty() && !name.equals(".")) {
                place.append(place.length() == 0 ? "" : "/");
                place.append(name.equals("..") ? "__" : name.replaceAll("[^ -~]|[:*?\"<>|]", "_"));
            }
        }
        return new File(place.length() == 0 ? "." : place.toString());
    }

    private static boolean sameFile(String asked, File file) {
        String plain = new File(asked).getAbsolutePath().replace(File.separator + "." + File.separator, File.separator);
        return plain.equals(file.getAbsolutePath());
    }

    private static File withFolder(File file) {
        file.getAbsoluteFile().getParentFile().mkdirs();
        return file;
    }

    private static Object like(Object path, File file) {
        if (path instanceof Path) {
            return file.toPath();
        }
        return path instanceof File ? file : file.getPath();
    }

    /** Logs an event that is about no file. */
    static synchronized void log(String event) throws IOException {
        log(event, "", new File(""));
    }

    private static void log(String event, String asked, File file) throws IOException {
        String line = event + "\t" + asked.replaceAll("\\p{Cntrl}", "?") + "\t"
                + file.getPath().replace('\\', '/');
        if (LOGGED.size() < MAX_EVENTS && LOGGED.add(line)) {
            try (FileOutputStream log = new FileOutputStream(LOG, true)) {
                log.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
