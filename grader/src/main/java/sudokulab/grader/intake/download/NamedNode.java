package sudokulab.grader.intake.download;

import java.io.IOException;
import java.util.List;
import sudokulab.grader.intake.archives.FileNode;

/** A file or folder of a submission, and the path that the student knows it by; empty for the submission's folder. */
public record NamedNode(String path, FileNode node) {
    /** An entry that is a whole submission. */
    public static NamedNode whole(FileNode node) {
        return new NamedNode(node.type() == FileNode.Type.FOLDER ? "" : node.name(), node);
    }

    public List<NamedNode> children() throws IOException {
        return node.children().stream()
                .map(child -> new NamedNode(path.isEmpty() ? child.name() : path + "/" + child.name(), child))
                .toList();
    }
}
