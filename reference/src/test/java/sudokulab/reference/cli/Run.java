package sudokulab.reference.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One command line, run to its end. */
record Run(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("repository.root"));
    static final Path TESTDATA = ROOT.resolve("testdata");
    static final Path WORKED = ROOT.resolve("reference/src/test/resources/worked");

    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(status, out.toString().replace("\r", ""), err.toString().replace("\r", ""));
    }

    /** The text of a worked example. */
    static String worked(String name) throws IOException {
        return Files.readString(WORKED.resolve(name + ".txt"));
    }

    static Path save(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The text of every file under a folder, by relative path. */
    static Map<Path, String> tree(Path folder) throws IOException {
        Map<Path, String> tree = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                tree.put(folder.relativize(file), Files.readString(file));
            }
        }
        return tree;
    }
}
