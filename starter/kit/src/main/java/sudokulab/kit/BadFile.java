package sudokulab.kit;

import java.io.IOException;

/** A file that cannot be used. The message names the file, the place in it and the cause. */
public final class BadFile extends IOException {
    private static final long serialVersionUID = 1L;

    /** A fault of the file as a whole. */
    public BadFile(Object file, String cause) {
        super(file + ": " + cause);
    }

    /** A fault on one line, counted from 1. */
    public BadFile(Object file, int line, String cause) {
        super(file + ", line " + line + ": " + cause);
    }
}
