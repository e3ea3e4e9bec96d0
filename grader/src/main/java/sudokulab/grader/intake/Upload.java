package sudokulab.grader.intake;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.grader.result.Student;

/**
 * An entry of a download whose name an LMS has made.
 *
 * @param attempt sorts a student's attempts, the latest last
 * @param original the name that the student gave the file; empty for a folder of files, and for Blackboard's receipt
 */
record Upload(Student student, String attempt, String original, Node node) {
    private static final Pattern MOODLE =
            Pattern.compile("(?s)(.*?)_(\\d+)_assignsubmission_([a-z]+)(?:_(.*)|(\\.html))?");
    private static final Pattern BLACKBOARD =
            Pattern.compile("(?s)(.+_.+?)_attempt_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d)-(\\d\\d)-(\\d\\d)(?:_(.+)|\\.txt)");
    private static final Pattern BRIGHTSPACE =
            Pattern.compile("(?s)(\\d+)-\\d+ - (.+?) - ([^-]*\\d{4}[^-]*?|\\d{4}-\\d\\d-\\d\\d[^-]*?)(?: ?- ?(.+))?");
    private static final Pattern CANVAS_ANONYMOUS = Pattern.compile("(?s)()((?i:late)_)?anon_([^_]+)_(\\d+)_(.+)");
    private static final Pattern CANVAS = Pattern.compile(
            "(?s)([^\\p{Lu}\\s]*?)_((?i:late)_)?([1-9]\\d*)_(?:([1-9]\\d*)_(.+)|((?:text|link)\\.html))");

    /** Reads an entry's name, if it is one that an LMS makes. */
    static Optional<Upload> of(Node node) {
        return match(MOODLE, node)
                .map(name -> moodle(name, node))
                .or(() -> match(BLACKBOARD, node).map(name -> blackboard(name, node)))
                .or(() -> match(BRIGHTSPACE, node).map(name -> brightspace(name, node)))
                .or(() -> match(CANVAS_ANONYMOUS, node).map(name -> canvas(name, node)))
                .or(() -> match(CANVAS, node).map(name -> canvas(name, node)));
    }

    boolean from(String lms) {
        return student.lms().equals(lms);
    }

    boolean isReceipt() {
        return from("blackboard") && original.isEmpty();
    }

    Part part() {
        return original.isEmpty() ? Part.whole(node) : new Part(original, node);
    }

    Upload by(String id, String name) {
        return new Upload(
                new Student(id, name, student.lms(), student.late(), student.submitted()), attempt, original, node);
    }

    private static Optional<Matcher> match(Pattern pattern, Node node) {
        return Optional.of(pattern.matcher(node.name())).filter(Matcher::matches);
    }

    private static Upload moodle(Matcher name, Node node) {
        Student student = new Student(name.group(2), name.group(1).strip(), "moodle", false, "");
        return new Upload(student, "", name.group(5) != null ? "onlinetext.html" : text(name, 4), node);
    }

    /** Assignment and user name may both hold underscores, so the id is the two together until the class is known. */
    private static Upload blackboard(Matcher name, Node node) {
        String time = name.group(2) + " " + name.group(3) + ":" + name.group(4);
        Student student = new Student(name.group(1), "", "blackboard", false, time);
        return new Upload(student, time + ":" + name.group(5), text(name, 6), node);
    }

    private static Upload brightspace(Matcher name, Node node) {
        String time = BrightspaceTime.sortable(name.group(3)).orElse("");
        return new Upload(
                new Student(name.group(1), name.group(2), "brightspace", false, time), time, text(name, 4), node);
    }

    /** The attempt is the file's id, padded so that it sorts. */
    private static Upload canvas(Matcher name, Node node) {
        Student student = new Student(name.group(3), name.group(1), "canvas", name.group(2) != null, "");
        String fileId = text(name, 4);
        String original = name.group(5) == null ? "onlinetext.html" : name.group(5);
        return new Upload(student, "0".repeat(Math.max(0, 20 - fileId.length())) + fileId, original, node);
    }

    private static String text(Matcher name, int group) {
        return Objects.toString(name.group(group), "");
    }
}
