package sudokulab.grader.review;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.grader.files.Failures;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.EssayDocument;
import sudokulab.grader.report.Pages;
import sudokulab.grader.report.Places;
import sudokulab.grader.report.Publisher;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Result;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.ResultsFolder;

/** Answers the browser: the report's files, the marking page, and the saving of a mark. One request at a time. */
final class Desk {
    private static final List<String> DOWNLOADS = List.of("gradebook.csv", MarksFile.NAME, "results.json");
    private static final Reply NOT_FOUND = Reply.problem(404, "There is no such page in this report.");

    private final ResultsFolder folder;
    private final Publisher publisher;
    private boolean hideNames;

    Desk(ResultsFolder folder, boolean hideNames) throws IOException {
        this.folder = folder;
        this.publisher = new Publisher(folder);
        this.hideNames = hideNames;
        publisher.current();
    }

    synchronized Reply show(String page, Map<String, String> query) throws IOException {
        ClassResults all = publisher.current();
        if (!page.equals("mark") && !page.equals("essay")) {
            return file(all, page.isEmpty() ? "index.html" : page);
        }
        if (query.containsKey("names")) {
            hideNames = "hide".equals(query.get("names"));
        }
        Pile pile = Pile.of(all);
        if (!query.containsKey("s")) {
            return pile.waiting().isEmpty()
                    ? Reply.page(200, Pages.render("marked", pile))
                    : Reply.redirect(new Places(pile.waiting().get(0).id()).marking());
        }
        Optional<Result> student = pile.find(query.getOrDefault("s", ""));
        if (student.isEmpty()) {
            return NOT_FOUND;
        }
        if (page.equals("essay")) {
            return EssayDocument.of(evidence(student.get()).essay())
                    .map(document -> Reply.download("essay." + document.extension(), document.bytes()))
                    .orElse(NOT_FOUND);
        }
        Form form = stored(student.get(), MarksFile.read(folder));
        String saved = pile.find(query.getOrDefault("saved", ""))
                .map(result -> "Saved: " + pile.label(result, hideNames) + ".")
                .orElse("");
        return marking(200, pile, student.get(), form, saved, "");
    }

    /** Whatever goes wrong, what was typed comes back with the reason. */
    synchronized Reply save(Map<String, String> fields) throws IOException {
        Form form = Form.of(fields);
        try {
            return save(fields.getOrDefault("s", ""), form);
        } catch (IOException failure) {
            return Reply.problem(500, Failures.explain(failure) + "\n\nYou had typed:\n" + form.typed());
        }
    }

    private Reply save(String key, Form form) throws IOException {
        Pile pile = Pile.of(publisher.current());
        Optional<Result> found = pile.find(key);
        if (found.isEmpty()) {
            return NOT_FOUND;
        }
        Result student = found.get();
        try {
            pile = Pile.of(publisher.change(student.id(), marks -> write(student, form, marks)));
        } catch (IOException refused) {
            String why = Failures.explain(refused).replaceFirst("^[^\"]*marks\\.csv, row \\d+: ", "Not saved: ");
            Form again = form.over(stored(student, MarksFile.read(folder)));
            return marking(422, pile, student, again, "", why);
        }
        return Reply.redirect(pile.after(student)
                .map(next -> new Places(next.id()).marking() + "&saved=" + key)
                .orElse("mark"));
    }

    private void write(Result student, Form form, MarksFile marks) throws IOException {
        Form present = stored(student, marks);
        if (!present.basis().equals(form.basis())) {
            throw new IOException("Not saved: since this page was opened, marks.csv was changed to\n" + present.typed()
                    + "\nSave again to replace that.");
        }
        if (folder.rubric().essay().isPresent()) {
            marks.markEssay(student.id(), form.points(), form.comment(), form.version());
        }
        marks.adjust(student.id(), form.adjustment(), form.reason());
    }

    private Form stored(Result student, MarksFile marks) throws IOException {
        Evidence evidence = evidence(student);
        return Form.of(marks.mark(student.id(), evidence.essay()), MarksFile.version(evidence.essay()));
    }

    private Reply marking(int status, Pile pile, Result student, Form form, String saved, String error)
            throws IOException {
        MarkingPage page = new MarkingPage(pile, student, evidence(student), form, hideNames, saved, error);
        return Reply.page(status, Pages.render("mark", page));
    }

    private Evidence evidence(Result student) throws IOException {
        return folder.evidence(student.id()).orElseThrow(() -> new IOException("This submission is not graded."));
    }

    /** Only a file that the publisher wrote is served, so no path can lead elsewhere. */
    private Reply file(ClassResults all, String page) throws IOException {
        if (DOWNLOADS.contains(page)) {
            return Reply.download(page, Files.readAllBytes(folder.path().resolve(page)));
        }
        boolean known = page.equals("index.html")
                || all.results().stream()
                        .map(result -> new Places(result.id()))
                        .anyMatch(places -> page.equals(places.page()) || page.equals(places.feedback()));
        if (!known) {
            return NOT_FOUND;
        }
        // The class reveals the links to the marking page, which lead nowhere when the report is opened as a file.
        String html = Files.readString(folder.path().resolve(page));
        return Reply.page(200, html.replaceFirst("<body>", "<body class=\"served\">"));
    }
}
