package sudokulab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void closingDeletesLockedFoldersAndFollowsNoLink(@TempDir Path elsewhere) throws IOException {
        Path kept = Files.writeString(elsewhere.resolve("kept.txt"), "kept");
        Path folder;
        try (Scratch scratch = Scratch.create()) {
            folder = scratch.path();
            Path locked =
                    Files.createDirectories(folder.resolve("locked/inner")).getParent();
            Files.createSymbolicLink(locked.resolve("to-folder"), elsewhere);
            Files.createSymbolicLink(locked.resolve("to-file"), kept);
            Files.createSymbolicLink(locked.resolve("to-nothing"), elsewhere.resolve("gone"));
            Files.setPosixFilePermissions(locked, Set.of());
        }
        assertThat(folder).doesNotExist();
        assertThat(kept).hasContent("kept");
    }
}
