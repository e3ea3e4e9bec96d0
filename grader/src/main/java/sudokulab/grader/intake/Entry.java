package sudokulab.grader.intake;

import java.io.IOException;
import java.io.InputStream;

/**
 * One entry of an archive.
 *
 * @param size as the archive states it, or 0
 * @param inOrder whether the archive must be read through this entry to reach the next
 */
record Entry(EntryName name, Node.Type type, long size, long modified, boolean inOrder, Content content) {
    /** An entry's bytes, to be had only while the entry is being visited. */
    interface Content {
        InputStream open() throws IOException;
    }
}
