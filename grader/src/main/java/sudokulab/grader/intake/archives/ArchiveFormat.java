package sudokulab.grader.intake.archives;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** How a file is packed, judged by its first bytes: extensions are too often wrong. */
public enum ArchiveFormat {
    ZIP,
    SEVEN_Z,
    TAR,
    GZIP,
    BZIP2,
    XZ,
    RAR,
    ZSTD,
    NONE;

    /** As many bytes as {@link #of(byte[])} looks at. */
    public static final int HEAD = 512;

    private static final Pattern EXTENSION =
            Pattern.compile("(?i)(\\.(zip|zipx|jar|war|tar|gz|tgz|bz2|tbz2?|xz|txz|7z|rar|zst))+$");
    private static final int TAR_MARK = 257;

    public static ArchiveFormat of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(HEAD));
        }
    }

    public static ArchiveFormat of(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (text.startsWith("PK\3\4") || text.startsWith("PK\5\6") || text.startsWith("PK\7\10")) {
            return ZIP;
        } else if (text.startsWith("7z\u00BC\u00AF\u0027\u001C")) {
            return SEVEN_Z;
        } else if (text.startsWith("\u001F\u008B\10")) {
            return GZIP;
        } else if (text.startsWith("BZh") && text.startsWith("1AY&SY", 4)) {
            return BZIP2;
        } else if (text.startsWith("\u00FD7zXZ\0")) {
            return XZ;
        } else if (text.startsWith("Rar!\u001A\7")) {
            return RAR;
        } else if (text.startsWith("(\u00B5/\u00FD")) {
            return ZSTD;
        }
        return text.startsWith("ustar\0", TAR_MARK) || text.startsWith("ustar  \0", TAR_MARK) ? TAR : NONE;
    }

    /** "hw" for "hw.tar.gz" and for "hw.jar.jar". */
    public static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    /** Does the name claim that the file is an archive? */
    public static boolean claimedBy(String name) {
        return EXTENSION.matcher(name).find();
    }
}
