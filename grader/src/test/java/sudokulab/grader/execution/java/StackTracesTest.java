package sudokulab.grader.execution.java;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.execution.Crash;

class StackTracesTest {
    @Test
    void theFirstLineOfTheStudentsOwnIsThePlace() {
        assertThat(crash("java.lang.StackOverflowError").whereAndWhy())
                .isEqualTo(" in Sudoku.java, line 7, with StackOverflowError");
    }

    /** A tilde stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java.awt.HeadlessException: ~No X11 DISPLAY variable was set,~but this program needs it. | UNSUPPORTED
            java.lang.UnsatisfiedLinkError: no solver in java.library.path                           | UNSUPPORTED
            java.io.IOException: Cannot run program "notepad": error=2                               | FORBIDDEN
            java.lang.RuntimeException: java.net.UnknownHostException: example.invalid               | FORBIDDEN
            java.lang.NullPointerException: the return value of "java.lang.System.getenv(String)"    | FORBIDDEN
            java.io.UncheckedIOException: java.nio.file.NoSuchFileException: banner.txt              | MISSING_FILE
            java.lang.NullPointerException: "Sudoku.board" is null                                   | OTHER
            java.util.NoSuchElementException                                                         | END_OF_INPUT
            """)
    void whatTheSandboxMayHaveCausedIsToldFromAMistake(String thrown, Crash.Kind kind) {
        assertThat(crash(thrown.replace('~', '\n')).kind()).isEqualTo(kind);
    }

    @Test
    void onlyARefusalThatReachesTheStudentsCodeIsTakenFromTheLog() {
        String logged = """
                Exception <a '%s'{0x00000000f80a0b10}: %s>
                 thrown in interpreter method <{method} {0x00007f2c} 'load' '(I)V' in '%s'>
                 at bci 3 for thread 0x00007f2c (main)
                """;
        String harmless = logged.formatted("java/nio/file/NoSuchFileException", "/etc/a", "sun/nio/fs/Files")
                + logged.formatted("java/lang/NumberFormatException", "x", "hw/Board");
        assertThat(StackTraces.firstRefusal(harmless)).isEmpty();
        assertThat(StackTraces.firstRefusal(harmless + logged.formatted("java/net/ConnectException", "No", "hw/Board")))
                .contains(new Crash(Crash.Kind.FORBIDDEN, "ConnectException: No", "Board.load"));
    }

    private static Crash crash(String thrown) {
        return StackTraces.first("Exception in thread \"main\" " + thrown
                        + "\n\tat java.base/java.io.File.open(File.java:1)\n\tat Sudoku.go(Sudoku.java:7)\n")
                .orElseThrow();
    }
}
