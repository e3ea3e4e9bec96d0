package sudokulab.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instructor with only JDK 25 on the PATH, an older JDK that an IDE once fetched, and no working bubblewrap. */
class NewestJdkIT {
    private static final String NOTICE = "JDK 25 cannot isolate programs without bubblewrap";

    private static Path home;

    @TempDir
    private Path temp;

    private Terminal instructor;

    @BeforeAll
    static void install(@TempDir Path shared) throws IOException {
        home = Built.install(shared);
    }

    @BeforeEach
    void setUpTheComputer() throws Exception {
        Terminal.need(Runtime.version().feature() < 24, "to run on a JDK from 17 to 23");
        Terminal plain = Terminal.in(temp).onJdk25();
        Built.dropExtraCredit(Built.smallAssignment(temp.resolve("small")));
        plain.run("sh", "-ec", """
                mkdir bin .jdks
                ln -s "$0" .jdks/older
                for tool in dirname readlink; do ln -s "$(command -v $tool)" bin; done
                """, System.getProperty("java.home")).exits(0);
        String path = "PATH=" + plain.jdk().resolve("bin") + ":" + temp.resolve("bin");
        String options = "JAVA_TOOL_OPTIONS=-Duser.home=" + temp;
        instructor = new Terminal(temp, plain.jdk(), List.of("env", "-i", "LC_ALL=C.UTF-8", path, options));
    }

    @Test
    void gradeIsolatesWithAnOlderJdkAndGivesNoZeroForNewerJava() throws Exception {
        Path planted = temp.resolve("planted.txt");
        handIn("writes-outside", "new java.io.File(\"" + planted + "\").createNewFile();");
        handIn("newer-library", "System.out.println(java.util.stream.Gatherers.windowFixed(9));");
        handIn("broken", "int cells = \"81\";");
        Files.copy(home.resolve("testdata/sample-class/plain-backtracking.zip"), temp.resolve("class/correct.zip"));

        assertThat(sudokulab("grade", "class", "--assignment", "small", "--out", "out")
                        .exits(0))
                .contains(NOTICE, "isolation jvm")
                .doesNotContain("Bubblewrap is not used");
        Map<String, JsonNode> results = new HashMap<>();
        Built.json(temp.resolve("out/results.json"))
                .get("submissions")
                .forEach(result -> results.put(result.get("id").asText(), result));
        assertThat(results.get("correct").get("score").asDouble()).isEqualTo(7);
        assertThat(planted).doesNotExist();
        assertThat(results.get("newer-library").get("status").asText()).isEqualTo("needs-review");
        assertThat(results.get("newer-library").toString()).contains("newer-java", "needs JDK 25");
        assertThat(results.get("broken").toString()).contains("compile-error").doesNotContain("newer-java");

        assertThat(sudokulab("grade", "class", "--out", "out", "--only", "correct")
                        .exits(0))
                .contains("isolation jvm");
    }

    @Test
    void aJdkThatIsNamedIsObeyed() throws Exception {
        handIn("empty", "");
        assertThat(sudokulab("grade", "class", "--assignment", "small", "--out", "out", "--java-home", instructor.jdk())
                        .exits(2))
                .contains("JDK 25 has no security manager", "--java-home, such as")
                .doesNotContain(NOTICE);
    }

    @Test
    void doctorAndGradeTellOfAnOldBubblewrapAndOfAPsThatGivesNoTime() throws Exception {
        Terminal.need(System.getProperty("os.name").equals("Linux"), "Linux");
        Files.writeString(
                        temp.resolve("bin/bwrap"), "#!/bin/sh\necho 'bwrap: Unknown option --ro-bind-try' >&2; exit 1")
                .toFile()
                .setExecutable(true);
        List<String> prefix = new ArrayList<>(instructor.prefix());
        prefix.add("JDK_JAVA_OPTIONS=-Dsudokulab.ps=" + temp.resolve("missing"));
        instructor = new Terminal(temp, instructor.jdk(), prefix);
        handIn("broken", "int cells = \"81\";");
        assertThat(sudokulab("doctor").exits(0))
                .contains(
                        NOTICE, "0.3.1 or newer", "CPU time cannot be measured", "Ready to grade, with isolation jvm.");
        assertThat(sudokulab("grade", "class", "--assignment", "small", "--out", "out")
                        .exits(0))
                .contains("Bubblewrap is not used", "0.3.1 or newer", "CPU time cannot be measured");
    }

    @Test
    void checkWarnsOfJavaThatTheGraderMayNotHave() throws Exception {
        handIn("newer-library", "java.util.List.of(args).getFirst();");
        assertThat(sudokulab("check", "class/newer-library", "--assignment", "small", "--isolation", "none")
                        .exits(1))
                .contains("needs a newer Java than 17", "Main.java:1");
    }

    @Test
    void withNoOlderJdkEitherTheStaffsCheckRunsNothing() throws Exception {
        Path planted = temp.resolve("planted.txt");
        handIn("writes-outside", "new java.io.File(\"" + planted + "\").createNewFile();");
        // The older JDKs are put out of sight, behind an empty folder.
        Path others = Path.of(System.getProperty("java.home")).getParent();
        Path newest = instructor.jdk().toRealPath();
        List<String> prefix = new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/", "--tmpfs", others.toString()));
        prefix.addAll(List.of("--ro-bind", newest.toString(), instructor.jdk().toString()));
        Terminal.need(Terminal.in(temp).has("bwrap") && new Terminal(temp, newest, prefix).has("sh"), "bubblewrap");
        prefix.addAll(instructor.prefix());
        instructor = new Terminal(temp, newest, prefix);

        Terminal.Ran check = sudokulab("check", "class/writes-outside", "--assignment", "small");
        assumeFalse(check.output().contains(NOTICE), "This machine keeps an older JDK elsewhere too");
        assertThat(check.exits(2)).contains("--isolation auto: not available", "programs that you have read and trust");
        assertThat(planted).doesNotExist();
    }

    private void handIn(String id, String statements) throws IOException {
        Files.writeString(
                Files.createDirectories(temp.resolve("class/" + id)).resolve("Main.java"),
                "public class Main { public static void main(String[] args) throws Exception { " + statements + " } }");
    }

    private Terminal.Ran sudokulab(Object... words) throws IOException, InterruptedException {
        return instructor.run(Stream.concat(Stream.of(home.resolve("sudokulab")), Stream.of(words))
                .toArray());
    }
}
