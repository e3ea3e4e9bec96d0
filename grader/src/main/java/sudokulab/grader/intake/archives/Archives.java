package sudokulab.grader.intake.archives;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZIOException;

/** Goes through the entries of each kind of archive. An IOException here means that the archive is at fault. */
public final class Archives {
    /** Enough for the strongest usual setting of xz and 7-Zip. */
    static final int MEMORY_KILOBYTES = 200 << 10;

    private static final int TAR_HEADER_BYTES = 1 << 20;

    private Archives() {}

    public static void readZip(ZipFile zip, Consumer<ArchiveMember> visitor) {
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            MemberName name = MemberName.of(entry);
            FileNode.Type type = name.folder() ? FileNode.Type.FOLDER : Zips.type(entry);
            visitor.accept(new ArchiveMember(
                    name, type, entry.getSize(), entry.getTime(), false, () -> Zips.content(zip, entry)));
        }
    }

    /** Reads a zip from its start, which saves what there is of an upload that was cut short. */
    public static void readCutZip(Path file, Consumer<ArchiveMember> visitor) throws IOException {
        try (ZipArchiveInputStream zip = new ZipArchiveInputStream(buffered(file))) {
            for (ZipArchiveEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                MemberName name = MemberName.of(entry);
                FileNode.Type type = name.folder() ? FileNode.Type.FOLDER : FileNode.Type.FILE;
                visitor.accept(new ArchiveMember(name, type, 0, entry.getTime(), true, shielded(zip)));
            }
        }
    }

    public static void readSevenZ(Path file, Consumer<ArchiveMember> visitor) throws IOException {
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
            for (SevenZArchiveEntry entry = next(archive); entry != null; entry = next(archive)) {
                FileNode.Type type = entry.isDirectory() ? FileNode.Type.FOLDER : Zips.type(unixMode(entry));
                long modified = entry.getHasLastModifiedDate()
                        ? entry.getLastModifiedTime().toMillis()
                        : 0;
                MemberName name = MemberName.of(Objects.toString(entry.getName(), "unnamed"));
                visitor.accept(new ArchiveMember(name, type, entry.getSize(), modified, true, () -> current));
            }
        }
    }

    /**
     * Moving to a member sets up its decoder. The table of contents has passed its checksum by then, so a failure that
     * is not about the data or a password means that there is no such decoder, as for PPMd.
     */
    private static @Nullable SevenZArchiveEntry next(SevenZFile archive) throws IOException {
        try {
            return archive.getNextEntry();
        } catch (XZIOException | EOFException | PasswordRequiredException | ClosedChannelException other) {
            throw other;
        } catch (IOException noDecoder) {
            throw new UnsupportedMethod(noDecoder);
        }
    }

    /** 7-Zip keeps the Unix mode in the upper 16 bits of the attributes, and sets bit 15 when it is there. */
    private static int unixMode(SevenZArchiveEntry entry) {
        int attributes = entry.getWindowsAttributes();
        return (attributes & 0x8000) == 0 ? 0 : attributes >>> 16;
    }

    /** Reads a tar, compressed or not, or else the one compressed file, which is then called {@code name}. */
    public static void readStream(Path file, ArchiveFormat format, String name, Consumer<ArchiveMember> visitor)
            throws IOException {
        try (InputStream raw = buffered(file);
                InputStream in = new BufferedInputStream(decompressed(raw, format))) {
            in.mark(ArchiveFormat.HEAD);
            ArchiveFormat inner = ArchiveFormat.of(in.readNBytes(ArchiveFormat.HEAD));
            in.reset();
            if (inner == ArchiveFormat.TAR || format == ArchiveFormat.TAR) {
                readTar(in, visitor);
            } else {
                visitor.accept(new ArchiveMember(MemberName.of(name), FileNode.Type.FILE, 0, 0, true, shielded(in)));
            }
        }
    }

    private static InputStream decompressed(InputStream raw, ArchiveFormat format) throws IOException {
        CompressorStreamFactory factory = new CompressorStreamFactory(true, MEMORY_KILOBYTES);
        return switch (format) {
            case GZIP -> new GZIPInputStream(raw);
            case BZIP2 -> factory.createCompressorInputStream(CompressorStreamFactory.BZIP2, raw);
            case XZ -> factory.createCompressorInputStream(CompressorStreamFactory.XZ, raw);
            default -> raw;
        };
    }

    private static void readTar(InputStream in, Consumer<ArchiveMember> visitor) throws IOException {
        HeaderLimit limit = new HeaderLimit(in);
        TarArchiveInputStream tar = new TarArchiveInputStream(limit, "UTF-8");
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            boolean special = entry.isSymbolicLink()
                    || entry.isLink()
                    || entry.isFIFO()
                    || entry.isBlockDevice()
                    || entry.isCharacterDevice();
            FileNode.Type type = special ? FileNode.Type.SPECIAL : FileNode.Type.FILE;
            limit.left = Long.MAX_VALUE;
            visitor.accept(new ArchiveMember(
                    MemberName.of(entry.getName()),
                    entry.isDirectory() ? FileNode.Type.FOLDER : type,
                    entry.getRealSize(),
                    entry.getLastModifiedTime().toMillis(),
                    true,
                    shielded(tar)));
            limit.left = TAR_HEADER_BYTES;
        }
    }

    private static InputStream buffered(Path file) throws IOException {
        return new BufferedInputStream(Files.newInputStream(file));
    }

    private static IOSupplier<InputStream> shielded(InputStream archive) {
        return () -> CloseShieldInputStream.wrap(archive);
    }

    /** A tar header states its own length and is read into memory, so only so much may be read between entries. */
    private static final class HeaderLimit extends ProxyInputStream {
        private long left = TAR_HEADER_BYTES;

        HeaderLimit(InputStream in) {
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
