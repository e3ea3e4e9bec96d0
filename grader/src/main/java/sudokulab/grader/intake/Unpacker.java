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
import org.apache.commons.io.output.ProxyOutputStream;
import sudokulab.grader.files.Failures;
import sudokulab.grader.result.Note;
import sudokulab.grader.result.NoteCode;

/**
 * Unpacks one submission into files named by number.
 *
 * <p>Inside this class a failure to read is the student's and becomes a finding, while a failure of our own disk
 * travels as {@link OurFault}.
 */
final class Unpacker {
    private static final Pattern OUR_CLASS = Pattern.compile("(.*/)?sudokulab/(grader|reference)/.*\\.class");

    /** Copies of our jars are free of the limits, but not without end. */
    private static final int FREE_JARS = 8;

    private final Path into;
    private final Allowance allowance = new Allowance();
    private final Findings findings = new Findings();
    private final List<HandedFile> files = new ArrayList<>();
    private final List<HandedFile> references = new ArrayList<>();
    private final byte[] buffer = new byte[1 << 16];
    private int stored;
    private int ourJars;
    private boolean referenceWanted;

    /** Our disk failed. */
    private static final class OurFault extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        OurFault(IOException cause) {
            super(cause);
        }
    }

    /** A step that reads the student's bytes. */
    private interface Reading {
        void run() throws IOException;
    }

    Unpacker(Path into) {
        this.into = into;
    }

    Unpacked unpack(List<Part> parts) throws IOException {
        Files.createDirectories(into);
        try {
            for (Part part : parts) {
                take(part);
            }
            List<Note> notes = new ArrayList<>(takeReference());
            notes.addAll(findings.notes(files));
            return new Unpacked(List.copyOf(files), List.copyOf(notes), false);
        } catch (Allowance.Exceeded limit) {
            Note note = new Note(
                    NoteCode.TOO_LARGE,
                    Note.Kind.REVIEW,
                    "The submission " + limit.getMessage() + ", which is past the limit, so it was not graded.",
                    "Hand in only your sources, solution files and paperwork.",
                    "Put a smaller copy in its place and grade again, or " + Findings.SET_SCORE);
            return new Unpacked(List.of(), List.of(note), true);
        } catch (OurFault fault) {
            throw new IOException("Cannot unpack into " + into + ": " + Failures.explain(fault), fault);
        }
    }

    /** The reference is a solver too, so it is graded when it is all the code there is. */
    private List<Note> takeReference() throws IOException {
        referenceWanted = !references.isEmpty() && files.stream().noneMatch(Unpacked::isCode);
        if (!referenceWanted) {
            references.forEach(jar -> findings.ours(jar.path()));
            return List.of();
        }
        keepOrOpen(references.get(0));
        String message = Findings.named(List.of(references.get(0).path())) + " is the course's reference solver.";
        return List.of(
                new Note(NoteCode.REFERENCE_JAR, Note.Kind.INFO, message, "", "No student should have this jar."));
    }

    private void take(Part part) throws IOException {
        Node node = part.node();
        allowance.countEntry(node.type() != Node.Type.FOLDER);
        if (node.type() == Node.Type.SPECIAL) {
            findings.special(part.path());
        } else if (node.type() == Node.Type.FOLDER) {
            for (Part child : part.children()) {
                take(child);
            }
        } else if (node instanceof DiskNode disk) {
            allowance.spend(node.size());
            keepOrOpen(new HandedFile(part.path(), disk.path(), List.of(), false, node.modified()));
        } else {
            allowance.checkRoomFor(node.size());
            read(part.path(), () -> store(node::open, part.path(), List.of(), false, node.modified()));
        }
    }

    private void keepOrOpen(HandedFile file) throws IOException {
        Packing packing = Packing.of(file.content());
        if (packing == Packing.NONE && !Packing.claimedBy(file.name())) {
            files.add(file);
        } else if (packing == Packing.RAR || packing == Packing.ZSTD) {
            findings.unread(file.path(), Findings.Trouble.UNSUPPORTED);
        } else if (packing == Packing.ZIP || packing == Packing.NONE) {
            // A jar may begin with a launch script, so one that has only the name gets a try too.
            read(file.path(), () -> openZip(file));
        } else {
            Consumer<Entry> visitor = enter(file, false);
            String inner = Packing.withoutExtension(file.name());
            read(file.path(), () -> {
                if (packing == Packing.SEVEN_Z) {
                    Archives.readSevenZ(file.content(), visitor);
                } else {
                    Archives.readStream(file.content(), packing, inner, visitor);
                }
            });
        }
    }

    private void openZip(HandedFile file) throws IOException {
        Zips.checkListing(file.content());
        boolean namedJar = file.name().toLowerCase(Locale.ROOT).endsWith(".jar");
        ZipFile zip;
        try {
            zip = Zips.open(file.content());
        } catch (IOException noListing) {
            findings.unread(file.path(), Findings.Trouble.DAMAGED);
            Archives.readCutZip(file.content(), enter(file, namedJar));
            return;
        }
        try (zip) {
            String main = Zips.mainClass(zip);
            if (Zips.isDocument(zip)) {
                files.add(file);
            } else if (main.startsWith("sudokulab.grader.")) {
                findings.ours(file.path());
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
            allowance.refund(Files.size(jar.content()));
        }
    }

    /** Checks that an archive may be opened, and gives what to do with each of its entries. */
    private Consumer<Entry> enter(HandedFile archive, boolean jar) throws IOException {
        List<String> chain = Stream.concat(archive.archives().stream(), Stream.of(archive.path()))
                .toList();
        Allowance.checkDepth(chain.size());
        if (archive.archives().isEmpty() && !referenceWanted) {
            allowance.spendPacked(Files.size(archive.content()));
            allowance.refund(Files.size(archive.content()));
        }
        return entry -> read(archive.path(), () -> visit(entry, chain, jar));
    }

    private void visit(Entry entry, List<String> chain, boolean jar) throws IOException {
        EntryName name = entry.name();
        String path = chain.get(chain.size() - 1) + "/" + name.path();
        boolean wanted = entry.type() != Node.Type.FOLDER
                && !name.parts().isEmpty()
                && !name.clutter()
                && (referenceWanted || !OUR_CLASS.matcher(name.path()).matches());
        allowance.countEntry(wanted);
        if (wanted && name.escapes()) {
            findings.escaping(path);
        }
        if (wanted && entry.type() == Node.Type.FILE) {
            allowance.checkRoomFor(entry.size());
            store(entry.content(), path, chain, jar, Math.max(0, entry.modified()));
            return;
        }
        if (wanted) {
            findings.special(path);
        }
        if (entry.inOrder()) {
            copy(entry.content(), OutputStream.nullOutputStream());
        }
    }

    private void store(Entry.Content content, String path, List<String> chain, boolean jar, long modified)
            throws IOException {
        Path file = into.resolve(Integer.toString(stored++));
        try (OutputStream out = new OurFile(file)) {
            copy(content, out);
        }
        keepOrOpen(new HandedFile(path, file, chain, jar, modified));
    }

    private void copy(Entry.Content content, OutputStream out) throws IOException {
        try (InputStream in = content.open()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                allowance.spend(count);
                out.write(buffer, 0, count);
            }
        }
    }

    private void read(String path, Reading reading) {
        try {
            reading.run();
        } catch (Allowance.Exceeded | OurFault notTheArchive) {
            throw notTheArchive;
        } catch (ClosedChannelException | FileSystemException ours) {
            throw new OurFault(ours);
        } catch (IOException | RuntimeException failure) {
            findings.unread(path, Findings.Trouble.of(failure));
        }
    }

    /** A file of ours, whose failures are not taken for damage in the archive. */
    private static final class OurFile extends ProxyOutputStream {
        OurFile(Path file) throws IOException {
            super(Files.newOutputStream(file));
        }

        @Override
        protected void handleIOException(IOException failure) {
            throw new OurFault(failure);
        }
    }
}
