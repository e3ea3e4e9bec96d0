package sudokulab.grader.intake;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.UnpackBudget;
import sudokulab.grader.intake.archives.ZipNode;
import sudokulab.grader.intake.archives.Zips;
import sudokulab.grader.intake.download.NamedNode;
import sudokulab.grader.model.Student;

/**
 * A hand-in's files in a zip of their own, so that the download can be moved or deleted. The folder {@code 0} in it holds
 * the hand-in, and {@code 1}, {@code 2} and so on the attempts before it, whose paperwork it may lack.
 */
public final class KeptFiles implements Closeable {
    private static final String REFUSAL = "not-kept.txt";

    private final ZipFile zip;

    public KeptFiles(Path file) throws IOException {
        zip = Zips.open(file);
    }

    /** Writes the zip, whole or not at all. Of files that pass a limit or cannot be read, it keeps only the reason. */
    public static void write(Submission submission, Path file) throws IOException {
        Path draft = Files.createDirectories(file.resolveSibling("")).resolve(file.getFileName() + ".part");
        // All is read once before it is written, so that a failure to write is never taken for the student's.
        IOConsumer<NamedNode> read = one -> {
            try (InputStream in =
                    one.node().type() == FileNode.Type.FILE ? one.node().open() : InputStream.nullInputStream()) {
                IOUtils.consume(in);
            }
        };
        Optional<String> refusal = tryWalk(submission.parts(), new UnpackBudget(), read);
        List<List<NamedNode>> attempts = new ArrayList<>();
        if (refusal.isEmpty()) {
            attempts.add(submission.parts());
            UnpackBudget shared = new UnpackBudget();
            submission.earlier().stream()
                    .map(Submission.Attempt::parts)
                    .filter(earlier -> tryWalk(earlier, shared, read).isEmpty())
                    .forEach(attempts::add);
        }
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(draft)) {
            out.setLevel(Deflater.BEST_SPEED);
            if (refusal.isPresent()) {
                out.putArchiveEntry(new ZipArchiveEntry(REFUSAL));
                out.write(refusal.get().getBytes(StandardCharsets.UTF_8));
                out.closeArchiveEntry();
            }

            for (int attempt = 0; attempt < attempts.size(); attempt++) {
                for (NamedNode part : attempts.get(attempt)) {
                    String folder = attempt + "/";
                    walk(List.of(part), new UnpackBudget(), one -> add(out, folder + one.path(), part, one.node()));
                }
            }
        }
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(false);
        }
        AtomicFiles.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The hand-in as its download gave it. It can be unpacked until this is closed. */
    public Submission submission(Student student) throws IOException {
        NavigableMap<Integer, List<NamedNode>> attempts = new TreeMap<>(Map.of(0, new ArrayList<>()));
        Optional<String> refusal = Optional.empty();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            String[] parts = new String(entry.getRawName(), StandardCharsets.UTF_8).split("/", 2);
            if (parts.length == 1) {
                refusal = Optional.of(IOUtils.toString(zip.getInputStream(entry), StandardCharsets.UTF_8));
            } else {
                attempts.computeIfAbsent(Integer.valueOf(parts[0]), first -> new ArrayList<>())
                        .add(new NamedNode(
                                parts[1], new ZipNode(entry.getComment(), Zips.type(entry), zip, entry, Map.of())));
            }
        }
        List<Submission.Attempt> all = attempts.values().stream()
                .map(parts -> new Submission.Attempt(parts, ""))
                .toList();
        return new Submission(student, student.id(), all, refusal);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Visits all but the folders, and says why if it could not. The visitor must only read. */
    static Optional<String> tryWalk(List<NamedNode> parts, UnpackBudget budget, IOConsumer<NamedNode> visitor) {
        try {
            walk(parts, budget, visitor);
            return Optional.empty();
        } catch (UnpackBudget.Exceeded limit) {
            return Optional.of(Unpacker.pastLimit(limit));
        } catch (IOException unreadable) {
            return Optional.of("has a file that cannot be read in the download");
        }
    }

    private static void walk(List<NamedNode> parts, UnpackBudget budget, IOConsumer<NamedNode> visitor)
            throws IOException {
        for (NamedNode part : parts) {
            budget.countEntry();
            if (part.node().type() == FileNode.Type.FOLDER) {
                walk(part.children(), budget, visitor);
            } else {
                budget.spend(part.node().size());
                visitor.accept(part);
            }
        }
    }

    /** The entry's comment is the name of the upload that it came from. */
    private static void add(ZipArchiveOutputStream out, String name, NamedNode upload, FileNode node)
            throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setComment(upload.node().name());
        entry.setLastModifiedTime(FileTime.fromMillis(node.modified()));
        entry.setUnixMode(node.type() == FileNode.Type.FILE ? UnixStat.FILE_FLAG | 0644 : UnixStat.LINK_FLAG | 0644);
        out.putArchiveEntry(entry);
        if (node.type() == FileNode.Type.FILE) {
            try (InputStream in = node.open()) {
                in.transferTo(out);
            }
        }
        out.closeArchiveEntry();
    }
}
