package sudokulab.grader.report.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Json;
import sudokulab.grader.grading.similarity.Work;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.WatchedSearch;
import sudokulab.grader.report.CommitLog;
import sudokulab.grader.report.EssayDocument;
import sudokulab.grader.report.Mistakes;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.StaffPage;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.StudentSummary;
import sudokulab.grader.report.StudentView;
import sudokulab.grader.report.Templates;
import sudokulab.grader.report.TextFeedback;
import sudokulab.grader.report.WatchPage;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.BadFile;

/** Scores one student and writes their files: two of feedback, the staff's page, and an essay that is not text. */
final class StudentFiles {
    private final Term term;
    private final ResultsFolder folder;
    private final Starter starter;
    private final Map<String, StudentSummary> known;
    private final boolean writable;
    private final String setting;

    /** Keeps {@code known} up to date. Unless the folder is {@code writable}, it only scores. */
    StudentFiles(Term term, Starter starter, Map<String, StudentSummary> known, boolean writable) throws IOException {
        this.term = term;
        this.folder = term.folder();
        this.starter = starter;
        this.known = known;
        this.writable = writable;
        // Another build of the grader may score or draw differently, and the paths stand in the replay commands.
        this.setting = Digest.of(
                Json.line(term.course().copy()),
                term.record().grading().nearMisses(),
                Json.line(starter.files()),
                Home.code() + " " + Files.getLastModifiedTime(Home.code()),
                System.getProperty("java.home"),
                folder.path().toAbsolutePath().normalize().toString());
    }

    /** Deletes the feedback of those who are no longer members of a team. */
    void removeFormerMembers() throws IOException {
        Set<Path> current = term.teamMembers().stream()
                .flatMap(member -> pages(Person.memberKey(member)).stream())
                .collect(Collectors.toSet());
        term.record().ids().forEach(id -> current.addAll(pages(id)));
        deleteAllBut(current, file(ResultsFolder.FEEDBACK), "member[ _].*\\.(html|txt)");
    }

    /** Deletes the files of a folder that have such a name, except those that are {@code kept}. */
    static void deleteAllBut(Set<Path> kept, Path folder, String namePattern) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.toList()) {
                if (!kept.contains(file) && String.valueOf(file.getFileName()).matches(namePattern)) {
                    Files.delete(file);
                }
            }
        }
    }

    /** The student's summary, with their files up to date. */
    StudentSummary update(String id, PossibleCopies similar) throws IOException {
        List<Object> inputs = new ArrayList<>(List.of(
                setting,
                term.student(id),
                term.attempts(id),
                term.decisions(id),
                term.decisions(Decision.CLASS),
                term.record().pseudonym(id),
                similar.of(id, Map.of())));
        for (HandIn handIn : term.record().handIns(id)) {
            inputs.add(folder.evidenceStamp(handIn));
        }
        String key = Digest.of(Json.line(inputs));
        Optional<StudentSummary> earlier = Optional.ofNullable(known.remove(id));
        if (earlier.isEmpty() || !earlier.get().key().equals(key)) {
            earlier = stored(id).filter(summary -> summary.key().equals(key));
        }
        StudentSummary summary = earlier.isPresent() ? earlier.get() : renew(id, key, similar);
        known.put(id, summary);
        return summary;
    }

    private StudentSummary renew(String id, String key, PossibleCopies similar) throws IOException {
        Grade grade = Grade.of(term, id);
        StudentSummary summary = new StudentSummary(
                Json.FORMAT,
                key,
                grade.result(),
                grade.labels(term.rubric()),
                grade.evidence().search().map(WatchedSearch::tally),
                Mistakes.in(term.rubric(), grade.evidence()),
                Work.of(id, grade.evidence()).digest(),
                grade.copyVerdicts(term.decisions(id)),
                FolderWarnings.solvesOtherPuzzle(term, grade.evidence()));
        if (writable) {
            // Deleted before any page changes, so that a kill cannot leave it beside pages that say something else.
            Files.deleteIfExists(folder.summary(id));
            if (summary.graded()) {
                write(grade.result(), grade.evidence(), similar.of(id, summary.copyVerdicts()));
                Json.write(folder.summary(id), summary);
            } else {
                remove(grade.result());
            }
        }
        return summary;
    }

    private Optional<StudentSummary> stored(String id) throws IOException {
        try {
            return Files.exists(folder.summary(id)) && pages(id).stream().allMatch(Files::exists)
                    ? Optional.of(Json.read(folder.summary(id), StudentSummary.class))
                    : Optional.empty();
        } catch (BadFile damaged) {
            return Optional.empty();
        }
    }

    private void write(Result result, Evidence evidence, List<PossibleCopies.Entry> copies) throws IOException {
        StudentPaths places = new StudentPaths(result.id());
        StaffPage page = new StaffPage(
                term.rubric(),
                result,
                evidence,
                starter,
                term.history(result.id()),
                copies,
                CommitLog.of(term.attempts(result.id())));
        writeFeedback(places, result, evidence);
        AtomicFiles.write(file(places.page()), Templates.render("student", page));
        writeDocument(places, EssayDocument.of(evidence.essay()));
        if (evidence.search().isPresent()) {
            AtomicFiles.write(
                    file(places.watch()), WatchPage.html(evidence.search().get(), evidence.sources()));
        } else {
            Files.deleteIfExists(file(places.watch()));
        }
        for (Member member : result.members().size() > 1 ? result.members() : List.<Member>of()) {
            writeFeedback(new StudentPaths(Person.memberKey(member.id())), result.of(member), evidence);
        }
    }

    private void writeFeedback(StudentPaths places, Result result, Evidence evidence) throws IOException {
        StudentView view =
                StudentView.of(term.rubric(), result, evidence, term.record().pseudonym(result.id()));
        AtomicFiles.write(file(places.feedbackText()), TextFeedback.render(view));
        AtomicFiles.write(file(places.feedback()), Templates.render("feedback", view));
    }

    /** Feedback on earlier work must not pass for that on the work which waits to be graded. */
    private void remove(Result result) throws IOException {
        List<Path> all = new ArrayList<>(pages(result.id()));
        all.add(file(new StudentPaths(result.id()).watch()));
        result.members().forEach(member -> all.addAll(pages(Person.memberKey(member.id()))));
        for (Path page : all) {
            Files.deleteIfExists(page);
        }
        writeDocument(new StudentPaths(result.id()), Optional.empty());
    }

    private void writeDocument(StudentPaths places, Optional<EssayDocument> document) throws IOException {
        for (String extension : EssayDocument.EXTENSIONS) {
            if (document.isPresent() && document.get().extension().equals(extension)) {
                AtomicFiles.write(file(places.essay(extension)), document.get().bytes());
            } else {
                Files.deleteIfExists(file(places.essay(extension)));
            }
        }
    }

    private List<Path> pages(String id) {
        StudentPaths places = new StudentPaths(id);
        return List.of(file(places.feedbackText()), file(places.feedback()), file(places.page()));
    }

    private Path file(String name) {
        return folder.path().resolve(name);
    }
}
