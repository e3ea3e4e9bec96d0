package sudokulab.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.TaggedIOException;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.TaggedOutputStream;
import sudokulab.formats.files.Failures;
import sudokulab.grader.intake.archives.ArchiveFormat;
import sudokulab.grader.intake.archives.ArchiveMember;
import sudokulab.grader.intake.archives.Archives;
import sudokulab.grader.intake.archives.DiskNode;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.MemberName;
import sudokulab.grader.intake.archives.UnpackBudget;
import sudokulab.grader.intake.archives.Zips;
import sudokulab.grader.intake.download.NamedNode;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/**
 * Unpacks one submission into files named by number.
 *
 * <p>A failure to read is a problem of the student's files and becomes a note. A failure of our own disk is thrown,
 * as {@link DiskFailure}.
 */
final class Unpacker {
    private static final Pattern OUR_CLASS = Pattern.compile("(.*/)?sudokulab/(grader|reference)/.*\\.class");

    /** This many copies of the course's own jars do not count towards the size limit. */
    private static final int FREE_JARS = 8;

    private final Path into;
    private final UnpackBudget budget;
    private final UnpackProblems problems = new UnpackProblems();
    private final List<HandedFile> files = new ArrayList<>();
    private final List<HandedFile> references = new ArrayList<>();
    private final byte[] buffer = new byte[1 << 16];
    private int stored;
    private int ourJars;
    private boolean referenceWanted;

