package sudokulab.grader.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Goes through the entries of each kind of archive. An IOException here means that the archive is at fault. */
final class Archives {
    /** Enough for the strongest usual setting of xz and 7-Zip. */
    private static final int MEMORY_KILOBYTES = 200 << 10;

    private static final int TAR_HEADER_BYTES = 1 << 20;

    private Archives() {}

    static void readZip(ZipFile zip, Consumer<Entry> visitor) {
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            EntryName name = EntryName.of(entry);
            Node.Type type = name.folder() ? Node.Type.FOLDER : Zips.type(entry);
            visitor.accept(
                    new Entry(name, type, entry.getSize(), entry.getTime(), false, () -> Zips.content(zip, entry)));
        }
    }

    /** Reads a zip from its start, which saves what there is of an upload that was cut short. */
    static void readCutZip(Path file, Consumer<Entry> visitor) throws IOException {
        try (ZipArchiveInputStream zip = new ZipArchiveInputStream(buffered(file))) {
            for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                EntryName name = EntryName.of(entry);
                Node.Type type = name.folder() ? Node.Type.FOLDER : Node.Type.FILE;
                visitor.accept(new Entry(name, type, 0, entry.getTime(), true, shielded(zip)));
            }
        }
    }

    static void readSevenZ(Path file, Consumer<Entry> visitor) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file);
                SevenZFile archive = SevenZFile.builder()
                        .setSeekableByteChannel(channel)
                        .setMaxMemoryLimitKiB(MEMORY_KILOBYTES)
                        .get()) {
            InputStream current = new InputStream() {
                @Override
                public int read() throws IOException {
                    return archive.read();
                }

                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    return archive.read(buffer, offset, length);
                }
            };
            for (SevenZArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                Node.Type type = entry.isDirectory() ? Node.Type.FOLDER : Zips.type(unixMode(entry));
                long modified = entry.getHasLastModifiedDate()
                        ? entry.getLastModifiedTime().toMillis()
                        : 0;
                EntryName name = EntryName.of(Objects.toString(entry.getName(), "unnamed"));
                visitor.accept(new Entry(name, type, entry.getSize(), modified, true, () -> current));
            }
        }
    }

    /** 7-Zip keeps it in the upper half of the attributes, and says so by the top bit of the lower. */
    private static int unixMode(SevenZArchiveEntry entry) {
        int attributes = entry.getWindowsAttributes();
        return (attributes & 0x8000) == 0 ? 0 : attributes >>> 16;
    }

    /** Reads a tar, compressed or not, or else the one compressed file, which is then called {@code name}. */
    static void readStream(Path file, Packing packing, String name, Consumer<Entry> visitor) throws IOException {
        try (InputStream raw = buffered(file);
                InputStream in = new BufferedInputStream(decompressed(raw, packing))) {
            in.mark(Packing.HEAD);
            Packing inner = Packing.of(in.readNBytes(Packing.HEAD));
            in.reset();
            if (inner == Packing.TAR || packing == Packing.TAR) {
                readTar(in, visitor);
            } else {
                visitor.accept(new Entry(EntryName.of(name), Node.Type.FILE, 0, 0, true, shielded(in)));
            }
        }
    }

    private static InputStream decompressed(InputStream raw, Packing packing) throws IOException {
        CompressorStreamFactory factory = new CompressorStreamFactory(true, MEMORY_KILOBYTES);
        return switch (packing) {
            case GZIP -> new GZIPInputStream(raw);
            case BZIP2 -> factory.createCompressorInputStream(CompressorStreamFactory.BZIP2, raw);
            case XZ -> factory.createCompressorInputStream(CompressorStreamFactory.XZ, raw);
            default -> raw;
        };
    }

    private static void readTar(InputStream in, Consumer<Entry> visitor) throws IOException {
        Rationed rationed = new Rationed(in);
        TarArchiveInputStream tar = new TarArchiveInputStream(rationed, "UTF-8");
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            boolean special = entry.isSymbolicLink()
                    || entry.isLink()
                    || entry.isFIFO()
                    || entry.isBlockDevice()
                    || entry.isCharacterDevice();
            Node.Type type = special ? Node.Type.SPECIAL : Node.Type.FILE;
            rationed.left = Long.MAX_VALUE;
            visitor.accept(new Entry(
                    EntryName.of(entry.getName()),
                    entry.isDirectory() ? Node.Type.FOLDER : type,
                    entry.getRealSize(),
                    entry.getLastModifiedTime().toMillis(),
                    true,
                    shielded(tar)));
            rationed.left = TAR_HEADER_BYTES;
        }
    }

    private static InputStream buffered(Path file) throws IOException {
        return new BufferedInputStream(Files.newInputStream(file));
    }

    private static Entry.Content shielded(InputStream archive) {
        return () -> CloseShieldInputStream.wrap(archive);
    }

    /** A tar header states its own length and is read into memory, so only so much may be read between entries. */
    private static final class Rationed extends ProxyInputStream {
        private long left = TAR_HEADER_BYTES;

        Rationed(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) throws IOException {
            left -= Math.max(0, count);
            if (left < 0) {
                throw new IOException("a header is too long");
            }
        }
    }
}
