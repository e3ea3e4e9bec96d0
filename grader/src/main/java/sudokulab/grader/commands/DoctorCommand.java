package sudokulab.grader.commands;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.process.CpuTime;
import sudokulab.grader.execution.sandbox.Doctor;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.execution.script.Interpreters;
import sudokulab.grader.execution.script.ScriptLanguage;
import sudokulab.grader.grading.Host;
import sudokulab.grader.grading.Toolchains;
import sudokulab.kit.BadFile;

@Command(
        name = "doctor",
        description = "Checks that this machine can grade safely, and says how to fix what is missing.",
        footer = "  sudokulab doctor")
final class DoctorCommand implements Callable<Integer> {
    private static final long ROOM_MEGABYTES = 1024;

    @Spec
    private CommandSpec spec;

    @Mixin
    private HostOptions host = new HostOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Jdk jdk = host.jdk(spec.commandLine().getOut()::println);
        boolean ready =
                check("JDK", () -> "Java " + jdk.requireCompiler().version() + " with a compiler, in " + jdk.home());
        ready &= check("test data", DoctorCommand::data);
        ready &= check("disk", DoctorCommand::disk);
        Optional<Isolation> best = Optional.empty();
        for (Isolation level : host.isolation() == Isolation.AUTO
                ? List.of(Isolation.BWRAP, Isolation.JVM)
                : List.of(host.isolation())) {
            Doctor.Finding finding = Doctor.examine(level, jdk);
            print(finding.sound(), level.toString(), finding.message());
            best = best.or(() -> Optional.of(level).filter(sound -> finding.sound()));
        }
        interpreters(best.orElse(Isolation.NONE));
        print(
                true,
                "speed",
                "time limits x"
                        + Words.number(
                                Sandbox.open(Isolation.NONE, jdk).speed(1).factor()) + ", " + Host.defaultJobs()
                        + " programs at a time.");
        if (!CpuTime.measured()) {
            print(false, "CPU time", CpuTime.UNMEASURED);
        }
        ready &= best.isPresent();
        PrintWriter out = spec.commandLine().getOut();
        out.println(
                ready ? "Ready to grade, with isolation " + best.orElseThrow() + "." : "Not ready to grade safely.");
        return ready ? 0 : 1;
    }

    /** Java needs neither, so one that is missing is no fault. */
    private void interpreters(Isolation level) throws IOException, InterruptedException {
        for (ScriptLanguage language : Toolchains.SCRIPTS) {
            Interpreters.Lookup found = Interpreters.find(language, level);
            print(
                    found.interpreter().isPresent() ? "ok" : "--",
                    language.language().title(),
                    found.interpreter()
                            .map(own -> own.version() + ", in " + own.path() + ".")
                            .orElse("such a submission would go to a person. " + found.description()));
        }
    }

    private interface Check {
        String run() throws IOException;
    }

    private boolean check(String title, Check check) throws IOException {
        try {
            print(true, title, check.run() + ".");
            return true;
        } catch (BadFile fault) {
            print(false, title, String.valueOf(fault.getMessage()));
            return false;
        }
    }

    private static String data() throws IOException {
        int puzzles = 0;
        for (String id : List.of("csse413", "easy-lab")) {
            Assignment assignment = Assignment.open(id);
            puzzles += assignment.hiddenData(Optional.empty()).cases().size();
            puzzles += assignment.publicData(Optional.empty()).cases().size();
        }
        return "both rubrics and " + puzzles + " puzzles read";
    }

    private static String disk() throws IOException {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        long megabytes = Files.getFileStore(folder).getUsableSpace() >> 20;
        if (megabytes < ROOM_MEGABYTES) {
            throw new BadFile(
                    folder,
                    "only " + megabytes + " MB free; large submissions need " + ROOM_MEGABYTES + " MB. Make room.");
        }
        return megabytes / 1024 + " GB free in " + folder;
    }

    private void print(boolean good, String title, String message) {
        print(good ? "ok" : "NO", title, message);
    }

    private void print(String mark, String title, String message) {
        spec.commandLine().getOut().printf("%-4s %-10s %s%n", mark, title, message);
    }
}
