package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.FileNames;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Shell;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.similarity.Archive;
import sudokulab.grader.grading.similarity.Work;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Evidence.Source;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Student;
import sudokulab.kit.BadFile;

/** Lays the class's own sources out as JPlag wants them: a folder a student, in UTF-8, beside the starter. */
public final class JplagExport {
    private static final String COMMAND_FILE = "jplag-command.txt";
    private static final String EARLIER = "earlier";

    private JplagExport() {}

    /** Writes {@code submissions}, {@code starter}, {@code earlier} (the reference and the archive) and the command into {@code out}, in place of the last export. */
    public static void export(Term term, Path out, Consumer<String> say) throws IOException {
        Path submissions = out.resolve("submissions");
        Path base = out.resolve("starter");
        Path earlier = out.resolve(EARLIER);
        clear(out, List.of(submissions, base, earlier, out.resolve("python"), out.resolve("matlab")));
        Starter starter = term.course().starter();
        List<Source> reference = own(
                Work.reference().stream()
                        .flatMap(part -> part.sources().stream())
                        .toList(),
                starter);
        Archive archive = new Archive(term.folder());
        List<String> archived = archive.works();
        String command = command(
                out.toAbsolutePath().normalize(),
                !starter.files().isEmpty(),
                !reference.isEmpty() || !archived.isEmpty());
        Files.createDirectories(out);
        Files.writeString(out.resolve(COMMAND_FILE), command + "\n");
        for (Map.Entry<String, String> file : starter.files().entrySet()) {
            write(base.resolve(file.getKey()), file.getValue());
        }
        List<Student> roster = term.students();
        List<String> without = new ArrayList<>();
        Map<Language, Integer> others = new EnumMap<>(Language.class);
        for (Student student : roster) {
            List<Source> own = own(
                    term.evidence(term.attempts(student.id()).base().handIn()).sources(), starter);
            String who = Person.named(student.id(), List.of(), student.name()).label();
            if (own.isEmpty()) {
                without.add(Printable.line(who, 80));
            }
            Language language = own.stream()
                    .flatMap(source -> Language.ofFile(source.classPath()).stream())
                    .findFirst()
                    .orElse(Language.JAVA);
            if (language != Language.JAVA) {
                others.merge(language, 1, Integer::sum);
            }
            write(
                    (language == Language.JAVA ? submissions : out.resolve(language.toString()))
                            .resolve(FileNames.safe(who)),
                    own);
        }
        write(earlier.resolve(Work.REFERENCE), reference);
        Set<String> names = new HashSet<>();
        for (String digest : archived) {
            Work work = archive.read(digest);
            String name = "archive " + work.id().replace('/', ' ');
            String free = names.add(name.toLowerCase(Locale.ROOT)) ? name : name + " " + digest.substring(0, 8);
            write(Files.createDirectories(earlier).resolve(FileNames.safe(free)), own(work.sources(), starter));
        }
        if (!without.isEmpty()) {
            say.accept("Left out, with no source of their own (" + without.size() + "):");
            without.forEach(who -> say.accept("  " + who));
        }
        int inJava = roster.size()
                - without.size()
                - others.values().stream().mapToInt(Integer::intValue).sum();
        say.accept("The sources of " + Words.count(inJava, "student") + " are in " + submissions);
        others.forEach((language, count) -> say.accept("JPlag compares one language at a time. The " + language.title()
                + " sources of " + Words.count(count, "student") + " are in " + out.resolve(language.toString())));
        if (Files.exists(earlier)) {
            say.accept((reference.isEmpty() ? "" : "The reference and ")
                    + Words.count(archived.size(), "archived submission") + ": " + earlier);
        }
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

    private static String command(Path out, boolean hasStarter, boolean hasEarlier) {
        List<String> words = new ArrayList<>(List.of("java", "-jar", "jplag.jar", "-l", "java"));
        if (hasStarter) {
            words.addAll(List.of("-bc", out.resolve("starter").toString()));
        }
        if (hasEarlier) {
            words.addAll(List.of("-old", out.resolve(EARLIER).toString()));
        }
        words.addAll(List.of(
                "-r",
                out.resolve("report").toString(),
                out.resolve("submissions").toString()));
        return Shell.command(words);
    }

    /** A second class of one name goes into a folder of its own, since the file's name must stay the class's. */
    private static String freePath(Source source, Set<String> taken) {
        int dot = source.classPath().lastIndexOf('.');
        String path = Arrays.stream(source.classPath().substring(0, dot).split("/"))
                        .map(FileNames::safe)
                        .collect(Collectors.joining("/"))
                + source.classPath().substring(dot);
        String free = path;
        for (int copy = 2; !taken.add(free.toLowerCase(Locale.ROOT)); copy++) {
            free = "copy-" + copy + "/" + path;
        }
        return free;
    }

    private static List<Source> own(List<Source> sources, Starter starter) {
        return sources.stream()
                .filter(source -> !starter.gave(source.classPath(), source.text()))
                .toList();
    }

    private static void write(Path folder, List<Source> sources) throws IOException {
        Set<String> taken = new HashSet<>();
        for (Source source : sources) {
            write(folder.resolve(freePath(source, taken)), source.text());
        }
    }

    private static void write(Path file, String text) throws IOException {
        FileUtils.writeStringToFile(file.toFile(), text, StandardCharsets.UTF_8);
    }
}
