package sudokulab.grader.execution.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.files.Failures;
import sudokulab.grader.execution.sandbox.Isolation;

/** The interpreters of this machine. Each is looked for when it is first needed, so Java alone pays nothing. */
public final class Interpreters {
    private static final Map<Language, Interpreter> FOUND = new EnumMap<>(Language.class);

    /**
     * The outcome of looking for an interpreter.
     *
     * @param description its version; or, if there is none, why, and what to do about that
     */
    public record Lookup(Optional<Interpreter> interpreter, String description) {}

    private Interpreters() {}

    /** {@code isolation} is the level in force. */
    public static synchronized Lookup find(ScriptLanguage script, Isolation isolation)
            throws IOException, InterruptedException {
        Language language = script.language();
        if (isolation != Isolation.BWRAP) {
            return new Lookup(Optional.empty(), language.title() + " is run only under bubblewrap, on Linux or WSL 2.");
        }
        ScriptLanguage.Setup setup = script.setup();
        String reason = setup.command() + " is not installed";
        for (Path path : InterpreterFiles.named(setup.command())) {
            try {
                Interpreter interpreter =
                        FOUND.containsKey(language) ? FOUND.get(language) : new Interpreter(setup, path);
                FOUND.put(language, interpreter);
                return new Lookup(Optional.of(interpreter), interpreter.version());
            } catch (IOException failure) {
                reason = Failures.explain(failure);
            }
        }
        return new Lookup(Optional.empty(), reason + ". On Debian or Ubuntu: apt install " + setup.debianPackage());
    }
}
