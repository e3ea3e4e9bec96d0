package sudokulab.grader.sandbox.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A process and all that it started, measured from outside. Only Linux tells of threads and memory. */
final class ProcessTree {
    private static final Path PROC = Path.of("/proc");
    private static final boolean LINUX = Files.isReadable(PROC.resolve("self/stat"));
    private static final int MILLIS_PER_TICK = 10;
    private static final int PAGE_BYTES = 4096;
    private static final int THREADS = 17;
    private static final int RESIDENT_PAGES = 21;
    private static final double ALL_CORES_BUSY = 0.95;
    private static final String DELETED = " (deleted)";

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

    /**
     * Is any of its threads ready to run, or waiting for the disk? Such a program is not idle, even if it gets no CPU
     * time. Only Linux tells.
     */
    boolean runnable() {
        for (Path process : procFolders()) {
            try (Stream<Path> threads = Files.list(process.resolve("task"))) {
                if (threads.map(ProcessTree::stat).anyMatch(field -> field[0].matches("[RD]"))) {
                    return true;
                }
            } catch (IOException | UncheckedIOException gone) {
                // The process ended while it was being looked at.
            }
        }
        return false;
    }

    /** Where {@link #runnable} cannot tell, a program that seems idle while every core is busy may be starved. */
    static boolean mayBeStarved() {
        return !LINUX
                && ManagementFactory.getOperatingSystemMXBean()
                        instanceof com.sun.management.OperatingSystemMXBean system
                && system.getCpuLoad() > ALL_CORES_BUSY;
    }

    /**
     * The size of deleted files that are still open or mapped into memory: they fill the disk, yet no folder shows them.
     *
     * @param folder the only one that it can write to, as it sees it
     * @param unknown what a file counts as if its size cannot be seen
     */
    long unlinkedBytes(String folder, long unknown) {
        long bytes = 0;
        for (Path process : procFolders()) {
            try (Stream<Path> open = Files.list(process.resolve("fd"))) {
                bytes += mappedBytes(process, folder, unknown);
                for (Path file : open.toList()) {
                    bytes += Files.readSymbolicLink(file).toString().endsWith(DELETED) ? Files.size(file) : 0;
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

    private List<Path> procFolders() {
        return LINUX
                ? known.stream()
                        .map(process -> PROC.resolve(Long.toString(process.pid())))
                        .toList()
                : List.of();
    }

    /** The lines are those of proc_pid_maps(5). One mapped page keeps a whole file, whose size only root may see. */
    private static long mappedBytes(Path process, String folder, long unknown) throws IOException {
        Map<String, Long> byInode = new HashMap<>();
        for (String line : Files.readAllLines(process.resolve("maps"), StandardCharsets.ISO_8859_1)) {
            if (line.endsWith(DELETED) && line.contains(" " + folder + "/")) {
                String[] field = line.split(" +");
                long size =
                        process.resolve("map_files").resolve(field[0]).toFile().length();
                byInode.put(field[4], size > 0 ? size : unknown);
            }
        }
        return byInode.values().stream().mapToLong(Long::longValue).sum();
    }

    private static Usage portableUsage(ProcessHandle process) {
        return new Usage(process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis(), 1, 0);
    }

    private static Usage linuxUsage(ProcessHandle process) {
        String[] field = stat(PROC.resolve(Long.toString(process.pid())));
        if (field.length <= RESIDENT_PAGES) {
            return Usage.NONE;
        }
        long ticks = 0;
        for (int ownAndChildren = 11; ownAndChildren <= 14; ownAndChildren++) {
            ticks += Long.parseLong(field[ownAndChildren]);
        }
        long resident = Long.parseLong(field[RESIDENT_PAGES]) * PAGE_BYTES;
        return new Usage(ticks * MILLIS_PER_TICK, Integer.parseInt(field[THREADS]), resident);
    }

    /** The fields of proc_pid_stat(5) from the state on, or one empty field if the process or thread has gone. */
    private static String[] stat(Path folder) {
        try {
            String stat = Files.readString(folder.resolve("stat"), StandardCharsets.ISO_8859_1);
            return stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ");
        } catch (IOException gone) {
            return new String[] {""};
        }
    }
}
