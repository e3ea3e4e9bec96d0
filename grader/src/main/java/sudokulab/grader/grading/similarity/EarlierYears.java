package sudokulab.grader.grading.similarity;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.execution.script.ScriptSources;
import sudokulab.grader.execution.source.SourceFile;
import sudokulab.grader.grading.SandboxedPdfs;
import sudokulab.grader.intake.Download;
import sudokulab.grader.intake.Paperwork;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.intake.Unpacked;
import sudokulab.grader.intake.documents.PdfText;
import sudokulab.grader.intake.download.NamingScheme;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Evidence.Source;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.grader.store.Format1;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/**
 * Reads what {@code --archive} names: a results folder, a class as {@code grade} takes it, or a folder of several of
 * those. Nothing there is compiled, run or changed.
 */
final class EarlierYears {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(19|20)\\d\\d(?!\\d)");
    private static final Pattern SOURCE = Pattern.compile("(?i).*\\.java(\\.txt)?");
    private static final long MOST_BYTES = 8 << 20;

    private final Set<Path> current;
    private final NamingScheme naming;
    private final Scratch scratch;

    /** Opened for the first essay that is a PDF. */

    /** {@code current} are this class's submissions and results, which are passed over if they stand in the archive. */
    EarlierYears(Set<Path> current, NamingScheme naming, Scratch scratch) {
        this.current = current;
        this.naming = naming;
        this.scratch = scratch;
    }

    /** Takes the works one at a time. */
    interface Visitor {
        void visit(Work work) throws IOException;
    }

    /** Refuses a path in which there is nothing to read. It unpacks nothing. */
    void check(Path path) throws IOException {
        if (!isResults(path) && years(path).isEmpty()) {
            open(path).close();
        }
    }

    /** Each work's id is the one in its class, after the {@code prefix} and the names of the folders on the way. */
    void read(Path path, String prefix, Visitor visitor) throws IOException {
        if (isResults(path)) {
            readResults(new ResultsFolder(path), prefix, visitor);
            return;
        }
        List<Path> years = years(path);
        for (Path year : years) {
            if (!current.contains(year.toRealPath()) && (holdsAClass(year) || holdsAnything(year))) {
                read(year, holdsAClass(year) ? prefix + year.getFileName() + "/" : prefix, visitor);
            }
        }
        if (years.isEmpty()) {
            try (Download download = open(path)) {
                for (Submission submission : download.submissions()) {
                    visitor.visit(work(prefix + submission.student().id(), submission));
                }
            }
        }
    }

    private static boolean isResults(Path path) throws IOException {
        return new ResultsFolder(path).started()
                || Format1.in(new ResultsFolder(path)).isPresent();
    }

    /** Takes each submission's last attempt that was run. A folder of format 1 is read as it is, and not converted. */
    private static void readResults(ResultsFolder folder, String prefix, Visitor visitor) throws IOException {
        Optional<Format1> old = Format1.in(folder);
        for (Student student : old.isPresent() ? old.get().run().roster() : List.<Student>of()) {
            Format1.Attempts attempts = old.get().attempts(student);
            Optional<Format1.Gathered> gathered = old.get().evidence(student.id(), attempts, attempts.base());
            if (gathered.isPresent()) {
                visitor.visit(Work.of(prefix + student.id(), gathered.get().evidence()));
            }
        }
        TermRecord record = new TermRecord(folder);
        for (String id : record.ids()) {
            Optional<Evidence> last = Optional.empty();
            for (HandIn handIn : record.handIns(id)) {
                Optional<Evidence> run = folder.evidence(handIn)
                        .map(CachedEvidence::evidence)
                        .filter(found -> !found.lacks(Stage.REQUIRED));
                last = run.isPresent() ? run : last;
            }
            if (last.isPresent()) {
                visitor.visit(Work.of(prefix + id, last.get()));
            }
        }
    }

    /** The folder's entries if any of them is a whole class; else none. */
    private List<Path> years(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> entries = listing.filter(entry -> !name(entry).startsWith(".") && Files.exists(entry))
                    .sorted()
                    .toList();
            for (Path entry : entries) {
                if (current.contains(entry.toRealPath()) || holdsAClass(entry)) {
                    return entries;
                }
            }
            return List.of();
        }
    }

    /** A student's folder may hold several archives too, so a plain folder must have a year in its name. */
    private boolean holdsAClass(Path entry) throws IOException {
        if (isResults(entry)) {
            return true;
        }
        List<Student> students = students(entry);
        boolean year = YEAR.matcher(name(entry)).find();
        return (students.size() > 1
                        && (year
                                || students.stream()
                                        .allMatch(student -> !student.lms().isEmpty())))
                || (name(entry).matches("(19|20)\\d\\d") && !students.isEmpty());
    }

    private boolean holdsAnything(Path entry) throws IOException {
        return !students(entry).isEmpty();
    }

    private List<Student> students(Path entry) throws IOException {
        try (Download download = open(entry)) {
            return download.submissions().stream().map(Submission::student).toList();
        } catch (BadFile notSubmissions) {
            return List.of();
        }
    }

    private Download open(Path path) throws IOException {
        return Download.open(path, naming, Set.of(scratch.path()), Map.of());
    }

    private Work work(String id, Submission submission) throws IOException {
        try (Scratch folder = scratch.child()) {
            Unpacked unpacked = submission.unpack(folder.path());
            List<Source> sources = new ArrayList<>();
            Set<String> texts = new HashSet<>();
            long bytes = 0;
            for (HandedFile file : unpacked.files()) {
                if (SOURCE.matcher(file.name()).matches() && bytes + Files.size(file.content()) <= MOST_BYTES) {
                    bytes += Files.size(file.content());
                    String text = TextFile.decode(Files.readAllBytes(file.content()));
                    if (texts.add(text)) {
                        sources.add(new Source(
                                file.path(), SourceFile.of(file.path(), text).classPath(), text));
                    }
                }
            }
            for (Language language :
                    sources.isEmpty() ? List.of(Language.PYTHON, Language.MATLAB) : List.<Language>of()) {
                ScriptSources.read(ScriptSources.among(unpacked.files(), language))
                        .ifPresent(sources::addAll);
            }
            return Work.of(
                    id,
                    sources,
                    Paperwork.read(unpacked, submission.student(), true, this::readPdf)
                            .essay());
        }
    }

    private PdfText readPdf(Path file) throws IOException {
        try {
            return new SandboxedPdfs(Sandbox.best(Jdk.current()), scratch).read(file);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Stopped while reading a PDF.");
        }
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
