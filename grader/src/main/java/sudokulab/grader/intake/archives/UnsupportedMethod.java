package sudokulab.grader.intake.archives;

import java.io.IOException;

/** A sound archive that is compressed by a method, or with a setting, that the grader cannot read. */
public final class UnsupportedMethod extends IOException {
    private static final long serialVersionUID = 1L;

    UnsupportedMethod(Throwable cause) {
        super("compressed in a way that the grader cannot read", cause);
    }
}
