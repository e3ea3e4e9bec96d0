package sudokulab.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.grader.result.Student;

/**
 * A folder's entries sorted into students.
 *
 * @param ignored the names of the entries that are nobody's submission, such as a worksheet
 */
record Roster(List<Submission> submissions, List<String> ignored) {
    private static final Pattern DOCUMENT = Pattern.compile("(?is)\\..*|(readme|license|makefile)"
            + "|.*\\.(csv|tsv|xlsx?|ods|numbers|json|xml|html?|md|txt|log|pdf|docx?|odt|rtf|sh|cmd|bat|png|jpe?g)");
    private static final Pattern OFFICE = Pattern.compile("(?is).*\\.(xlsx|ods|numbers|docx|odt)");

    /** One student's entries, before the ids are made unique. */
    private record Draft(Student student, String fullName, List<Part> parts, List<String> earlier) {}

    static Roster of(List<Node> entries) {
        List<Upload> uploads = Uploads.among(entries);
        List<Draft> drafts = new ArrayList<>();
        uploads.stream()
                .collect(Collectors.groupingBy(
                        upload ->
                                upload.student().lms() + " " + upload.student().id(),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .forEach(own -> drafts.add(fromLms(own)));

        Set<String> taken = uploads.stream().map(upload -> upload.node().name()).collect(Collectors.toSet());
        Map<Boolean, List<Node>> rest = entries.stream()
                .filter(entry -> !taken.contains(entry.name()))
                .collect(Collectors.partitioningBy(Roster::isDocument));
        Map<String, List<Node>> documents = rest.getOrDefault(true, List.of()).stream()
                .collect(Collectors.groupingBy(Roster::plainId, TreeMap::new, Collectors.toList()));
        for (Node entry : rest.getOrDefault(false, List.of())) {
            // s1.pdf beside s1.zip is that student's essay.
            List<Part> parts = new ArrayList<>(List.of(Part.whole(entry)));
            Objects.requireNonNullElse(documents.remove(plainId(entry)), List.<Node>of())
                    .forEach(document -> parts.add(Part.whole(document)));
            drafts.add(new Draft(Student.withId(plainId(entry)), entry.name(), parts, List.of()));
        }
        List<String> ignored = documents.values().stream()
                .flatMap(List::stream)
                .map(Node::name)
                .toList();
        return new Roster(withUniqueIds(drafts), ignored);
    }

    /** The entry's name without its extension. */
    static String plainId(Node entry) {
        String name = entry.name();
        if (entry.type() == Node.Type.FOLDER) {
            return name;
        }
        String id = Packing.claimedBy(name) ? Packing.withoutExtension(name) : name.replaceFirst("\\.[^.]*$", "");
        return id.isBlank() ? name : id;
    }

    /** Is it a worksheet, a note or the like, and not an archive under such a name? */
    static boolean isDocument(Node entry) {
        if (entry.type() == Node.Type.FOLDER || entry.name().startsWith(".")) {
            return entry.name().startsWith(".");
        }
        if (!DOCUMENT.matcher(entry.name()).matches()) {
            return false;
        }
        if (entry.type() == Node.Type.SPECIAL || OFFICE.matcher(entry.name()).matches()) {
            return true;
        }
        try (InputStream in = entry.open()) {
            return Packing.of(in.readNBytes(Packing.HEAD)) == Packing.NONE;
        } catch (IOException unreadable) {
            return true;
        }
    }

    private static Draft fromLms(List<Upload> own) {
        List<Upload> latest = Uploads.latest(own);
        Student student = latest.stream()
                .map(Upload::student)
                .max(Comparator.comparing(Student::late))
                .orElseThrow();
        List<Part> parts = latest.stream()
                .filter(upload -> !upload.isReceipt())
                .map(Upload::part)
                .toList();
        Set<String> counted =
                latest.stream().map(upload -> upload.node().name()).collect(Collectors.toSet());
        List<String> earlier = own.stream()
                .filter(upload -> !upload.isReceipt())
                .map(upload -> upload.node().name())
                .filter(name -> !counted.contains(name))
                .toList();
        return new Draft(student, student.id(), parts, earlier);
    }

    /** Entries whose ids would clash keep their extensions; if they still do, they are numbered. */
    private static List<Submission> withUniqueIds(List<Draft> drafts) {
        Map<String, Long> uses = drafts.stream()
                .collect(Collectors.groupingBy(draft -> key(draft.student().id()), Collectors.counting()));
        Set<String> given = new HashSet<>();
        List<Submission> submissions = new ArrayList<>();
        for (Draft draft : drafts) {
            Student student = draft.student();
            String id = student.id();
            if (uses.getOrDefault(key(id), 0L) > 1) {
                id = draft.fullName();
                for (int copy = 2; !given.add(key(id)) || uses.getOrDefault(key(id), 0L) == 1; copy++) {
                    id = draft.fullName() + "-" + copy;
                }
            }
            student = new Student(id, student.name(), student.lms(), student.late(), student.submitted());
            submissions.add(new Submission(student, List.copyOf(draft.parts()), draft.earlier()));
        }
        submissions.sort(Comparator.comparing(submission -> submission.student().id()));
        return List.copyOf(submissions);
    }

    private static String key(String id) {
        return id.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
