package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RebuildTest {
    @TempDir
    Path clone;

    @Test
    void theReferenceIsBuiltOnlyForTheCommandsThatRunIt() {
        for (String line : List.of("reference", "new lab --seed x", "--% \"new\" \"a&b\"")) {
            assertThat(Rebuild.needed(line)).containsExactly("grader", "reference");
        }
        for (String line : List.of("", "grade new", "news")) {
            assertThat(Rebuild.needed(line)).containsExactly("grader");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "formats/src/main/A.java, true",
        "pom.xml, true",
        "testdata/public/a.txt, true",
        "testdata/public/aSolution.txt, false",
        "reference/src/test/A.java, false",
        "grader/src/main/A.java, false"
    })
    void aJarIsStaleOnceOneOfItsSourcesIsNewer(String changed, boolean stale) throws IOException {
        for (String module : List.of(".", "starter/kit", "formats", "reference")) {
            touch(module + "/pom.xml", 0);
            touch(module + "/src/main/Old.java", 0);
        }
        touch("testdata/public/old.txt", 0);
        assertThat(Rebuild.isStale(clone, "reference")).isTrue();
        touch("reference/target/reference.jar", 100);
        touch(changed, 200);
        assertThat(Rebuild.isStale(clone, "reference")).isEqualTo(stale);
    }

    private void touch(String name, int secondsFromNow) throws IOException {
        PathUtils.createParentDirectories(clone.resolve(name));
        Files.writeString(clone.resolve(name), "");
        Files.setLastModifiedTime(
                clone.resolve(name), FileTime.from(Instant.now().plusSeconds(secondsFromNow)));
    }
}
