package sudokulab.grader.intake;

import java.io.IOException;
import java.util.List;

/** A file or folder of a submission, and the path that the student knows it by; empty for the submission's folder. */
record Part(String path, Node node) {
    /** An entry that is a whole submission. */
    static Part whole(Node node) {
        return new Part(node.type() == Node.Type.FOLDER ? "" : node.name(), node);
    }

    List<Part> children() throws IOException {
        return node.children().stream()
                .map(child -> new Part(path.isEmpty() ? child.name() : path + "/" + child.name(), child))
                .toList();
    }
}
