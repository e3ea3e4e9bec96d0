package sudokulab.grader.execution.script;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.kit.TextFile;

/** The sources of an interpreted language that a student wrote, as text, each with a safe path to be run from. */
public final class ScriptSources {
    private static final long MAX_BYTES = 8 << 20;
    private static final int MAX_FILES = 500;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_NAME = 60;

    /** A virtual environment under any name, and what editors keep of earlier versions. */
    private static final Pattern NOT_THEIRS =
            Pattern.compile("(?i)(^|/)(site-packages|dist-packages|\\.ipynb_checkpoints|v?env/(bin|scripts|lib))/");

    private ScriptSources() {}

    /** The student's own files in this language, the outermost first. */
    public static List<HandedFile> among(List<HandedFile> files, Language language) {
        return files.stream()
                .filter(file -> language.owns(file.name())
                        && !NOT_THEIRS.matcher(file.path()).find())
                .sorted(Comparator.comparingInt(file -> file.archives().size()))
                .toList();
    }

    /**
     * Reads them, with line feeds for line ends; nothing if they are too many or too large. A source's {@code classPath}
     * is where it is run from: its own path, but for what could not be a file's name.
     */
    public static Optional<List<Evidence.Source>> read(List<HandedFile> own) throws IOException {
        List<Evidence.Source> sources = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        long bytes = 0;
        for (HandedFile file : own) {
            bytes += Files.size(file.content());
            if (bytes > MAX_BYTES || own.size() > MAX_FILES) {
                return Optional.empty();
            }
            String place = safe(file.path());
            while (!taken.add(place.toLowerCase(Locale.ROOT))) {
                place = "_/" + place;
            }
            String text = file.name().matches("(?is).*\\.mlx")
                    ? LiveScript.code(file.content())
                    : TextFile.decode(Files.readAllBytes(file.content()));
            sources.add(new Evidence.Source(file.path(), place, text.replaceAll("\r\n?", "\n")));
        }
        return Optional.of(List.copyOf(sources));
    }

    /** Is this the source that an override names: by the end of its path, with or without its extension? */
    public static boolean isNamed(Evidence.Source source, String name) {
        String path = "/" + source.path();
        String end = "/" + name.strip().replace('\\', '/');
        return path.endsWith(end) || path.substring(0, path.lastIndexOf('.')).endsWith(end);
    }

    /** Only the file's own name keeps a dot, so that no name leads upwards, and no folder has the name of a file. */
    static String safe(String path) {
        int dot = path.lastIndexOf('.');
        String[] names = path.substring(0, dot).split("/", -1);
        return Arrays.stream(names)
                        .skip(Math.max(0, names.length - MAX_DEPTH))
                        .map(name -> name.isEmpty() ? "_" : name.replaceAll("[^\\w +@()-]", "_"))
                        .map(name -> name.substring(0, Math.min(name.length(), MAX_NAME)))
                        .collect(Collectors.joining("/"))
                + path.substring(dot).toLowerCase(Locale.ROOT);
    }
}
