package sudokulab.grader.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sudokulab.grader.files.Digest;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;
import sudokulab.grader.result.Student;
import sudokulab.kit.BadFile;

/** All that one student handed in. Nothing is read until it is asked for, and nothing is ever changed. */
public final class Submission {
    private final Student student;
    private final List<Part> parts;
    private final List<String> earlier;

    /** {@code earlier} names the entries of the download that a later attempt has replaced. */
    Submission(Student student, List<Part> parts, List<String> earlier) {
        this.student = student;
        this.parts = parts;
        this.earlier = earlier;
    }

    /** One folder, archive or jar as a submission of its own. */
    public static Submission of(Path folderOrArchive) throws BadFile {
        Node node = Download.root(folderOrArchive, Set.of());
        return new Submission(Student.withId(Roster.plainId(node)), List.of(Part.whole(node)), List.of());
    }

    public Student student() {
        return student;
    }

    /** Changes when a file's name or content does, but not with its time. */
    public String fingerprint() throws IOException {
        List<String> facts = new ArrayList<>(earlier);
        try {
            describe(parts, facts, new Allowance());
        } catch (Allowance.Exceeded limit) {
            facts.add(String.valueOf(limit.getMessage()));
        }
        return Digest.of(facts.toArray());
    }

    private static void describe(List<Part> parts, List<String> facts, Allowance allowance) throws IOException {
        for (Part part : parts) {
            Node node = part.node();
            allowance.countEntry(node.type() != Node.Type.FOLDER);
            if (node.type() == Node.Type.FOLDER) {
                describe(part.children(), facts, allowance);
            } else if (node.type() == Node.Type.FILE) {
                allowance.spend(node.size());
                facts.add(part.path() + "\0" + node.fingerprint());
            } else {
                facts.add(part.path());
            }
        }
    }

    /**
     * Opens every archive, keeping the contents in the folder {@code into}. What is wrong with the student's files is
     * told in notes.
     *
     * @throws IOException only for a fault on our side, such as a full disk
     */
    public Unpacked unpack(Path into) throws IOException {
        Unpacked unpacked = new Unpacker(into).unpack(parts);
        if (earlier.isEmpty()) {
            return unpacked;
        }
        // Students who add a forgotten essay often think that the first upload still counts.
        boolean noCode = unpacked.files().stream().noneMatch(Unpacked::isCode);
        List<Note> notes = new ArrayList<>(unpacked.notes());
        notes.add(new Note(
                NoteCode.EARLIER_ATTEMPT,
                noCode ? Note.Kind.REVIEW : Note.Kind.INFO,
                "Only your latest attempt was graded" + (noCode ? ", and it holds no Java code." : "."),
                "Put everything into each attempt.",
                "Not graded: " + Findings.named(earlier) + "."
                        + (noCode ? " To count one, move its files into the latest attempt and grade again." : "")));
        return new Unpacked(unpacked.files(), List.copyOf(notes), unpacked.refused());
    }
}
