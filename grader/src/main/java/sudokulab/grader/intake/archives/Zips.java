package sudokulab.grader.intake.archives;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.tukaani.xz.LZMAInputStream;

/** Reading a zip that may be damaged, or made to mislead. */
public final class Zips {
    /** An entry that is not as long as the archive says. */
    public static final class FalseSize extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int REGULAR_FILE = 0x8000;
    private static final int LISTING_MARK = 0x504B0102;
    private static final int SHORTEST_LISTING = 46;

    private Zips() {}

    public static ZipFile open(Path file) throws IOException {
        SeekableByteChannel channel = Files.newByteChannel(file);
        try {
            return ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException | RuntimeException damaged) {
            channel.close();
            throw new IOException("its table of contents cannot be read", damaged);
        }
    }

    /** Opening a zip holds its whole table of contents in memory, so the entries of a large one are counted first. */
    public static void checkListing(Path file) throws IOException {
        if (Files.size(file) < (long) SHORTEST_LISTING * UnpackBudget.ENTRIES_WITH_JUNK) {
            return;
        }
        int listed = 0;
        int window = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                for (int i = 0; i < count; i++) {
                    window = window << 8 | buffer[i] & 0xFF;
                    if (window == LISTING_MARK && ++listed > UnpackBudget.ENTRIES_WITH_JUNK) {
                        throw UnpackBudget.tooManyEntries();
                    }
                }
            }
        }
    }

    public static FileNode.Type type(ZipArchiveEntry entry) {
        return type(entry.getUnixMode());
    }

    /** The type of an entry that is not a folder, by its Unix mode. */
    public static FileNode.Type type(int mode) {
        int type = mode & FILE_TYPE_BITS;
        return type == 0 || type == REGULAR_FILE || type == FILE_TYPE_BITS ? FileNode.Type.FILE : FileNode.Type.SPECIAL;
    }

    /** Word, OpenDocument and Pages files are zips too. */
    public static boolean isDocument(ZipFile zip) {
        return Stream.of("[Content_Types].xml", "mimetype", "Index/Document.iwa")
                        .anyMatch(name -> zip.getEntry(name) != null)
                && Collections.list(zip.getEntries()).stream()
                        .noneMatch(entry -> entry.getName().endsWith(".java"));
    }

    /** The jar's Main-Class, or empty. */
    public static String mainClass(ZipFile zip) {
        ZipArchiveEntry entry = zip.getEntry(JarFile.MANIFEST_NAME);
        if (entry == null) {
            return "";
        }
        try (InputStream in = content(zip, entry)) {
            Manifest manifest = new Manifest(new ByteArrayInputStream(in.readNBytes(1 << 16)));
            return Objects.toString(manifest.getMainAttributes().getValue("Main-Class"), "");
        } catch (IOException | RuntimeException malformed) {
            return "";
        }
    }

    /** An entry's bytes. Reading fails as soon as they outgrow their stated size, or fail their checksum. */
    public static InputStream content(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new PasswordRequiredException(entry.getName());
        }
        return new CheckedInputStream(decompressed(zip, entry), new CRC32()) {
            private long total;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                total += Math.max(0, count);
                if (total > entry.getSize() || (count < 0 && total < entry.getSize())) {
                    throw new FalseSize();
                } else if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new IOException("wrong checksum");
                }
                return count;
            }
        };
    }

    private static InputStream decompressed(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        try {
            return entry.getMethod() == ZipMethod.LZMA.getCode() ? lzma(zip, entry) : zip.getInputStream(entry);
        } catch (UnsupportedZipFeatureException | MemoryLimitException | NoClassDefFoundError noCodec) {
            throw new UnsupportedMethod(noCodec);
        }
    }

    /** Commons Compress lacks this method. The data begins with a version, a length and five bytes of settings. */
    private static InputStream lzma(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        InputStream raw = new BufferedInputStream(zip.getRawInputStream(entry));
        ByteBuffer header = ByteBuffer.wrap(IOUtils.toByteArray(raw, 9)).order(ByteOrder.LITTLE_ENDIAN);
        byte settings = header.get(4);
        int dictionary = (int) Math.min(Integer.toUnsignedLong(header.getInt(5)), entry.getSize());
        int kilobytes = LZMAInputStream.getMemoryUsage(dictionary, settings);
        if (kilobytes > Archives.MEMORY_KILOBYTES) {
            throw new MemoryLimitException(kilobytes, Archives.MEMORY_KILOBYTES);
        }
        LZMAInputStream in = new LZMAInputStream(raw, entry.getSize(), settings, dictionary);
        in.enableRelaxedEndCondition();
        return in;
    }
}
