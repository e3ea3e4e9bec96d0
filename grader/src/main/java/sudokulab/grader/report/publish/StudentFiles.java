package sudokulab.grader.report.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudokulab.grader.assignment.Home;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.files.AtomicFiles;
import sudokulab.grader.files.Digest;
import sudokulab.grader.files.Json;
import sudokulab.grader.report.EssayDocument;
import sudokulab.grader.report.Mistakes;
import sudokulab.grader.report.Pages;
import sudokulab.grader.report.Places;
import sudokulab.grader.report.StaffPage;
import sudokulab.grader.report.Starter;
import sudokulab.grader.report.StudentSummary;
import sudokulab.grader.report.StudentView;
import sudokulab.grader.report.TextFeedback;
import sudokulab.grader.report.Twins;
import sudokulab.grader.result.Essay;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Mark;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.result.Student;
import sudokulab.grader.score.Scorer;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.BadFile;

/** Scores one student and writes their files: two of feedback, the staff's page, and an essay that is not text. */
final class StudentFiles {
    private final ResultsFolder folder;
    private final Rubric rubric;
    private final Starter starter;
    private final String setting;

    StudentFiles(ResultsFolder folder, Rubric rubric, Starter starter) throws IOException {
        this.folder = folder;
        this.rubric = rubric;
        this.starter = starter;
        // Another build of the grader may score or draw differently, and the paths stand in the replay commands.
        this.setting = Digest.of(
                rubric,
                starter.files(),
                Home.code(),
                Files.getLastModifiedTime(Home.code()),
                System.getProperty("java.home"),
                folder.path().toAbsolutePath().normalize());
    }

    /** The student's entry, with their files up to date; empty if they are not graded yet. */
    Optional<StudentSummary> update(Student student, Ruling ruling, MarksFile marks) throws IOException {
        String id = student.id();
        Optional<String> digest = folder.evidenceDigest(id);
        String inputs = Digest.of(setting, student, ruling, digest);
        Optional<StudentSummary> stored = stored(id);
        if (stored.isPresent()
                && stored.get()
                        .key()
                        .equals(Digest.of(inputs, marks.mark(id, stored.get().essay())))
                && pages(id).stream().allMatch(Files::exists)) {
            return stored;
        }
        // Gone before any page changes, so that a kill cannot leave it beside pages that say something else.
        Files.deleteIfExists(entryFile(id));
        Optional<Evidence> found = folder.evidence(id);
        if (found.isEmpty()) {
            remove(id);
            return Optional.empty();
        }
        Evidence evidence = found.get();
        Essay essay = evidence.essay();
        Mark mark = marks.mark(id, essay);
        Result result = new Scorer(rubric).score(student, evidence, mark, ruling, run -> folder.replayCommand(id, run));
        write(result, evidence);
        StudentSummary entry = new StudentSummary(
                Json.FORMAT,
                Digest.of(inputs, mark),
                result,
                new Essay(essay.file(), essay.words(), "", "", essay.fingerprint()),
                Mistakes.in(rubric, evidence),
                Twins.prints(evidence, starter));
        Json.write(entryFile(id), entry);
        return Optional.of(entry);
    }

    void remove(String id) throws IOException {
        Files.deleteIfExists(entryFile(id));
        for (Path page : pages(id)) {
            Files.deleteIfExists(page);
        }
        writeDocument(new Places(id), Optional.empty());
    }

    private Optional<StudentSummary> stored(String id) throws IOException {
        try {
            return Optional.of(Json.read(entryFile(id), StudentSummary.class));
        } catch (BadFile absentOrDamaged) {
            return Optional.empty();
        }
    }

    private void write(Result result, Evidence evidence) throws IOException {
        Places places = new Places(result.id());
        StudentView view = StudentView.of(rubric, result, evidence);
        StaffPage page = new StaffPage(rubric, result, evidence, starter);
        AtomicFiles.write(file(places.feedbackText()), TextFeedback.render(view));
        AtomicFiles.write(file(places.feedback()), Pages.render("feedback", view));
        AtomicFiles.write(file(places.page()), Pages.render("student", page));
        writeDocument(places, EssayDocument.of(evidence.essay()));
    }

    private void writeDocument(Places places, Optional<EssayDocument> document) throws IOException {
        for (String extension : EssayDocument.EXTENSIONS) {
            if (document.isPresent() && document.get().extension().equals(extension)) {
                AtomicFiles.write(file(places.essay(extension)), document.get().bytes());
            } else {
                Files.deleteIfExists(file(places.essay(extension)));
            }
        }
    }

    private List<Path> pages(String id) {
        Places places = new Places(id);
        return List.of(file(places.feedbackText()), file(places.feedback()), file(places.page()));
    }

    private Path entryFile(String id) {
        return file("state/published/" + new Places(id).key() + ".json");
    }

    private Path file(String name) {
        return folder.path().resolve(name);
    }
}
