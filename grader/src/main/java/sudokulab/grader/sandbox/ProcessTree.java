package sudokulab.grader.sandbox;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** A process and all that it started, measured from outside. Only Linux tells of threads and memory. */
final class ProcessTree {
    private static final Path PROC = Path.of("/proc");
    private static final boolean LINUX = Files.isReadable(PROC.resolve("self/stat"));
    private static final int MILLIS_PER_TICK = 10;
    private static final int PAGE_BYTES = 4096;

    private final ProcessHandle root;

    /** Also those whose parent has gone, which the system no longer counts as descendants. */
    private final Set<ProcessHandle> known = new LinkedHashSet<>();

    ProcessTree(ProcessHandle root) {
        this.root = root;
        known.add(root);
    }

    record Usage(long cpuMillis, int tasks, long residentBytes) {
        static final Usage NONE = new Usage(0, 0, 0);

        Usage plus(Usage other) {
            return new Usage(cpuMillis + other.cpuMillis, tasks + other.tasks, residentBytes + other.residentBytes);
        }
    }

    /** Looks for new processes. It reads the whole process table, so it is not done at every measurement. */
    void refresh() {
        known.removeIf(process -> !process.isAlive());
        if (root.isAlive()) {
            root.descendants().forEach(known::add);
        }
    }

    int size() {
        return known.size();
    }

    Usage usage() {
        Usage sum = Usage.NONE;
        for (ProcessHandle process : known) {
            sum = sum.plus(LINUX ? linuxUsage(process) : portableUsage(process));
        }
        return sum;
    }

    /** The size of files that are deleted but still open: they fill the disk, yet no folder shows them. */
    long unlinkedBytes() {
        long bytes = 0;
        for (ProcessHandle process : LINUX ? known : Set.<ProcessHandle>of()) {
            try (Stream<Path> open = Files.list(PROC.resolve(process.pid() + "/fd"))) {
                for (Path file : open.toList()) {
                    bytes += Files.readSymbolicLink(file).toString().endsWith(" (deleted)") ? Files.size(file) : 0;
                }
            } catch (IOException | UncheckedIOException gone) {
                // The process or the file went while it was being looked at.
            }
        }
        return bytes;
    }

    void kill() {
        refresh();
        known.forEach(ProcessHandle::destroyForcibly);
    }

    private static Usage portableUsage(ProcessHandle process) {
        return new Usage(process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis(), 1, 0);
    }

    /** The fields are those of proc_pid_stat(5), counted from the state, which follows the program's name. */
    private static Usage linuxUsage(ProcessHandle process) {
        try {
            String stat = Files.readString(PROC.resolve(process.pid() + "/stat"), StandardCharsets.ISO_8859_1);
            String[] field = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
            long ticks = 0;
            for (int ownAndChildren = 11; ownAndChildren <= 14; ownAndChildren++) {
                ticks += Long.parseLong(field[ownAndChildren]);
            }
            return new Usage(
                    ticks * MILLIS_PER_TICK, Integer.parseInt(field[17]), Long.parseLong(field[21]) * PAGE_BYTES);
        } catch (IOException | IndexOutOfBoundsException gone) {
            return Usage.NONE;
        }
    }
}
