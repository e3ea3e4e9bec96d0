package sudokulab.grader.lms;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import sudokulab.grader.files.FileNames;
import sudokulab.grader.report.Starter;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Evidence.Source;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.text.Printable;
import sudokulab.grader.text.Shell;
import sudokulab.grader.text.Words;
import sudokulab.kit.BadFile;

/** Lays the class's own sources out as JPlag wants them: a folder a student, in UTF-8, beside the starter. */
public final class Jplag {
    private static final String COMMAND_FILE = "jplag-command.txt";

    private Jplag() {}

    /** Writes {@code submissions}, {@code starter} and the command into {@code out}, in place of an earlier export. */
    public static void export(ResultsFolder folder, Path out, Consumer<String> say) throws IOException {
        Path submissions = out.resolve("submissions");
        Path base = out.resolve("starter");
        clear(out, List.of(submissions, base));
        Starter starter = Starter.read();
        String command =
                command(out.toAbsolutePath().normalize(), !starter.files().isEmpty());
        Files.createDirectories(out);
        Files.writeString(out.resolve(COMMAND_FILE), command + "\n");
        for (Map.Entry<String, String> file : starter.files().entrySet()) {
            write(base.resolve(file.getKey()), file.getValue());
        }
        List<Student> roster = folder.run().roster();
        List<String> without = new ArrayList<>();
        for (Student student : roster) {
            List<Source> own = folder.evidence(student.id()).map(Evidence::sources).orElse(List.of()).stream()
                    .filter(source -> !starter.gave(source))
                    .toList();
            String who = GradeExport.who(student.id(), student.name());
            if (own.isEmpty()) {
                without.add(Printable.line(who, 80));
            }
            Set<String> taken = new HashSet<>();
            for (Source source : own) {
                write(submissions.resolve(FileNames.safe(who)).resolve(freePath(source, taken)), source.text());
            }
        }
        if (!without.isEmpty()) {
            say.accept("Left out, with no source of their own (" + without.size() + "):");
            without.forEach(who -> say.accept("  " + who));
        }
        say.accept(
                "The sources of " + Words.count(roster.size() - without.size(), "student") + " are in " + submissions);
        say.accept("Get JPlag from https://github.com/jplag/JPlag/releases (4.3.0 runs on Java 17), then run:");
        say.accept("  " + command);
    }

    private static void clear(Path out, List<Path> folders) throws IOException {
        for (Path folder : folders) {
            if (Files.exists(folder)) {
                if (!Files.exists(out.resolve(COMMAND_FILE))) {
                    throw new BadFile(folder, "this is not from an earlier export. Name another folder with --out.");
                }
                PathUtils.deleteDirectory(folder);
            }
        }
    }

    private static String command(Path out, boolean hasStarter) {
        List<String> words = new ArrayList<>(List.of("java", "-jar", "jplag.jar", "-l", "java"));
        if (hasStarter) {
            words.addAll(List.of("-bc", out.resolve("starter").toString()));
        }
        words.addAll(List.of(
                "-r",
                out.resolve("report").toString(),
                out.resolve("submissions").toString()));
        return Shell.command(words);
    }

    /** A second class of one name goes into a folder of its own, since the file's name must stay the class's. */
    private static String freePath(Source source, Set<String> taken) {
        String path =
                Arrays.stream(source.classPath().replaceFirst("\\.java$", "").split("/"))
                                .map(FileNames::safe)
                                .collect(Collectors.joining("/"))
                        + ".java";
        String free = path;
        for (int copy = 2; !taken.add(free.toLowerCase(Locale.ROOT)); copy++) {
            free = "copy-" + copy + "/" + path;
        }
        return free;
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }
}
