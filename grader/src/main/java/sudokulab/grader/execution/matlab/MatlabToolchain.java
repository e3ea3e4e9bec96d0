package sudokulab.grader.execution.matlab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.script.ScriptLanguage;
import sudokulab.grader.execution.script.ScriptNotes;
import sudokulab.grader.execution.script.ScriptProject;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;
import sudokulab.kit.TextFile;

/** Finds a submission's MATLAB programs, and lays each out for GNU Octave. */
public final class MatlabToolchain implements ScriptLanguage {
    static final List<String> OPTIONS =
            List.of("--norc", "--no-history", "--quiet", "--no-window-system", "--no-line-editing");

    private static final int MAX_PROGRAMS = 16;
    private static final Pattern OBJECTIVE_C =
            Pattern.compile("(?m)^\\h*(#import\\h*[<\"]|@(interface|implementation)\\b)");

    @Override
    public Language language() {
        return Language.MATLAB;
    }

    @Override
    public Setup setup() {
        // The threads of a linear algebra library would only spin, on the student's time.
        Map<String, String> environment = Map.of("OMP_NUM_THREADS", "1", "OPENBLAS_NUM_THREADS", "1");
        // It calls strtrim to see that Octave finds its library.
        List<String> version = evaluating("disp(strtrim(['GNU Octave ' version()]))");
        return new Setup("octave-cli", "octave", MatlabToolchain::library, environment, version);
    }

    private static Set<String> library(Path interpreter) {
        Path prefix = interpreter.resolveSibling("").resolveSibling("");
        return Set.of(prefix + "/share/octave", prefix + "/lib/octave");
    }

    @Override
    public Programs build(ScriptProject project) throws IOException, InterruptedException {
        List<MFile> files = project.sources().stream()
                .filter(source -> !OBJECTIVE_C.matcher(source.text()).find())
                .map(source -> MFile.of(source.path(), source.text()))
                .toList();
        if (files.isEmpty()) {
            String file = Printable.line(project.sources().get(0).path(), 80);
            return Programs.stoppedBy(Unrunnable.forAPerson(
                    NoteCode.OTHER_LANGUAGE, file + " is Objective-C, which the grader does not run.", ""));
        }
        EntryPoints found = new EntryPoints(
                Stream.concat(files.stream(), given(files).stream()).toList());
        List<EntryPoint> entries = project.entryPoint()
                .map(name -> found.all().stream()
                        .filter(entry -> entry.isNamed(name))
                        .toList())
                .orElseGet(found::likely);
        Path runtime = project.install(MatlabToolchain.class, ReplacedFunctions.RUNTIME, "runtime");
        List<Executable> programs = new ArrayList<>();
        for (EntryPoint entry : entries.subList(0, Math.min(entries.size(), MAX_PROGRAMS))) {
            Path folder = project.scratch().resolve("program" + programs.size());
            programs.add(new MatlabProgram(project, entry, folder, runtime));
        }
        return new Programs(programs, obstacle(project, found, entries), List.of(), project.sources(), "");
    }

    /** The handout's own function, for a student who hands in only the files of the tasks. It is called last. */
    private static Optional<MFile> given(List<MFile> files) throws IOException {
        Optional<Path> file = Home.find()
                .map(home -> home.matlabStarter().resolve("hasRepeats.m"))
                .filter(Files::isRegularFile)
                .filter(present -> files.stream().anyMatch(own -> own.words().contains("onePass")));
        return file.isPresent()
                ? Optional.of(MFile.of("handout/hasRepeats.m", TextFile.read(file.get(), 1)))
                : Optional.empty();
    }

    private static Optional<Note> obstacle(ScriptProject project, EntryPoints found, List<EntryPoint> entries)
            throws IOException, InterruptedException {
        if (entries.isEmpty()) {
            return Optional.of(project.entryPoint()
                    .map(name -> Unrunnable.noSuchProgram(
                            name,
                            found.all().stream()
                                    .map(EntryPoint::name)
                                    .distinct()
                                    .toList()))
                    .orElseGet(() -> Unrunnable.forAPerson(
                            NoteCode.NO_MAIN,
                            "There is no script to run, and no function that takes just a board.",
                            "Hand in the script that calls your functions, too.")));
        } else if (entries.size() > MAX_PROGRAMS) {
            return Optional.of(Unrunnable.tooManyPrograms(MAX_PROGRAMS));
        }
        Optional<MFile> broken = entries.get(0).files().stream()
                .filter(file -> !file.isClass() && !file.outline().balanced())
                .findFirst();
        return broken.isPresent() ? syntaxError(project, broken.get()) : Optional.empty();
    }

    /** Octave may refuse good MATLAB, and the grader may miscount. It is the student's fault only if both object. */
    private static Optional<Note> syntaxError(ScriptProject project, MFile file)
            throws IOException, InterruptedException {
        Path folder = Files.createDirectories(project.scratch().resolve("broken"));
        Files.writeString(folder.resolve("broken.m"), file.text() + "\n");
        String parse = "try, __parse_file__('" + project.interpreter().seen("broken") + "/broken.m');"
                + " catch problem, disp(problem.message); end";
        Matcher error = Pattern.compile("parse error near line (\\d+)")
                .matcher(project.interpreter()
                        .runOwn(evaluating(parse), Map.of("broken", folder))
                        .stdout());
        if (!error.find()) {
            return Optional.empty();
        }
        int line = Math.min(
                Integer.parseInt(error.group(1)),
                file.line(file.text().stripTrailing().length()));
        return Optional.of(ScriptNotes.syntaxError(
                file.name(), line, "here or above, a bracket or an \"end\" is missing, or is one too many"));
    }

    private static List<String> evaluating(String code) {
        return Stream.concat(OPTIONS.stream(), Stream.of("--eval", code)).toList();
    }
}
