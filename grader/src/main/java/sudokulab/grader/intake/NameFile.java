package sudokulab.grader.intake;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.grader.intake.documents.Document;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Student;
import sudokulab.grader.text.Printable;

/** Finds name.txt, and compares it with the LMS's name for the student. */
final class NameFile {
    private static final Pattern FILE =
            Pattern.compile("(?is)(.*[-_ ]|my|your|student|full)?names?(\\.(txt|text|rtf|md|docx|odt))+|name");
    private static final Pattern LABEL = Pattern.compile("(?i)^((my|full|student|your) )?name( is\\b|\\h*[:=])\\h*");
    private static final Pattern PLACEHOLDER =
            Pattern.compile("(?i)\\byour (full |own )?name\\b|^todo\\b|\\bname (goes )?here\\b|^\\P{L}*$");
    private static final int MOST_READ = 10;
    private static final int MAX_LENGTH = 100;

    private NameFile() {}

    /** The name, or empty. Adds to {@code notes} what is wrong. */
    static String read(List<HandedFile> files, Student student, List<Note> notes) throws IOException {
        List<HandedFile> named = withName(files);
        if (!named.isEmpty()) {
            return choose(lines(named.get(0)), student, notes);
        }
        notes.add(
                candidates(files).isEmpty()
                        ? Note.of(
                                NoteCode.NAME_MISSING,
                                Note.Kind.INFO,
                                "name.txt is missing.",
                                "Hand it in, with your name.")
                        : Note.of(
                                NoteCode.NAME_EMPTY,
                                Note.Kind.INFO,
                                "name.txt holds no name.",
                                "Write your name in it."));
        return "";
    }

    /** The best file that holds a name, or none. */
    static List<HandedFile> withName(List<HandedFile> files) throws IOException {
        for (HandedFile file : candidates(files)) {
            if (!lines(file).isEmpty()) {
                return List.of(file);
            }
        }
        return List.of();
    }

    private static List<HandedFile> candidates(List<HandedFile> files) {
        return files.stream()
                .filter(file -> FILE.matcher(Copies.firstName(file.name())).matches())
                .sorted(Comparator.comparing((HandedFile file) ->
                                !file.name().toLowerCase(Locale.ROOT).startsWith("name"))
                        .thenComparing(Copies.OUTERMOST)
                        .thenComparing(Copies.SHALLOWEST_THEN_NEWEST))
                .limit(MOST_READ)
                .toList();
    }

    private static List<String> lines(HandedFile file) throws IOException {
        return Document.read(file.name(), file.content())
                .text()
                .lines()
                .limit(MAX_LENGTH)
                .map(line -> line.replaceAll("\\h+", " ").strip())
                .filter(line -> !PLACEHOLDER.matcher(withoutLabel(line)).find())
                .toList();
    }

    /** The file may also give the course and the date, so prefer a line that matches the LMS's name or has a label. */
    private static String choose(List<String> lines, Student student, List<Note> notes) {
        Optional<String> agreeing = lines.stream()
                .filter(line -> !student.name().isEmpty() && agree(withoutLabel(line), student.name()))
                .findFirst();
        String name = withoutLabel(agreeing.or(
                        () -> lines.stream().filter(LABEL.asPredicate()).findFirst())
                .or(() ->
                        lines.stream().filter(line -> line.matches("[^\\d#:]+")).findFirst())
                .orElse(lines.get(0)));
        if (agreeing.isEmpty() && !student.name().isEmpty() && !agree(String.join(" ", lines), student.name())) {
            notes.add(new Note(
                    NoteCode.NAME_DIFFERS,
                    Note.Kind.INFO,
                    "name.txt says \"" + name + "\", but this was handed in by \""
                            + Printable.line(student.name(), MAX_LENGTH) + "\".",
                    "Write the name that the course knows you by.",
                    "Check that the work is this student's."));
        }
        return name;
    }

    private static String withoutLabel(String line) {
        return Printable.line(LABEL.matcher(line).replaceFirst(""), MAX_LENGTH);
    }

    /** Order, accents, case, middle names, initials and short forms do not matter; a shared first name is not enough. */
    static boolean agree(String written, String official) {
        List<String> mine = words(written);
        List<String> theirs = words(official);
        if (theirs.size() == 1) {
            // Canvas runs the last and the first name together, and may drop the letters that have accents.
            String joined = theirs.get(0);
            Stream<String> ascii = words(written.replaceAll("[^\\p{ASCII}]", "")).stream();
            return Math.max(covered(joined, mine.stream()), covered(joined, ascii)) * 3 >= joined.length() * 2
                    || mine.stream().anyMatch(last -> lastNameAndInitial(joined, last, mine))
                    || (mine.size() == 1 && mine.get(0).length() > 2 && joined.contains(mine.get(0)));
        }
        long whole = mine.stream()
                .filter(word -> word.length() > 1 && theirs.stream().anyMatch(other -> same(word, other)))
                .count();
        long begun = theirs.stream()
                .filter(other -> mine.stream()
                        .anyMatch(word -> same(word, other) || other.startsWith(word) || word.startsWith(other)))
                .count();
        return (whole >= 1 && begun >= Math.min(2, mine.size()))
                || (mine.size() == 1
                        && covered(mine.get(0), theirs.stream()) == mine.get(0).length());
    }

    private static boolean lastNameAndInitial(String joined, String last, List<String> words) {
        return last.length() > 1 && words.stream().anyMatch(first -> joined.startsWith(last + first.charAt(0)));
    }

    /** How many letters of a run-together name are made up of these words. */
    private static int covered(String joined, Stream<String> words) {
        String rest = joined;
        List<String> longestFirst =
                words.sorted(Comparator.comparingInt(String::length).reversed()).toList();
        for (String word : longestFirst) {
            rest = rest.replaceFirst(Pattern.quote(word) + (word.length() > 2 ? "" : "(?=$|\\W)"), " ");
        }
        return joined.length() - rest.replace(" ", "").length();
    }

    private static boolean same(String word, String other) {
        return word.equals(other) || (word.length() > 4 && Spelling.distance(word, other) <= 1);
    }

    private static List<String> words(String name) {
        return Arrays.stream(Spelling.plain(name).replaceAll("['\u2019]", "").split("\\P{L}+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
