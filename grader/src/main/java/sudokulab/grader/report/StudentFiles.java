package sudokulab.grader.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.files.AtomicFiles;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Result;

/** The files that are written for each student: two of feedback, the staff's page, and an essay that is not text. */
record StudentFiles(Path folder, Rubric rubric, Starter starter) {
    void write(Result result, Evidence evidence) throws IOException {
        Places places = new Places(result.id());
        StudentView view = StudentView.of(rubric, result, evidence);
        AtomicFiles.write(folder.resolve(places.feedbackText()), TextFeedback.render(view));
        AtomicFiles.write(folder.resolve(places.feedback()), Pages.render("feedback", view));
        Optional<EssayDocument> document = EssayDocument.of(evidence.essay());
        for (String extension : EssayDocument.EXTENSIONS) {
            Path file = folder.resolve(places.essay(extension));
            if (document.isPresent() && document.get().extension().equals(extension)) {
                AtomicFiles.write(file, document.get().bytes());
            } else {
                Files.deleteIfExists(file);
            }
        }
        StaffPage page = new StaffPage(rubric, result, evidence, starter);
        AtomicFiles.write(folder.resolve(places.page()), Pages.render("student", page));
    }

    void remove(String id) throws IOException {
        Places places = new Places(id);
        for (String name : List.of(places.feedbackText(), places.feedback(), places.page())) {
            Files.deleteIfExists(folder.resolve(name));
        }
        for (String extension : EssayDocument.EXTENSIONS) {
            Files.deleteIfExists(folder.resolve(places.essay(extension)));
        }
    }
}