    /** The grader's own disk failed. It is unchecked so that it gets through the archive readers. */
    private static final class DiskFailure extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        DiskFailure(IOException cause) {
            super(cause);
        }
    }

    Unpacker(Path into, UnpackBudget budget) {
        this.into = into;
        this.budget = budget;
    }

    Unpacked unpack(List<NamedNode> parts) throws IOException {
        Files.createDirectories(into);
        try {
            for (NamedNode part : parts) {
                take(part);
            }
            List<Note> notes = new ArrayList<>(takeReference());
            notes.addAll(problems.notes(files));
            return new Unpacked(List.copyOf(files), List.copyOf(notes), false);
        } catch (UnpackBudget.Exceeded limit) {
            return refused(pastLimit(limit));
        } catch (DiskFailure fault) {
            throw new IOException("Cannot unpack into " + into + ": " + Failures.explain(fault), fault);
        }
    }

    static String pastLimit(UnpackBudget.Exceeded limit) {
        return limit.getMessage() + ", which is past the limit";
    }

    /** A submission that is not opened at all. {@code why} completes "The submission ...". */
    static Unpacked refused(String why) {
        Note note = new Note(
                NoteCode.TOO_LARGE,
                Note.Kind.REVIEW,
                "The submission " + why + ", so it was not graded.",
                "Hand in only your sources, solution files and paperwork.",
                "Put a smaller copy in its place and grade again, or " + UnpackProblems.SET_SCORE);
        return new Unpacked(List.of(), List.of(note), true);
    }

    /** The reference is a solver too, so it is graded when it is all the code there is. */
    private List<Note> takeReference() throws IOException {
        referenceWanted = !references.isEmpty() && files.stream().noneMatch(Unpacked::isCode);
        if (!referenceWanted) {
            references.forEach(jar -> problems.ours(jar.path()));
            return List.of();
        }
        keepOrOpen(references.get(0));
        String message = UnpackProblems.named(List.of(references.get(0).path())) + " is the course's reference solver.";
        return List.of(
                new Note(NoteCode.REFERENCE_JAR, Note.Kind.INFO, message, "", "No student should have this jar."));
    }

    private void take(NamedNode part) throws IOException {
        FileNode node = part.node();
        budget.countEntry();
        if (node.type() == FileNode.Type.SPECIAL) {
            problems.special(part.path());
        } else if (node.type() == FileNode.Type.FOLDER) {
            for (NamedNode child : part.children()) {
                take(child);
            }
        } else if (node instanceof DiskNode disk) {
            budget.spend(node.size());
            keepOrOpen(new HandedFile(part.path(), disk.path(), List.of(), false, node.modified()));
        } else {
            budget.checkRoomFor(node.size());
            read(part.path(), 0, () -> store(node::open, part.path(), List.of(), false, node.modified()));
        }
    }

    private void keepOrOpen(HandedFile file) throws IOException {
        ArchiveFormat format = ArchiveFormat.of(file.content());
        if (format == ArchiveFormat.NONE && !ArchiveFormat.claimedBy(file.name())) {
            keep(file);
        } else if (format == ArchiveFormat.RAR || format == ArchiveFormat.ZSTD) {
            problems.unread(file.path(), file.archives().size(), UnpackProblems.Cause.UNSUPPORTED);
        } else if (format == ArchiveFormat.ZIP || format == ArchiveFormat.NONE) {
            // A jar may begin with a launch script, so a file that is only named like an archive is tried too.
            read(file.path(), file.archives().size(), () -> openZip(file));
        } else {
            Consumer<ArchiveMember> visitor = enter(file, false);
            String inner = ArchiveFormat.withoutExtension(file.name());
            read(file.path(), file.archives().size(), () -> {
                if (format == ArchiveFormat.SEVEN_Z) {
                    Archives.readSevenZ(file.content(), visitor);
                } else {
                    Archives.readStream(file.content(), format, inner, visitor);
                }
            });
        }
    }

    private void keep(HandedFile file) {
        budget.countFile();
        files.add(file);
    }

    private void openZip(HandedFile file) throws IOException {
        Zips.checkListing(file.content());
        boolean namedJar = file.name().toLowerCase(Locale.ROOT).endsWith(".jar");
        ZipFile zip;
        try {
            zip = Zips.open(file.content());
        } catch (IOException noListing) {
            problems.unread(file.path(), file.archives().size(), UnpackProblems.Cause.DAMAGED);
            Archives.readCutZip(file.content(), enter(file, namedJar));
            return;
        }
        try (zip) {
            String main = Zips.mainClass(zip);
            if (Zips.isDocument(zip)) {
                keep(file);
            } else if (main.startsWith("sudokulab.grader.")) {
                problems.ours(file.path());
                refund(file);
            } else if (!referenceWanted && isReference(zip, main)) {
                references.add(file);
                refund(file);
            } else {
                Archives.readZip(zip, enter(file, namedJar || zip.getEntry(JarFile.MANIFEST_NAME) != null));
            }
        }
    }

    private static boolean isReference(ZipFile zip, String main) {
        return main.startsWith("sudokulab.reference.") && zip.getEntry(main.replace('.', '/') + ".class") != null;
    }

    private void refund(HandedFile jar) throws IOException {
        if (++ourJars <= FREE_JARS) {
            budget.refund(Files.size(jar.content()));
        }
    }

    /** Checks that an archive may be opened, and gives what to do with each of its entries. */
    private Consumer<ArchiveMember> enter(HandedFile archive, boolean jar) throws IOException {
        List<String> chain = Stream.concat(archive.archives().stream(), Stream.of(archive.path()))
                .toList();
        UnpackBudget.checkDepth(chain.size());
        if (archive.archives().isEmpty() && !referenceWanted) {
            budget.spendPacked(Files.size(archive.content()));
            budget.refund(Files.size(archive.content()));
        }
        return member -> {
            String path = archive.path() + "/" + member.name().path();
            // In a stream, a bad member spoils all that follows it. In a zip, it spoils only itself.
            String spoilt = member.inOrder() ? archive.path() : path;
            read(spoilt, chain.size() - (member.inOrder() ? 1 : 0), () -> visit(member, path, chain, jar));
        };
    }

    private void visit(ArchiveMember entry, String path, List<String> chain, boolean jar) throws IOException {
        MemberName name = entry.name();

        boolean wanted = entry.type() != FileNode.Type.FOLDER
                && !name.parts().isEmpty()
                && !name.junk()
                && (referenceWanted || !OUR_CLASS.matcher(name.path()).matches());
        budget.countEntry();
        if (wanted && name.escapes()) {
            problems.escaping(path);
        }
        if (wanted && entry.type() == FileNode.Type.FILE) {
            budget.checkRoomFor(entry.size());
            store(entry.content(), path, chain, jar, Math.max(0, entry.modified()));
            return;
        }
        if (wanted) {
            problems.special(path);
        }
        if (entry.inOrder()) {
            copy(entry.content(), OutputStream.nullOutputStream());
        }
    }

    private void store(IOSupplier<InputStream> content, String path, List<String> chain, boolean jar, long modified)
            throws IOException {
        Path file = into.resolve(Integer.toString(stored++));
        // The tag keeps a failure to write from being taken for damage in an archive.
        try (OutputStream out = new TaggedOutputStream(Files.newOutputStream(file))) {
            copy(content, out);
        }
        keepOrOpen(new HandedFile(path, file, chain, jar, modified));
    }

    private void copy(IOSupplier<InputStream> content, OutputStream out) throws IOException {
        try (InputStream in = content.get()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                budget.spend(count);
                out.write(buffer, 0, count);
            }
        }
    }

    private void read(String path, int depth, IORunnable reading) {
        try {
            reading.run();
        } catch (UnpackBudget.Exceeded | DiskFailure notTheArchive) {
            throw notTheArchive;
        } catch (TaggedIOException | ClosedChannelException | FileSystemException ours) {
            throw new DiskFailure(ours);
        } catch (IOException | RuntimeException failure) {
            problems.unread(path, depth, UnpackProblems.Cause.of(failure));
        }
    }
}
