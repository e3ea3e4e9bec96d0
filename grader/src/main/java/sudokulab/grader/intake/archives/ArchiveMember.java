package sudokulab.grader.intake.archives;

import java.io.IOException;
import java.io.InputStream;

/**
 * One entry of an archive.
 *
 * @param size as the archive states it, or 0
 * @param inOrder whether the archive must be read through this entry to reach the next
 */
public record ArchiveMember(
        MemberName name, FileNode.Type type, long size, long modified, boolean inOrder, Content content) {
    /** An entry's bytes, which can be read only while the entry is being visited. */
    public interface Content {
        InputStream open() throws IOException;
    }
}
