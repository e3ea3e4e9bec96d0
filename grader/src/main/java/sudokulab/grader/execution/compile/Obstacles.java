package sudokulab.grader.execution.compile;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;

/** Says why a submission gave no program, and whether that is the student's fault or a matter for a person. */
final class Obstacles {

    private static final Map<String, String> LANGUAGES = Map.ofEntries(
            Map.entry("ipynb", "a Python notebook"),
            Map.entry("c", "C"),
            Map.entry("cpp", "C++"),
            Map.entry("cc", "C++"),
            Map.entry("cs", "C#"),
            Map.entry("mlx", "a MATLAB live script"),
            Map.entry("js", "JavaScript"),
            Map.entry("ts", "TypeScript"),
            Map.entry("kt", "Kotlin"),
            Map.entry("scala", "Scala"),
            Map.entry("rs", "Rust"),
            Map.entry("go", "Go"),
            Map.entry("rb", "Ruby"),
            Map.entry("hs", "Haskell"),
            Map.entry("pl", "Prolog or Perl"),
            Map.entry("swift", "Swift"));

    /** Seen on a line that an older javac rejects: the class IO, module imports, unnamed variables. */
    private static final Pattern JAVA_25 =
            Pattern.compile("\\bIO\\.(print|readln)|import\\s+module\\s|[(, ]_\\s*(->|[:,)=])");

    /** Seen on a line that needs Java 21: patterns in switches, record patterns, and methods that the library gained. */
    private static final Pattern JAVA_21 = Pattern.compile("\\bcase\\s+(null\\b|[A-Z][\\w.<>]*(\\s+\\w+|\\s*\\())"
            + "|instanceof\\s+[A-Z][\\w.]*\\s*\\(|Math\\.(clamp|ceilDiv)|\\b(ofVirtual|newVirtualThread|newHashMap|newHashSet)"
            + "|\\bSequenced(Set|Map|Collection)");

    private static final Pattern SEQUENCED_METHOD =
            Pattern.compile("(?s).*method ((get|add|remove)(First|Last)|reversed)\\(.*(java\\.util\\.).*");

    private Obstacles() {}

    static Note compileErrors(List<CompileError> errors, List<HandedFile> files, int jdk) {
        String first = errors.get(0).brief();
        int needed = errors.stream().mapToInt(Obstacles::javaNeeded).max().orElse(0);
        if (needed > jdk) {
            return newerJava(needed, jdk, "Your code seems to be written for a newer Java (" + first + ").");
        }
        List<String> absent = errors.stream()
                .filter(error -> error.code().equals("compiler.err.doesnt.exist"))
                .map(CompileError::message)
                .toList();
        if (absent.stream().anyMatch(message -> message.matches("package javafx\\.(application|scene|stage).*"))) {
            return Unrunnable.gui();
        }
        boolean declaresLibraries = files.stream().anyMatch(file -> file.name().matches("pom\\.xml|build\\.gradle.*"));
        Optional<String> library = absent.stream()
                .map(message -> message.split(" ", 3)[1])
                .filter(name -> name.startsWith("javafx.")
                        || (declaresLibraries && name.matches("(org|com|it|net|io|lombok)\\b(?!\\.junit).*")))
                .findFirst();
        if (library.isPresent()) {
            String message = "Your code needs a library that is not part of the JDK (" + first + ").";
            return Unrunnable.forAPerson(
                            NoteCode.MISSING_LIBRARY,
                            message,
                            "Use only the JDK, or put the library's jar in your zip.")
                    .naming(library.get());
        }
        String more = errors.size() > 1 ? " (and " + Words.count(errors.size() - 1, "more error") + ")" : "";
        String message = "Your code does not compile. " + first + more + ".";
        return Note.of(NoteCode.COMPILE_ERROR, Note.Kind.FAULT, message, "Fix the first error, then compile again.")
                .at(errors.get(0).file().path(), errors.get(0).line());
    }

    /** Nothing failed to compile, yet there is nothing to start. */
    static Note noMain(List<ClassFile> classes, boolean anySource, List<HandedFile> files, int jdk) {
        Optional<ClassFile> main = classes.stream()
                .filter(type -> type.mainFrom() != ClassFile.NO_MAIN)
                .findFirst();
        if (main.isPresent() && main.get().java() > jdk) {
            return newerJava(
                    main.get().java(), jdk, "Your class files are too new to run here, and there are no sources.");
        } else if (main.isPresent() && main.get().mainFrom() > jdk) {
            return newerJava(
                    ClassFile.INSTANCE_MAIN, jdk, "Your main is not \"public static void main(String[] args)\".");
        } else if (anySource || !classes.isEmpty()) {
            String advice = "Add \"public static void main(String[] args)\", and take the puzzle file from args[0].";
            return Unrunnable.forAPerson(
                    NoteCode.NO_MAIN, "No class has a main method, so there is nothing to run.", advice);
        }
        for (HandedFile file : files) {
            String language =
                    LANGUAGES.get(file.name().replaceFirst(".*\\.|.*", "").toLowerCase(Locale.ROOT));
            if (language != null) {
                String message = file.name() + " is " + language + ", which cannot be run automatically.";
                return Unrunnable.forAPerson(
                        NoteCode.OTHER_LANGUAGE,
                        message,
                        "Hand in source files in a language that the handout allows.");
            }
        }
        String staff =
                "See what was handed in. To confirm the zero, give a \"score\" and a \"reason\" in overrides.json.";
        return review(NoteCode.NO_CODE, "No code was found.", "Put your source files in the zip.", staff);
    }

    private static int javaNeeded(CompileError error) {
        String line = error.sourceLine();
        boolean outsideAnyClass = error.file().types().isEmpty() && error.file().hasMain();
        boolean beforeAnyClass = error.message().startsWith("class, interface, enum, or record expected")
                && error.file().code().matches("(?s)[^{]*\\bvoid\\s+main\\s*\\(.*");
        if (outsideAnyClass || beforeAnyClass || JAVA_25.matcher(line).find()) {
            return 25;
        }
        boolean feature = error.code().matches("compiler\\.err\\.(preview\\.feature|feature\\.not\\.supported).*");
        return feature
                        || JAVA_21.matcher(line).find()
                        || SEQUENCED_METHOD.matcher(error.message()).matches()
                ? 21
                : 0;
    }

    /** The JDK that runs the grader compiles what the one for submissions could not. */
    static Note compilesOnlyWith(int newer, int jdk, CompileError error) {
        return newerJava(newer, jdk, "Your code is written for a newer Java (" + error.brief() + ").");
    }

    private static Note newerJava(int needed, int jdk, String seen) {
        return review(
                NoteCode.NEWER_JAVA,
                seen + " It needs JDK " + needed + ", and was graded with JDK " + jdk + ".",
                "Set your project's language level to " + jdk + ", and hand in the sources.",
                "Grade it again with --only ID --java-home DIR, where DIR is a JDK " + needed
                        + " or newer. Without bubblewrap, a JDK after 23 needs --isolation none, so read the code first."
                        + " Or give a \"score\" and a \"reason\" in overrides.json.");
    }

    private static Note review(NoteCode code, String message, String advice, String staff) {
        return new Note(code, Note.Kind.REVIEW, message, advice, staff);
    }
}
