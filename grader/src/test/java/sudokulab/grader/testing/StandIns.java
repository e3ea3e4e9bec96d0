package sudokulab.grader.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shell scripts that stand in for the programs of other systems. */
public final class StandIns {
    private StandIns() {}

    /** Writes a script that can be run. */
    public static Path script(Path file, String body) throws IOException {
        Tools.need(Files.isExecutable(Path.of("/bin/sh")), "a Unix shell");
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Tools.need(file.toFile().setExecutable(true), "a temporary folder whose files can be run");
        return file;
    }

    /**
     * The ps of macOS: itself there, and on Linux a script that prints what /proc says in its format. As on macOS, a
     * process is running if any of its threads is, and one that has ended shows no time.
     */
    public static Path macPs(Path folder) throws IOException {
        if (System.getProperty("os.name").startsWith("Mac")) {
            return Path.of("/bin/ps");
        }
        Tools.need(Files.isReadable(Path.of("/proc/self/stat")), "Linux or macOS");
        return script(folder.resolve("ps"), """
                [ "$1 $2 $3 $4 $5 $6 $7" = "-o state= -o rss= -o time= -p" ] || exit 1
                for pid in $(IFS=,; echo $8); do
                  read -r line < /proc/$pid/stat || continue
                  set -- ${line##*) }
                  state=$1 ticks=$((${12} + ${13}))
                  [ $state = Z ] && ticks=0
                  for thread in /proc/$pid/task/*/stat; do
                    read -r line < $thread && case ${line##*) } in R*) state=R ;; D*) state=U ;; esac
                  done
                  printf '%-4s %6d %3d:%02d.%02d\\n' $state+ $((${22} * 4)) \\
                    $((ticks / 6000)) $((ticks / 100 % 60)) $((ticks % 100))
                done""");
    }
}
