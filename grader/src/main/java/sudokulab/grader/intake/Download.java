package sudokulab.grader.intake;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipFile;
import sudokulab.grader.files.Failures;
import sudokulab.grader.result.Student;
import sudokulab.kit.BadFile;

/** A class's submissions: a plain folder, a zip of one, or an LMS's download, zipped or not. */
public final class Download implements Closeable {
    /** What stands at the top of one student's project, and never at the top of a class. */
    private static final Pattern PROJECT = Pattern.compile(
            "(?i)name\\.txt|essay\\.txt|pom\\.xml|build\\.gradle(\\.kts)?|\\.classpath|META-INF|src|.*\\.class");

    /** What a folder holds if it is one student's rather than a wrapper around a class. */
    private static final Pattern PROJECT_PART = Pattern.compile(
            "(?i).*\\.java|.*(essay|solution).*\\.(txt|docx|pdf)"
                    + "|(bin|out|libs?|tests?|target|build|code|sources?|main|docs?|old|backup|essay|solutions?|puzzles|data)(\\.zip)?");

    private final List<ZipFile> zips = new ArrayList<>();
    private Roster roster = new Roster(List.of(), List.of());

    private Download() {}

    /** Lists the students, and unpacks nothing. {@code scratch} is the grader's own folder, and is never a student. */
    public static Download open(Path submissions, Path scratch) throws IOException {
        return open(submissions, scratch, scratch);
    }

    /** The same, leaving out the folder {@code ignore} wherever it stands among the submissions. */
    public static Download open(Path submissions, Path scratch, Path ignore) throws IOException {
        Download download = new Download();
        try {
            Set<Path> ignored = new HashSet<>();
            for (Path path : List.of(scratch, ignore)) {
                ignored.add(
                        Files.exists(path)
                                ? path.toRealPath()
                                : path.toAbsolutePath().normalize());
            }
            download.list(submissions, root(submissions, ignored));
            return download;
        } catch (IOException failure) {
            download.close();
            throw failure instanceof BadFile ? failure : new BadFile(submissions, Failures.explain(failure));
        }
    }

    /** Sorted by id. */
    public List<Submission> submissions() {
        return roster.submissions();
    }

    /** The names of the files beside the submissions that belong to none of them, such as a worksheet. */
    public List<String> ignored() {
        return roster.ignored();
    }

    @Override
    public void close() throws IOException {
        for (ZipFile zip : zips) {
            zip.close();
        }
    }

    static DiskNode root(Path path, Set<Path> ignored) throws BadFile {
        if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
            throw new BadFile(path, "no such file or folder.");
        }
        try {
            return DiskNode.root(path, ignored);
        } catch (IOException failure) {
            throw new BadFile(path, Failures.explain(failure));
        }
    }

    private void list(Path given, DiskNode root) throws IOException {
        Node top = root.type() == Node.Type.FOLDER ? root : unzipped(given, root);
        Node inner = unwrapped(top);
        if (isProject(inner) || (inner == top && top != root && holdsOneProgram(top))) {
            Student student = Student.withId(Roster.plainId(root));
            roster = new Roster(List.of(new Submission(student, List.of(Part.whole(root)), List.of())), List.of());
        } else {
            roster = Roster.of(inner.children());
        }
        if (roster.submissions().isEmpty()) {
            throw new BadFile(given, "no submissions here. Expected a jar, an archive or a folder for each student.");
        }
    }

    private Node unzipped(Path given, DiskNode file) throws IOException {
        if (Packing.of(file.path()) != Packing.ZIP) {
            throw new BadFile(given, "neither a folder nor a zip. Unpack it, and name the folder of submissions.");
        }
        ZipFile zip;
        try {
            zip = Zips.open(file.path());
        } catch (IOException damaged) {
            throw new BadFile(given, "this zip is damaged or incomplete. Download it again.");
        }
        zips.add(zip);
        return ZipNode.root(file.name(), zip);
    }

    /** Goes down through lone folders, and into a lone LMS zip, as long as a class is found below. */
    private Node unwrapped(Node folder) throws IOException {
        List<Node> entries = entries(folder);
        if (entries.isEmpty()
                || isProject(folder)
                || !Uploads.among(folder.children()).isEmpty()) {
            return folder;
        }
        // A download that was unzipped where it lay stands beside its own zip.
        boolean lone = entries.stream().map(Roster::plainId).distinct().count() == 1;
        Node only = entries.stream()
                .filter(entry -> entry.type() == Node.Type.FOLDER)
                .findFirst()
                .orElse(entries.get(0));
        if (lone && only.type() == Node.Type.FOLDER) {
            Node inner = unwrapped(only);
            return isClass(inner) ? inner : folder;
        }
        if (entries.size() == 1 && only instanceof DiskNode file && file.type() == Node.Type.FILE) {
            try {
                Node inner = unwrapped(unzipped(file.path(), file));
                return Uploads.among(inner.children()).isEmpty() ? folder : inner;
            } catch (BadFile oneStudent) {
                return folder;
            }
        }
        return folder;
    }

    private static boolean isClass(Node folder) throws IOException {
        return !Uploads.among(folder.children()).isEmpty()
                || (entries(folder).size() > 1 && !isProject(folder) && !holdsOneProgram(folder));
    }

    private static boolean isProject(Node folder) throws IOException {
        List<Node> children = folder.children();
        // A stray essay.txt among many submissions does not make the class one student's project.
        return children.stream().anyMatch(child -> PROJECT.matcher(child.name()).matches())
                && Uploads.among(children).isEmpty()
                && children.stream()
                                .filter(child -> child.type() == Node.Type.FOLDER || Packing.claimedBy(child.name()))
                                .filter(child -> !child.name().startsWith(".")
                                        && !PROJECT.matcher(child.name()).matches()
                                        && !PROJECT_PART.matcher(child.name()).matches())
                                .count()
                        <= 3;
    }

    private static boolean holdsOneProgram(Node folder) throws IOException {
        List<Node> children = folder.children();
        long parts = children.stream()
                .filter(child -> PROJECT_PART.matcher(child.name()).matches())
                .count();
        return parts > 0
                && 2 * parts >= entries(folder).size()
                && Uploads.among(children).isEmpty();
    }

    private static List<Node> entries(Node folder) throws IOException {
        return folder.children().stream()
                .filter(child -> !Roster.isDocument(child))
                .toList();
    }
}
