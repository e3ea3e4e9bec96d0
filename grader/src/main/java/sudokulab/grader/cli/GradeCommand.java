package sudokulab.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudokulab.grader.assignment.Assignment;
import sudokulab.grader.batch.ClassGrading;
import sudokulab.grader.batch.Host;
import sudokulab.grader.batch.Request;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Table;
import sudokulab.grader.result.Result;
import sudokulab.grader.run.Plan;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Shard;

@Command(
        name = "grade",
        description = "Grades a class. Run it again after any change: it redoes only what the change touches.",
        footer = {
            "  sudokulab grade download.zip --out results",
            "  sudokulab grade labs --assignment easy-lab --out results --only s17"
        })
final class GradeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SUBMISSIONS", description = "A folder of jars, archives and folders, or an LMS download.")
    private Path submissions;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where results and feedback go.")
    private Path out;

    @Option(
            names = "--assignment",
            paramLabel = "ID|DIR",
            description = "csse413 (the default), easy-lab, or a folder with a rubric.json.")
    private String assignment = "csse413";

    @Option(names = "--hidden", paramLabel = "DIR", description = "Your own hidden puzzles, a folder a section.")
    private Optional<Path> hidden = Optional.empty();

    @Option(names = "--public", paramLabel = "DIR", description = "The public puzzles that students were given.")
    private Optional<Path> publicData = Optional.empty();

    @Option(names = "--jobs", paramLabel = "N", description = "How many programs run at once. Default: one a core.")
    private int jobs = Host.defaultJobs();

    @Option(names = "--only", paramLabel = "ID", description = "Grade this submission afresh, and keep the rest.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--strict", description = "Count only answers that keep the file contract to the letter.")
    private boolean strict;

    @Mixin
    private HostOptions host = new HostOptions();

    @Option(names = "--shard", paramLabel = "I/N", description = "Grade share I of N, from 1/N, into a common --out.")
    private String shard = Shard.WHOLE.toString();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (jobs < 1) {
            throw new ParameterException(spec.commandLine(), "--jobs must be 1 or more, but is " + jobs + ".");
        }
        Shard share = shard();
        Assignment chosen = Assignment.open(assignment);
        Plan plan = new Plan(
                chosen.rubric(),
                chosen.hiddenData(hidden),
                chosen.publicData(publicData),
                strict || chosen.rubric().strict());
        Request request = new Request(submissions, new ResultsFolder(out), chosen.rubricFile(), plan, only, share);
        return grade(request, new Host(host.jdk(), host.isolation(), jobs), spec.commandLine());
    }

    /** Grades, prints the table, and gives the exit status. */
    static int grade(Request request, Host host, CommandLine console) throws IOException, InterruptedException {
        ClassResults results = new ClassGrading(request, host, console.getErr()).run();
        console.getOut().print(Table.render(results));
        boolean failed = results.results().stream().anyMatch(result -> result.status() == Result.Status.GRADER_ERROR);
        return failed ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
    }

    private Shard shard() {
        Matcher parts = Pattern.compile("([1-9]\\d{0,5})/(\\d{1,6})").matcher(shard);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new ParameterException(
                    spec.commandLine(), "--shard must be I/N with I from 1 to N, such as 2/4, but is " + shard + ".");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
