package sudokulab.grader.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudokulab.formats.files.Digest;
import sudokulab.formats.text.Ids;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.UnpackBudget;
import sudokulab.grader.intake.download.NamedNode;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Times;
import sudokulab.kit.BadFile;

/**
 * All that one student handed in. Nothing is read until it is asked for, and nothing is ever changed.
 *
 * @param entry what it is known by in the download, whatever id it was given: its archive's or folder's name, or an LMS's id
 * @param attempts the one that counts, and then those that it replaced, the newest first
 * @param refusal why its files are not there, if they are not
 */
public record Submission(Student student, String entry, List<Attempt> attempts, Optional<String> refusal) {
    /** Files and folders that were handed in together, and when, in the form of {@link Times}. */
    record Attempt(List<NamedNode> parts, String time) {}

    /** One folder, archive or jar as a submission of its own. */
    public static Submission of(Path folderOrArchive) throws BadFile {
        return of(Download.root(folderOrArchive, Set.of()));
    }

    static Submission of(FileNode node) {
        Student student = Student.withId(Ids.trimmed(DownloadIndex.plainId(node)));
        return new Submission(
                student, node.name(), List.of(new Attempt(List.of(NamedNode.whole(node)), "")), Optional.empty());
    }

    /** The course that the work says it was done for. Nothing is unpacked to find that out. */
    public Optional<CourseLabel> course() {
        return CourseLabel.among(parts().stream().map(NamedNode::node).toList());
    }

    /** The attempt before this one, where the download holds it with its time. */
    public Optional<Submission> previous() {
        return earlier().stream()
                .findFirst()
                .map(Attempt::time)
                .filter(Times::isKnown)
                .map(time -> new Submission(student.handedInAt(time), entry, earlier(), refusal));
    }

    /**
     * Tells one attempt from another. It stays the same when the download is unzipped, or zipped again. Hand-ins are
     * stored under it, so it must stay the same in every release too.
     */
    public String attemptKey() {
        List<String> facts = new ArrayList<>();
        KeptFiles.tryWalk(
                        parts(),
                        new UnpackBudget(),
                        file -> facts.add(
                                file.node().type() == FileNode.Type.FILE
                                        ? file.path() + "\0" + file.node().checksum()
                                        : file.path()))
                .ifPresent(facts::add);
        return Digest.of(facts.stream().sorted().toArray());
    }

    /** The files and folders of the attempt that counts. */
    List<NamedNode> parts() {
        return attempts.get(0).parts();
    }

    List<Attempt> earlier() {
        return attempts.subList(1, attempts.size());
    }

    /** This student's submission with other files, and no earlier attempts. */
    Submission holding(List<NamedNode> parts) {
        return new Submission(student, entry, List.of(new Attempt(List.copyOf(parts), "")), refusal);
    }

    Submission withId(String id) {
        return new Submission(student.renamed(id, student.name()), entry, attempts, refusal);
    }

    /**
     * Opens every archive, keeping the contents in the folder {@code into}. What is wrong with the student's files is
     * told in notes.
     *
     * @throws IOException only for a fault on our side, such as a full disk
     */
    public Unpacked unpack(Path into) throws IOException {
        if (refusal.isPresent()) {
            return Unpacker.refused(refusal.get());
        }
        Unpacked latest = new Unpacker(into, new UnpackBudget()).unpack(parts());
        return earlier().isEmpty() ? latest : EarlierAttempts.complete(latest, earlier(), into);
    }
}
