package sudokulab.grader.execution.python;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.script.ScriptLanguage;
import sudokulab.grader.execution.script.ScriptProject;
import sudokulab.grader.execution.script.ScriptSources;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Unrunnable;

/** Finds a submission's Python programs. They get the standard library alone, so that every machine grades alike. */
public final class PythonToolchain implements ScriptLanguage {
    private static final int MAX_PROGRAMS = 32;

    @Override
    public Language language() {
        return Language.PYTHON;
    }

    @Override
    public Setup setup() {
        // Without a fixed seed, the order of a set of strings differs from run to run, and a search's time with it.
        Map<String, String> environment = Map.ofEntries(
                Map.entry("PYTHONHASHSEED", "0"),
                Map.entry("PYTHONDONTWRITEBYTECODE", "1"),
                Map.entry("PYTHONWARNINGS", "ignore"),
                Map.entry("PYTHONNODEBUGRANGES", "1"));
        String version = "import sys; assert sys.version_info >= (3, 10), 'Python 3.10 or newer is needed';"
                + " print('Python', sys.version.split()[0])";
        return new Setup("python3", "python3", PythonToolchain::library, environment, List.of("-S", "-c", version));
    }

    /** The real file is {@code PREFIX/bin/python3.N}, and its library is in {@code PREFIX/lib/python3.N}. */
    private static Set<String> library(Path interpreter) {
        Path prefix = interpreter.resolveSibling("").resolveSibling("");
        return Set.of(prefix + "/lib/" + interpreter.getFileName(), prefix + "/lib64/" + interpreter.getFileName());
    }

    @Override
    public Programs build(ScriptProject project) throws IOException, InterruptedException {
        PythonFiles files = PythonFiles.write(project);
        PythonSurvey survey = PythonSurvey.of(files);
        List<PythonProgram> all = survey.programs().stream()
                .map(entry -> new PythonProgram(files, survey, entry, false))
                .filter(program -> !project.strict() || !program.fallback())
                .toList();
        List<Executable> chosen = new ArrayList<>(all.stream()
                .filter(program -> project.entryPoint()
                        .map(name -> ScriptSources.isNamed(program.source(), name))
                        .orElse(true))
                .toList());
        Optional<Note> obstacle = survey.obstacle(files);
        if (chosen.isEmpty() && !all.isEmpty()) {
            List<String> names = all.stream().map(Executable::origin).distinct().toList();
            obstacle = Optional.of(Unrunnable.noSuchProgram(project.entryPoint().orElse(""), names));
        } else if (chosen.size() > MAX_PROGRAMS) {
            chosen = chosen.subList(0, MAX_PROGRAMS);
            obstacle = Optional.of(Unrunnable.tooManyPrograms(MAX_PROGRAMS));
        }
        return new Programs(
                List.copyOf(chosen), obstacle, survey.notes(files), project.sources(), survey.errors(files));
    }
}
