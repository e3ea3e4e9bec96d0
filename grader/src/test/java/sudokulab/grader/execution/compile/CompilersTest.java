package sudokulab.grader.execution.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.files.Jars;
import sudokulab.grader.execution.sandbox.Jdk;

class CompilersTest {
    @TempDir
    Path temp;

    @Test
    void aCompilationIsUsedAgainUntilItsLibraryChanges() throws Exception {
        Compilers compilers = new Compilers(Jdk.current(), Duration.ofMinutes(1));
        Map<String, String> user = Map.of("User.java", "class User { int size = Library.SIZE; }");
        byte[][] compiled = new byte[3][];
        for (int round = 0; round < compiled.length; round++) {
            String library = "class Library { static final int SIZE = " + (round < 2 ? 9 : 16) + "; }";
            Path jar = Jars.write(
                    temp.resolve(round % 2 + ".jar"),
                    compilers
                            .compile(Map.of("Library.java", library), Optional.empty(), 17)
                            .classes());
            compiled[round] = compilers
                    .compile(user, Optional.of(jar), 17)
                    .classes()
                    .get("User.class")
                    .bytes();
        }
        assertThat(compiled[1]).isSameAs(compiled[0]);
        assertThat(compiled[2]).isNotEqualTo(compiled[0]);
    }
}
