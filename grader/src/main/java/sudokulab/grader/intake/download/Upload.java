package sudokulab.grader.intake.download;

import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.model.Student;

/**
 * An entry of a download whose name an LMS has made.
 *
 * @param attempt sorts a student's attempts, the latest last
 * @param original the name that the student gave the file; empty for a folder of files
 * @param receipt whether it is the LMS's record of an attempt, and not the student's work
 */
public record Upload(Student student, String attempt, String original, FileNode node, boolean receipt) {
    /** This upload as another student's. */
    public Upload by(Student other) {
        return new Upload(other, attempt, original, node, receipt);
    }

    /** The entry under the name that the student knows it by. */
    public NamedNode part() {
        return original.isEmpty() ? NamedNode.whole(node) : new NamedNode(original, node);
    }
}
