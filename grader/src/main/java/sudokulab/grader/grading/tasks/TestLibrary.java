package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudokulab.formats.assignment.Home;
import sudokulab.grader.grading.bytecode.JarClasses;

/**
 * A library that task tests may use. Tests take with them only those that they need, so that a handout stays small.
 * Each is named by a class at the root of its packages, and is copied out of the grader's own jar.
 */
enum TestLibrary {
    JUNIT("org.junit.jupiter.api.Test", "org.junit.platform.commons.JUnitException", "org.opentest4j.ValueWrapper"),
    PARAMETERS("org.junit.jupiter.params.ParameterizedTest"),
    ASSERTJ("org.assertj.core.api.Assertions"),
    /** Needed by tests that the grader cannot simply call. */
    ENGINE(
            "org.junit.jupiter.engine.JupiterTestEngine",
            "org.junit.platform.engine.TestEngine",
            "org.junit.platform.launcher.Launcher");

    private final List<String> members;

    TestLibrary(String... members) {
        this.members = List.of(members);
    }

    /** The classes that these sources are compiled against. */
    static Map<String, byte[]> namedIn(Collection<String> sources) throws IOException {
        Map<String, byte[]> entries = JUNIT.entries();
        for (TestLibrary library : List.of(PARAMETERS, ASSERTJ)) {
            if (sources.stream().anyMatch(text -> text.contains(root(library.members.get(0))))) {
                entries.putAll(library.entries());
            }
        }
        return entries;
    }

    /** Is this entry of a jar part of any of the libraries? */
    static boolean owns(String entry) {
        return entry.matches("org/(junit|opentest4j|assertj)/.*");
    }

    /** Its classes, and JUnit's licence. */
    Map<String, byte[]> entries() throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        for (String member : members) {
            String folder = root(member).replace('.', '/');
            entries.putAll(JarClasses.entries(
                    Home.codeOf(load(member)), name -> name.startsWith(folder) || name.equals("META-INF/LICENSE.md")));
        }
        return entries;
    }

    /** The package that holds a library's class and all its others. AssertJ has no class at its root. */
    private static String root(String member) {
        return member.replaceFirst("(?<=org\\.assertj\\.).*|\\w+$", "");
    }

    private static Class<?> load(String member) throws IOException {
        try {
            return Class.forName(member, false, TestLibrary.class.getClassLoader());
        } catch (ClassNotFoundException studentsJar) {
            throw new IOException(
                    "this grader.jar cannot compile tests. Take lib from the handout again.", studentsJar);
        }
    }
}
