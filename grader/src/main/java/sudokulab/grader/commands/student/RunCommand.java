package sudokulab.grader.commands.student;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.formats.assignment.Languages;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.ChildPaths;
import sudokulab.formats.files.Jars;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Shutdown;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.child.Harness;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.source.SourceFile;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/** {@code run}: compiles a project and runs it in the terminal, as an IDE's Run button would, with no limit and no judge. */
@Command(
        name = "run",
        description = "For students: compiles your project and runs it, with no time limit.",
        footer = "  sudokulab run puzzles/9x9/sudoku9Easy.txt")
public final class RunCommand implements Callable<Integer> {
    private static final int ERRORS_SHOWN = 10;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The puzzles. Default: an example.")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--main", paramLabel = "CLASS", description = "The class to run. Default: the given Main.")
    private Optional<String> named = Optional.empty();

    /** Returns the program's exit status, or 1 if it does not compile. */
    @Override
    public Integer call() throws IOException, InterruptedException {
        Project project = Project.find(Optional.empty()).orElseThrow(ProjectOptions::noProject);
        PrintWriter err = spec.commandLine().getErr();
        Rubric rubric = project.assignment().rubric();
        Map<String, String> sources = new TreeMap<>();
        for (String name : project.code(Languages.JAVA_ONLY)) {
            sources.put(name, TextFile.read(project.folder().resolve(name), 10));
        }
        String main = mainClass(project, sources, rubric.starterPackage() + ".Main");
        // The example puzzle is named from the project's folder.
        Path folder = (arguments.isEmpty() ? project.folder() : Path.of("")).toRealPath();
        try (Scratch classes = Scratch.withinReachOf(folder)) {
            Compilers.Compiled compiled =
                    OwnJdk.compile(sources, Runtime.version().feature());
            if (!compiled.errors().isEmpty()) {
                compiled.errors().stream()
                        .limit(ERRORS_SHOWN)
                        .map(Printable::lines)
                        .forEach(err::print);
                err.println("Your program does not compile. Start with the first error.");
                return 1;
            }
            Map<String, Jars.Content> entries = new TreeMap<>(compiled.classes());
            entries.putAll(Jars.ownClasses(Harness.class));
            Path jar = Jars.write(classes.path().resolve("program.jar"), entries);
            List<String> command = new ArrayList<>(List.of(
                    Jdk.current().java().toString(),
                    "-Xss" + rubric.limits().stackMegabytes() + "m",
                    "-cp",
                    ChildPaths.name(jar, folder)));
            command.addAll(Harness.wordsFor(main, arguments));
            return Shutdown.start(new ProcessBuilder(command)
                            .directory(folder.toFile())
                            .inheritIO())
                    .waitFor();
        }
    }

    private String mainClass(Project project, Map<String, String> sources, String given) throws BadFile {
        List<String> mains = new ArrayList<>();
        sources.forEach((name, text) -> {
            SourceFile source = SourceFile.of(name, text);
            if (source.hasMain()) {
                mains.add(source.classPath().replaceFirst("\\.java$", "").replace('/', '.'));
            }
        });
        String wanted = "." + named.orElse(given);
        return mains.stream()
                .filter(main -> ("." + main).endsWith(wanted) || (named.isEmpty() && mains.size() == 1))
                .findFirst()
                .orElseThrow(() -> new BadFile(
                        project.folder(),
                        mains.isEmpty()
                                ? "no class under src has a main method."
                                : "name the class to run with --main. There is a main method in " + Words.list(mains, 5)
                                        + "."));
    }
}
