package sudokulab.grader.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.output.ProxyOutputStream;

/** Writes an unpacked file. Its failures have a type of their own, so that none is taken for damage in an archive. */
final class ScratchOutput extends ProxyOutputStream {
    /** The grader's own disk failed. It is unchecked so that it gets through the archive readers. */
    static final class DiskFailure extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        DiskFailure(IOException cause) {
            super(cause);
        }
    }

    ScratchOutput(Path file) throws IOException {
        super(Files.newOutputStream(file));
    }

    @Override
    protected void handleIOException(IOException failure) {
        throw new DiskFailure(failure);
    }
}
