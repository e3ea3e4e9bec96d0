package sudokulab.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.grader.intake.archives.ArchiveFormat;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.download.NamedNode;
import sudokulab.grader.intake.download.NamingScheme;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.Student;

/**
 * A folder's entries sorted into students.
 *
 * @param ignored the names of the entries that are nobody's submission, such as a worksheet
 */
record DownloadIndex(List<Submission> students, List<String> ignored) {
    private static final Pattern DOCUMENT = Pattern.compile("(?is)\\..*|(readme|license|makefile)"
            + "|.*\\.(csv|tsv|xlsx?|ods|numbers|json|xml|html?|md|txt|log|pdf|docx?|odt|rtf|sh|cmd|bat|png|jpe?g)");
    private static final Pattern OFFICE = Pattern.compile("(?is).*\\.(xlsx|ods|numbers|docx|odt)");

    private static final String PAPERWORK = "(?:[^_ .-]*(?:essay|solution)[^_ .-]*|name|report|write-?up)";
    private static final Pattern ID_FIRST = Pattern.compile("(?is)(.+?)[-_ .]+(" + PAPERWORK + ")");
    private static final Pattern ID_LAST = Pattern.compile("(?is)(" + PAPERWORK + ")[-_ .]+(.+)");

    /** Sorts a class's entries. {@code earlierIds} are those of earlier gradings, each with its entry. */
    static DownloadIndex of(List<FileNode> entries, NamingScheme naming, Map<String, String> earlierIds) {
        List<Upload> uploads = naming.uploadsAmong(entries);
        List<Submission> students = new ArrayList<>();
        uploads.stream()
                .collect(Collectors.groupingBy(upload -> upload.student().id(), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(own -> students.add(fromLms(own)));
        Set<String> taken = uploads.stream().map(upload -> upload.node().name()).collect(Collectors.toSet());
        Map<Boolean, List<FileNode>> rest = entries.stream()
                .filter(entry -> !taken.contains(entry.name()))
                .collect(Collectors.partitioningBy(DownloadIndex::isDocument));
        List<FileNode> archives = rest.getOrDefault(false, List.of());
        Set<String> ids = archives.stream().map(DownloadIndex::plainId).collect(Collectors.toSet());
        Map<String, List<NamedNode>> paperwork = new HashMap<>();
        List<String> ignored = new ArrayList<>();
        for (FileNode document : rest.getOrDefault(true, List.of())) {
            owner(document, ids)
                    .ifPresentOrElse(
                            owned -> paperwork
                                    .computeIfAbsent(owned.id(), id -> new ArrayList<>())
                                    .add(owned.file()),
                            () -> ignored.add(document.name()));
        }
        for (FileNode archive : archives) {
            Submission bare = Submission.of(archive);
            List<NamedNode> parts = new ArrayList<>(bare.parts());
            parts.addAll(paperwork.getOrDefault(plainId(archive), List.of()));
            students.add(bare.holding(parts));
        }
        return new DownloadIndex(UniqueIds.assign(students, earlierIds), List.copyOf(ignored));
    }

    /** A download that is one student's project. */
    static DownloadIndex ofOne(FileNode project, Map<String, String> earlierIds) {
        return new DownloadIndex(UniqueIds.assign(List.of(Submission.of(project)), earlierIds), List.of());
    }

    /** A loose document, and whose it is. */
    record Owned(String id, NamedNode file) {}

    /** Beside s1.zip, s1.pdf is that student's. So are s1-essay.txt and essay_s1.txt, which become essay.txt. */
    static Optional<Owned> owner(FileNode document, Set<String> ids) {
        String stem = plainId(document);
        if (ids.contains(stem)) {
            return Optional.of(new Owned(stem, NamedNode.whole(document)));
        }
        String extension = document.name().substring(stem.length());
        Matcher first = ID_FIRST.matcher(stem);
        Matcher last = ID_LAST.matcher(stem);
        if (first.matches() && ids.contains(first.group(1))) {
            return Optional.of(new Owned(first.group(1), new NamedNode(first.group(2) + extension, document)));
        } else if (last.matches() && ids.contains(last.group(2))) {
            return Optional.of(new Owned(last.group(2), new NamedNode(last.group(1) + extension, document)));
        }
        return Optional.empty();
    }

    /** The entry's name without its extension. */
    static String plainId(FileNode entry) {
        String name = entry.name();
        if (entry.type() == FileNode.Type.FOLDER) {
            return name.replaceFirst("(?<=.)\\.git$", "");
        }
        String id = ArchiveFormat.claimedBy(name)
                ? ArchiveFormat.withoutExtension(name)
                : name.replaceFirst("\\.[^.]*$", "");
        return id.isBlank() ? name : id;
    }

    /** Is it a worksheet, a note or the like, and not an archive under such a name? */
    static boolean isDocument(FileNode entry) {
        if (entry.type() == FileNode.Type.FOLDER || entry.name().startsWith(".")) {
            return entry.name().startsWith(".");
        }
        if (!DOCUMENT.matcher(entry.name()).matches()) {
            return false;
        }
        if (entry.type() == FileNode.Type.SPECIAL
                || OFFICE.matcher(entry.name()).matches()) {
            return true;
        }
        try (InputStream in = entry.open()) {
            return ArchiveFormat.of(in.readNBytes(ArchiveFormat.HEAD)) == ArchiveFormat.NONE;
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** The newest attempt counts even if it holds only a receipt. */
    private static Submission fromLms(List<Upload> own) {
        NavigableMap<String, List<Upload>> byAttempt =
                own.stream().collect(Collectors.groupingBy(Upload::attempt, TreeMap::new, Collectors.toList()));
        List<Submission.Attempt> attempts = new ArrayList<>();
        for (List<Upload> uploads : byAttempt.descendingMap().values()) {
            List<NamedNode> work = uploads.stream()
                    .filter(upload -> !upload.receipt())
                    .map(Upload::part)
                    .toList();
            if (attempts.isEmpty() || !work.isEmpty()) {
                attempts.add(
                        new Submission.Attempt(work, uploads.get(0).student().submitted()));
            }
        }
        Student student = byAttempt.lastEntry().getValue().get(0).student();
        return new Submission(student, student.id(), List.copyOf(attempts), Optional.empty());
    }
}
