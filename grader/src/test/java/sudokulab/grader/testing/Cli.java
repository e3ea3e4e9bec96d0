package sudokulab.grader.testing;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import sudokulab.grader.cli.Main;

/** What one command of the real grader printed, and its exit status. */
public record Cli(int status, String out, String err) {
    /** The checkout. */
    public static final Path ROOT = Path.of(System.getProperty("repository.root"));

    /** Runs a command in this JVM. */
    public static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Cli(status, out.toString(), err.toString());
    }
}
