package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Gives the README's commands to a shell, just as they are written, and follows the manual's links. */
@DisabledOnOs(OS.WINDOWS)
class ManualIT {
    private static Path home;

    @BeforeAll
    static void install(@TempDir Path temp) throws IOException {
        home = Built.install(temp);
    }

    @Test
    void theReadmeWorksAndShowsTrueFeedback() throws Exception {
        // The whole sample class is graded, on few puzzles.
        Built.dropExtraCredit(home.resolve("assignments/csse413"));
        Built.keepOnePuzzleASection(home.resolve("testdata/hidden"), home.resolve("testdata/public"));
        for (String command : Built.codeLines(home.resolve("README.md"), "sh")) {
            if (command.startsWith("mvn ")) {
                // This is the build that is running this test, which cannot start itself again.
                assertThat(command).matches("mvn verify +#.*");
            } else {
                Terminal.in(home).run("sh", "-c", command).exits(0);
            }
        }
        assertThat(home.resolve("docs/commands.md")).content().contains("sudokulab-" + Built.VERSION + ".zip");
        assertThat(home.resolve("demo-results/index.html")).isNotEmptyFile();
        assertThat(Files.readAllLines(home.resolve("demo-results/feedback/ignores-boxes.txt")))
                .containsSubsequence(Built.codeLines(home.resolve("README.md"), "text").stream()
                        .filter(line -> !line.equals("..."))
                        .toList());
    }

    @Test
    void everyLinkOfTheManualLeadsSomewhere() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(home.resolve("README.md"), home.resolve("CHANGELOG.md")));
        pages.addAll(Built.files(home.resolve("docs")));
        pages.addAll(Built.files(home.resolve("assignments")));
        pages.removeIf(page -> !page.toString().endsWith(".md"));
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (MatchResult link : Pattern.compile("\\]\\(([\\w./-]*)(?:#([\\w-]+))?\\)")
                    .matcher(Files.readString(page).replaceAll("(?<!\\[)`[^`\\n]*\\]\\([^`\\n]*\\)`", ""))
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                    broken.add(home.relativize(page) + " " + link.group());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }
}
