package sudokulab.grader.student;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import sudokulab.kit.BadFile;

/** The JDK's compiler, for a student's own sources. It sees no library and runs no annotation processor. */
final class Javac {
    private Javac() {}

    static JavaCompiler require() throws BadFile {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadFile(
                    System.getProperty("java.home"),
                    "this Java has no compiler. Install a JDK, 17 or newer, and set JAVA_HOME to its folder.");
        }
        return compiler;
    }

    /** Compiles texts, given by their paths, for one release of Java. Returns what the compiler said if it failed. */
    static Optional<String> errors(Map<String, String> sources, int release, Path classes) throws IOException {
        JavaCompiler compiler = require();
        StringWriter said = new StringWriter();
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
            List<String> options =
                    List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "10", "--release", Integer.toString(release));
            List<JavaFileObject> units = sources.entrySet().stream()
                    .map(source -> unit(source.getKey(), source.getValue()))
                    .toList();
            boolean compiled =
                    compiler.getTask(said, files, null, options, null, units).call();
            return compiled ? Optional.empty() : Optional.of(said.toString());
        }
    }

    private static JavaFileObject unit(String path, String text) {
        URI uri = URI.create("source:///" + path.replaceAll("[^\\p{L}\\w./-]", "_"));
        return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return path;
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }
}
