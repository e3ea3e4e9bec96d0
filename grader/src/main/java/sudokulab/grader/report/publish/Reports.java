package sudokulab.grader.report.publish;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.files.AtomicFiles;
import sudokulab.grader.files.Failures;
import sudokulab.grader.files.Json;
import sudokulab.grader.report.ClassPage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Pages;
import sudokulab.grader.report.Publisher;
import sudokulab.grader.report.Starter;
import sudokulab.grader.report.StudentSummary;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.result.Student;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.RunRecord;

/**
 * Writes every report from the stored evidence, the marks and the overrides. It runs no program, and holds one
 * student's evidence at a time. An instance remembers the class, so that one new mark does not read it all again.
 */
public final class Reports {
    private static final List<String> WATCHED = List.of(
            MarksFile.NAME, "overrides.json", "results.json", "state/run.json", "state/rubric.json", "state/evidence");

    private final ResultsFolder folder;
    private final Starter starter;
    private final Map<String, StudentSummary> entries = new HashMap<>();
    private Optional<ClassResults> published = Optional.empty();
    private List<String> stamps = List.of();

    /** Reads and writes nothing of the folder yet. */
    public Reports(ResultsFolder folder) throws IOException {
        this.folder = folder;
        this.starter = Starter.read();
    }

    /** The grades as the folder's files now give them; the reports are written again if those have changed. */
    public ClassResults current() throws IOException {
        synchronized (Reports.class) {
            Closeable lock = folder.lockReports();
            try (lock) {
                forgetIfOutdated();
                return published.isPresent() ? published.get() : write(MarksFile.read(folder));
            }
        }
    }

    /** Saves a change to one student's marks, then brings the reports up to date. */
    public ClassResults change(String id, Publisher.Edit edit) throws IOException {
        synchronized (Reports.class) {
            Closeable lock = folder.lockReports();
            try (lock) {
                forgetIfOutdated();
                MarksFile marks = MarksFile.read(folder);
                edit.apply(marks);
                marks.save();
                entries.remove(id);
                try {
                    return write(marks);
                } catch (IOException failure) {
                    String cause = "The mark is saved, but the reports are not: " + Failures.explain(failure);
                    throw new IOException(cause, failure);
                }
            }
        }
    }

    private void forgetIfOutdated() throws IOException {
        if (!stamps.equals(stamps())) {
            entries.clear();
            published = Optional.empty();
        }
    }

    private List<String> stamps() throws IOException {
        List<String> now = new ArrayList<>();
        for (String name : WATCHED) {
            Path file = folder.path().resolve(name);
            if (Files.exists(file)) {
                BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
                now.add(name + " " + facts.size() + " " + facts.lastModifiedTime() + " " + facts.fileKey());
            }
        }
        return now;
    }

    private ClassResults write(MarksFile marks) throws IOException {
        stamps = List.of();
        RunRecord run = folder.run();
        Rubric rubric = folder.rubric();
        Map<String, Ruling> rulings = folder.rulings();
        StudentFiles files = new StudentFiles(folder, rubric, starter);
        Set<String> enrolled = run.roster().stream().map(Student::id).collect(Collectors.toSet());
        for (String id : marks.knownIds()) {
            if (!enrolled.contains(id)) {
                files.remove(id);
            }
        }
        List<StudentSummary> graded = new ArrayList<>();
        List<Student> missing = new ArrayList<>();
        for (Student student : run.roster()) {
            String id = student.id();
            Optional<StudentSummary> entry = entries.containsKey(id)
                    ? Optional.of(entries.get(id))
                    : files.update(student, rulings.getOrDefault(id, Ruling.NONE), marks);
            entry.ifPresent(known -> entries.put(id, known));
            entry.ifPresentOrElse(graded::add, () -> missing.add(student));
            marks.offer(
                    id,
                    entry.map(known -> known.result().name()).orElse(student.name()),
                    entry.map(StudentSummary::essay));
        }
        List<Result> results = graded.stream().map(StudentSummary::result).toList();
        ClassResults all = new ClassResults(folder.path(), rubric, run, results, List.copyOf(missing));
        Json.write(folder.path().resolve("results.json"), ResultsFile.of(all));
        AtomicFiles.write(folder.path().resolve("index.html"), Pages.render("index", ClassPage.of(all, graded)));
        // These two come last, since Excel locks a file that it has open.
        marks.save();
        Gradebook.write(folder.path().resolve("gradebook.csv"), all);
        published = Optional.of(all);
        stamps = stamps();
        return all;
    }
}
