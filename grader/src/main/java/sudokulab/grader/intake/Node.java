package sudokulab.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or folder of a download, whether that is on disk or still in its zip. */
sealed interface Node permits DiskNode, ZipNode {
    /** What an entry is. Only files and folders are ever opened. */
    enum Type {
        FILE,
        FOLDER,
        /** A link, a pipe or a device. */
        SPECIAL
    }

    String name();

    Type type();

    long size();

    /** Milliseconds since 1970. */
    long modified();

    /** A folder's entries by name, without clutter. */
    List<Node> children() throws IOException;

    InputStream open() throws IOException;

    /** Changes when a file's bytes do. */
    String fingerprint() throws IOException;
}
