package sudokulab.grader.execution.process;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import sudokulab.formats.files.Shutdown;

/** A process and all that it started. */
final class ProcessTree {
    private final ProcessHandle root;

    /** Also those whose parent has gone, which the system no longer counts as descendants. */
    private final Set<ProcessHandle> known = new LinkedHashSet<>();

    ProcessTree(ProcessHandle root) {
        this.root = root;
        known.add(root);
    }

    /** Looks for new processes. It reads the whole process table, so it is not done at every measurement. */
    void refresh() {
        known.removeIf(process -> !process.isAlive());
        known.addAll(Shutdown.descendants(root));
    }

    Set<ProcessHandle> members() {
        return Collections.unmodifiableSet(known);
    }

    void kill() {
        refresh();
        known.forEach(ProcessHandle::destroyForcibly);
    }
}
