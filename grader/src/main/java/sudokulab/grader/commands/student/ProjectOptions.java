package sudokulab.grader.commands.student;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.kit.BadFile;

/** How a student's commands find the work, the rubric and the public puzzles. */
final class ProjectOptions {
    @Option(
            names = "--assignment",
            paramLabel = "ID|DIR",
            description =
                    "Outside a student's project: csse413 (the default), easy-lab, or a folder with a rubric.json.")
    private Optional<String> assignment = Optional.empty();

    @Option(names = "--public", paramLabel = "DIR", description = "Outside a student's project: the public puzzles.")
    private Optional<Path> publicData = Optional.empty();

    @Option(
            names = "--isolation",
            paramLabel = "LEVEL",
            description = "auto (the default: the best that works here), bwrap, jvm, or none.")
    private Isolation isolation = Isolation.AUTO;

    /** The path given, else the student's project, else with --assignment the working folder. */
    Path work(Optional<Path> given) throws BadFile {
        Path work = given.or(() -> Project.find(given).map(Project::folder))
                .or(() -> assignment.map(named -> Path.of("")))
                .orElseThrow(ProjectOptions::noProject);
        if (!Files.exists(work)) {
            throw new BadFile(work, "no such file or folder.");
        }
        return work.toAbsolutePath().normalize();
    }

    SelfCheck selfCheck(Path work, boolean quick, PrintWriter out) throws IOException {
        Optional<Project> project = Project.find(Optional.of(work));
        if (project.isPresent() && assignment.isEmpty() && publicData.isEmpty()) {
            Assignment own = project.get().assignment();
            return new SelfCheck(
                    own.rubric(), own.publicCode(), project.get().puzzles(own.rubric()), isolation, quick, out);
        } else if (assignment.isEmpty() && project.isEmpty() && Home.find().isEmpty()) {
            throw noProject();
        }
        Assignment chosen = Assignment.open(
                assignment.or(() -> project.map(own -> own.folder().toString())).orElse("csse413"));
        return new SelfCheck(
                chosen.rubric(), chosen.publicCode(), chosen.publicData(publicData), isolation, quick, out);
    }

    static BadFile noProject() {
        return new BadFile(
                Path.of("").toAbsolutePath(),
                "this is not a student's project, which holds " + Project.RUBRIC + " and " + Project.PUZZLES
                        + ". Unzip the whole handout, and run this in its folder.");
    }
}
