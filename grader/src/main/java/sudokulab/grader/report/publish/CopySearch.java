package sudokulab.grader.report.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Json;
import sudokulab.grader.grading.similarity.Archive;
import sudokulab.grader.grading.similarity.Comparison;
import sudokulab.grader.grading.similarity.Fingerprinter;
import sudokulab.grader.grading.similarity.Match;
import sudokulab.grader.grading.similarity.Match.Origin;
import sudokulab.grader.grading.similarity.SideBySide;
import sudokulab.grader.grading.similarity.Work;
import sudokulab.grader.grading.term.Course;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.report.Attendance;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.StudentSummary;
import sudokulab.grader.report.Templates;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.TextFile;

/** Compares a class, and writes a page for each match. Neither is done again until a source or an essay changes. */
final class CopySearch {

    private final Term term;
    private final ResultsFolder folder;
    private final Starter starter;
    private final Map<String, StudentSummary> students = new LinkedHashMap<>();
    private final Map<String, String> teams = new TreeMap<>();
    private final Archive archive;
    private final List<String> archived;
    private final List<Work> reference = new ArrayList<>(Work.reference());
    private final String handout;
    private final String setting;

    CopySearch(Term term, Starter starter, List<StudentSummary> summaries) throws IOException {
        this.term = term;
        this.folder = term.folder();
        this.starter = starter;
        summaries.forEach(summary -> students.put(summary.result().id(), summary));
        term.students().forEach(student -> Attendance.teams(student).forEach(team -> teams.put(student.id(), team)));
        archive = new Archive(folder);
        archived = archive.works();
        Optional<Assignment> course = term.course().contents().map(Course.Contents::assignment);
        if (course.isPresent()) {
            Work own = Work.reference(course.get().solution());
            if (!own.sources().isEmpty()
                    && reference.stream().noneMatch(part -> part.sources().containsAll(own.sources()))) {
                reference.add(own);
            }
        }
        Optional<Path> readme =
                course.map(own -> own.folder().resolve("README.md")).filter(Files::isRegularFile);
        handout = readme.isPresent() ? TextFile.decode(Files.readAllBytes(readme.get())) : "";
        setting = Digest.of(
                Json.line(List.of(starter.files(), reference, handout)),
                Files.getLastModifiedTime(Home.code()).toString());
    }

    /** What was found, with the pages up to date. */
    PossibleCopies update() throws IOException {
        String key = Digest.of(
                setting,
                archived,
                teams,
                students.keySet().stream().map(this::version).toList());
        PossibleCopies similar = PossibleCopies.stored(folder);
        if (!similar.key().equals(key) || !similar.pages().stream().allMatch(this::exists)) {
            similar = compare(key);
            Json.write(folder.comparison(), similar);
        }
        return similar;
    }

    private PossibleCopies compare(String key) throws IOException {
        Fingerprinter fingerprinter = new Fingerprinter(starter.files(), handout);
        Comparison comparison = new Comparison(fingerprinter);
        for (String id : students.keySet()) {
            comparison.add(Origin.CLASS, work(id));
        }
        for (String digest : archived) {
            comparison.add(Origin.ARCHIVE, archive.read(digest));
        }
        reference.forEach(part -> comparison.add(Origin.REFERENCE, part));
        Comparison.Findings findings = comparison.findings(teams);
        List<String> pages = new ArrayList<>();
        for (Match match : findings.matches()) {
            pages.add(page(fingerprinter, match));
        }
        Set<Path> kept = pages.stream().map(folder.path()::resolve).collect(Collectors.toSet());
        StudentFiles.deleteAllBut(kept, folder.path().resolve(ResultsFolder.SIMILAR), "[0-9a-f]{16}\\.html");
        return new PossibleCopies(Json.FORMAT, key, findings, pages);
    }

    /** A page is named by all that it shows, so one that is there is up to date. */
    private String page(Fingerprinter fingerprinter, Match match) throws IOException {
        String otherVersion = switch (match.origin()) {
            case CLASS -> version(match.other());
            case ARCHIVE -> archived.get(match.number());
            case REFERENCE -> Work.REFERENCE + match.number();
        };
        String name = Digest.of(setting, version(match.id()), otherVersion, match.part(), match.share());
        String page = ResultsFolder.SIMILAR + "/" + name.substring(0, 16) + ".html";
        if (!exists(page)) {
            Work other = switch (match.origin()) {
                case CLASS -> work(match.other());
                case ARCHIVE -> archive.read(otherVersion);
                case REFERENCE -> reference.get(match.number());
            };
            PossibleCopies.Page shown = new PossibleCopies.Page(
                    match,
                    name(match.id()),
                    match.origin() == Origin.CLASS ? name(match.other()) : PossibleCopies.outsider(match),
                    SideBySide.of(fingerprinter, work(match.id()), other, match.part()));
            AtomicFiles.write(folder.path().resolve(page), Templates.render("similar", shown));
        }
        return page;
    }

    private Work work(String id) throws IOException {
        return Work.of(id, term.evidence(term.attempts(id).base().handIn()));
    }

    private String version(String id) {
        return Objects.requireNonNull(students.get(id)).compared() + name(id);
    }

    private String name(String id) {
        return Objects.requireNonNull(students.get(id)).result().name();
    }

    private boolean exists(String page) {
        return Files.exists(folder.path().resolve(page));
    }
}
