package sudokulab.grader.report.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Failures;
import sudokulab.grader.grading.term.HandEdits;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.ClassPage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.PossibleCopies;
import sudokulab.grader.report.StudentSummary;
import sudokulab.grader.store.ResultsFolder;

/**
 * A class's grades at one moment. Each student's own files are always up to date. The files on the whole class take time
 * in proportion to its size, so they are written only on request.
 */
public final class ScoredClass {
    private final Term term;
    private final HandEdits edits;
    private final Map<String, StudentSummary> known;
    private final boolean writable;
    private final Starter starter;
    private final StudentFiles files;
    private final List<String> warnings;
    private String stamp;
    private PossibleCopies similar;
    private ClassResults results;
    private boolean written;

    /** Takes in edits by hand, and brings up to date the summaries in {@code known} and, if it can, their pages. */
    ScoredClass(ResultsFolder folder, Map<String, StudentSummary> known, boolean writable) throws IOException {
        this.known = known;
        this.writable = writable;
        term = Term.read(folder);
        stamp = stamp();
        edits = new HandEdits(term);
        edits.takeIn();
        term.record().set(term.course().copy());
        starter = term.course().starter();
        similar = PossibleCopies.stored(folder);
        files = new StudentFiles(term, starter, known, writable);
        if (writable) {
            files.removeFormerMembers();
        }
        warnings = FolderWarnings.of(term);
        known.keySet().retainAll(term.record().ids());
        results = update(term.record().ids());
    }

    public Term term() {
        return term;
    }

    public ClassResults results() {
        return results;
    }

    public PossibleCopies similar() {
        return similar;
    }

    /** The code that every student was given. */
    public Starter starter() {
        return starter;
    }

    /** A submission's grade, which is {@code not-graded} while its evidence is missing. */
    public Result result(String id) {
        return summary(id).result();
    }

    /** The evidence of the attempt that counts. It is read each time, since it can be large. */
    public Evidence evidence(String id) throws IOException {
        return term.evidence(term.attempts(id).base().handIn());
    }

    public StudentSummary summary(String id) {
        return Objects.requireNonNull(known.get(id), id);
    }

    /** Commits what was decided, then scores those whom it concerns again and writes their pages. */
    public void save() throws IOException {
        term.record().commit();
        try {
            results = update(Set.of());
        } catch (IOException failure) {
            throw new IOException("The mark is saved, but the reports are not: " + Failures.explain(failure), failure);
        }
    }

    /** Looks for copies, if a source or an essay has changed. That takes longer than all the rest of the reports. */
    public ScoredClass compare() throws IOException {
        PossibleCopies found = new CopySearch(
                        term,
                        starter,
                        summaries().filter(StudentSummary::graded).toList())
                .update();
        if (!found.equals(similar)) {
            similar = found;
            stamp = stamp();
            results = update(term.record().ids());
        }
        return this;
    }

    /** Are the files on the whole class up to date? */
    public boolean written() {
        return written;
    }

    /** Brings those up to date. */
    public ClassResults writeClassFiles() throws IOException {
        if (!written) {
            write(ClassFiles.of(page()));
        }
        return results;
    }

    /** Has anyone else changed the record, the two editable files, the evidence or the rubric? */
    boolean outdated() throws IOException {
        return term.record().outdated() || edits.outdated() || !stamp.equals(stamp());
    }

    /** Writes the files unless a later save has overtaken them, and tells whether it did. */
    boolean write(ClassFiles drawn) throws IOException {
        if (drawn.from() != results) {
            return false;
        }
        for (Map.Entry<String, String> file : drawn.texts().entrySet()) {
            AtomicFiles.write(term.folder().path().resolve(file.getKey()), file.getValue());
        }
        term.folder().closeToOthers();
        written = true;
        return true;
    }

    private String stamp() throws IOException {
        Optional<Path> rubric =
                term.course().contents().map(contents -> contents.assignment().rubricFile());
        return term.folder().evidenceStamp() + (rubric.isPresent() ? ResultsFolder.stamp(rubric.get()) : "");
    }

    /** The class as it is now, for the files on the whole of it. */
    public ClassPage page() {
        Map<String, String> pseudonyms =
                known.keySet().stream().collect(Collectors.toMap(id -> id, term.record()::pseudonym));
        Set<String> graded = results.results().stream().map(Result::id).collect(Collectors.toSet());
        return new ClassPage(results, Map.copyOf(known), pseudonyms, similar.among(graded));
    }

    private Stream<StudentSummary> summaries() {
        return term.record().ids().stream().map(this::summary);
    }

    /** Scores these submissions again, and those that were decided on meanwhile. */
    private ClassResults update(Set<String> wanted) throws IOException {
        written = false;
        Set<String> ids = new TreeSet<>(term.record().takeTouched());
        if (ids.remove(Decision.CLASS)) {
            term.update();
            ids.addAll(term.record().ids());
        }
        ids.addAll(wanted);
        ids.retainAll(term.record().ids());
        if (writable) {
            term.record().commit();
        }

        for (String id : ids) {
            edits.show(id, files.update(id, similar).labels());
        }
        if (writable) {
            edits.save();
        }
        List<String> all = new ArrayList<>(warnings);
        FolderWarnings.aboutPublic(term, summaries().toList()).ifPresent(all::add);
        return ClassResults.of(term, summaries().map(StudentSummary::result).toList(), all);
    }
}
