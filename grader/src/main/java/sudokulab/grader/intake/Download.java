package sudokulab.grader.intake;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipFile;
import sudokulab.formats.files.Failures;
import sudokulab.grader.intake.archives.ArchiveFormat;
import sudokulab.grader.intake.archives.DiskNode;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.ZipNode;
import sudokulab.grader.intake.archives.Zips;
import sudokulab.grader.intake.download.NamingScheme;
import sudokulab.grader.intake.git.GitFolder;
import sudokulab.kit.BadFile;

/** A class's submissions: a plain folder, a zip of one, or an LMS's download, zipped or not. */
public final class Download implements Closeable {
    private final List<ZipFile> zips = new ArrayList<>();
    private DownloadIndex index = new DownloadIndex(List.of(), List.of());

    private final NamingScheme naming;
    private final FolderKind kind;

    private Download(NamingScheme naming) {
        this.naming = naming;
        this.kind = new FolderKind(naming);
    }

    /**
     * Lists the students, and unpacks nothing.
     *
     * @param naming how the systems that it may come from name its entries
     * @param ownFolders the grader's own, which are left out wherever they stand among the submissions
     * @param earlierIds the ids of earlier gradings, each with its {@link Submission#entry()}, or with an empty text if
     *     that was not recorded
     */
    public static Download open(
            Path submissions, NamingScheme naming, Set<Path> ownFolders, Map<String, String> earlierIds)
            throws IOException {
        Download download = new Download(naming);
        try {
            Set<Path> ignored = new HashSet<>();
            for (Path path : ownFolders) {
                ignored.add(
                        Files.exists(path)
                                ? path.toRealPath()
                                : path.toAbsolutePath().normalize());
            }
            download.list(submissions, root(submissions, ignored), earlierIds);
            return download;
        } catch (IOException failure) {
            download.close();
            throw failure instanceof BadFile ? failure : new BadFile(submissions, Failures.explain(failure));
        }
    }

    /** A download that holds nobody. */
    public static Download none(NamingScheme naming) {
        return new Download(naming);
    }

    /** Sorted by id. */
    public List<Submission> submissions() {
        return index.students();
    }

    /** The names of the files beside the submissions that belong to none of them, such as a worksheet. */
    public List<String> ignored() {
        return index.ignored();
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

    private void list(Path given, DiskNode root, Map<String, String> earlierIds) throws IOException {
        FileNode top = root.type() == FileNode.Type.FOLDER ? root : unzipped(given, root);
        FileNode inner = unwrapped(top);
        boolean oneStudent = kind.isProject(inner) || (inner == top && top != root && kind.holdsOneProgram(top));
        index = oneStudent
                ? DownloadIndex.ofOne(root, earlierIds)
                : DownloadIndex.of(inner.children(), naming, earlierIds);
        if (index.students().isEmpty()) {
            throw new BadFile(given, "no submissions here. Expected a jar, an archive or a folder for each student.");
        }
    }

    private FileNode unzipped(Path given, DiskNode file) throws IOException {
        if (ArchiveFormat.of(file.path()) != ArchiveFormat.ZIP) {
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
    private FileNode unwrapped(FileNode folder) throws IOException {
        Optional<FileNode> only = FolderKind.onlyEntry(folder);
        if (only.isEmpty() || kind.isProject(folder) || kind.isLmsDownload(folder)) {
            return folder;
        } else if (only.get().type() == FileNode.Type.FOLDER) {
            FileNode inner = unwrapped(only.get());
            return kind.isClass(inner) && !GitFolder.isBare(inner) ? inner : folder;
        } else if (only.get() instanceof DiskNode file && file.type() == FileNode.Type.FILE) {
            try {
                FileNode inner = unwrapped(unzipped(file.path(), file));
                return kind.isLmsDownload(inner) ? inner : folder;
            } catch (BadFile notAZip) {
                // Then it is one student's upload, and unpacking it says what is wrong with it.
                return folder;
            }
        }
        return folder;
    }
}
