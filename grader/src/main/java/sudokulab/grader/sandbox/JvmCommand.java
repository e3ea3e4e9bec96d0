package sudokulab.grader.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The whole command that starts a job: the system's limits, the isolation, and the JVM's options. */
final class JvmCommand {
    private static final Path SHELL = Path.of("/bin/sh");

    private JvmCommand() {}

    static List<String> of(Job job, Confinement confinement) {
        Limits limits = job.limits();
        List<String> command = new ArrayList<>();
        if (!Jdk.WINDOWS && Files.isExecutable(SHELL)) {
            // What the watch would notice too late, and a stop that holds even if the grader is killed.
            String ulimits = "ulimit -c 0; ulimit -f " + limits.fileBytes() / 512 + "; ulimit -t "
                    + (limits.cpuMillis() / 1000 + 30);
            command.addAll(List.of(SHELL.toString(), "-c", "{ " + ulimits + "; } 2>/dev/null; exec \"$@\"", "sh"));
        }
        command.addAll(confinement.command(job));
        String folder = confinement.seen(job, job.folder());
        command.addAll(List.of(
                "-Xmx" + limits.heapMegabytes() + "m",
                "-Xss" + limits.stackMegabytes() + "m",
                "-XX:+ExitOnOutOfMemoryError",
                // The same JVM on every machine, and one that spends no CPU time on threads that it does not need.
                "-XX:+UseSerialGC",
                "-XX:ActiveProcessorCount=2",
                "-XX:-UsePerfData",
                "-XX:+DisableAttachMechanism",
                "-Xshare:auto",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + folder,
                "-Duser.home=" + folder));
        if (!Jdk.WINDOWS) {
            command.add("-Dsun.jnu.encoding=UTF-8");
        }
        job.properties().forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.add(job.mainClass());
        command.addAll(job.arguments());
        return command;
    }
}
