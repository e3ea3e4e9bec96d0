package sudokulab.grader.intake.archives;

import java.io.InputStream;
import org.apache.commons.io.function.IOSupplier;

/**
 * One entry of an archive.
 *
 * @param size as the archive states it, or 0
 * @param inOrder whether the archive must be read through this entry to reach the next
 * @param content its bytes, which can be read only while it is being visited
 */
public record ArchiveMember(
        MemberName name,
        FileNode.Type type,
        long size,
        long modified,
        boolean inOrder,
        IOSupplier<InputStream> content) {}
