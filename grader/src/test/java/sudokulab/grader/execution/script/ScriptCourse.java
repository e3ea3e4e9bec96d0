package sudokulab.grader.execution.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.grading.Toolchains;
import sudokulab.grader.testing.Tools;

/** The quick course, for programs in other languages than Java. */
public final class ScriptCourse {
    private ScriptCourse() {}

    /** Goes on only if this machine can run the language. */
    public static void need(Language language) throws IOException, InterruptedException {
        Tools.need(runs(language), language.title() + " under a working bubblewrap");
    }

    public static boolean runs(Language language) throws IOException, InterruptedException {
        ScriptLanguage script = Toolchains.SCRIPTS.stream()
                .filter(known -> known.language() == language)
                .findFirst()
                .orElseThrow();
        return Interpreters.find(script, Isolation.BWRAP).interpreter().isPresent();
    }

    /** A course that allows these languages. Interpreted ones get its limit of 1.5 s times {@code factor}. */
    public static Course allowing(Path folder, double factor, Language... languages) throws IOException {
        Course course = Course.create(folder);
        String fields = Arrays.stream(languages)
                        .map(language -> "\"" + language + "\"")
                        .collect(Collectors.joining(", ", "\"languages\": [", "], "))
                + "\"timeFactors\": { \"python\": " + factor + ", \"matlab\": " + factor + " }, ";
        Path rubric = folder.resolve("rubric.json");
        Files.writeString(rubric, Files.readString(rubric).replace("\"limits\"", fields + "\"limits\""));
        return course;
    }
}
