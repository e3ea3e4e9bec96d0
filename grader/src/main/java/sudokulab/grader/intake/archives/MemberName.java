package sudokulab.grader.intake.archives;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * An archive entry's name, cleaned. It is only ever shown and compared: no name becomes a path on disk.
 *
 * @param escapes whether it pointed outside its archive
 */
public record MemberName(List<String> parts, boolean folder, boolean escapes) {
    private static final int MAX_LENGTH = 1000;
    private static final Pattern DRIVE = Pattern.compile("^[A-Za-z]:/");
    private static final Set<String> NO_NAMES = Set.of("", ".", "..");

    public static MemberName of(String name) {
        String tail = name.substring(Math.max(0, name.length() - MAX_LENGTH));
        String slashed = Normalizer.normalize(tail, Normalizer.Form.NFC).replace('\\', '/');
        List<String> parts = List.of(DRIVE.matcher(slashed).replaceFirst("/").split("/"));
        return new MemberName(
                parts.stream().filter(part -> !NO_NAMES.contains(part)).toList(),
                slashed.endsWith("/"),
                parts.contains(".."));
    }

    /** macOS writes UTF-8 without saying so, and Windows writes its old code page. */
    public static MemberName of(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        boolean oldCodePage = raw != null
                && entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                && !Arrays.equals(raw, new String(raw, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
        return of(oldCodePage ? new String(raw, Charset.forName("IBM437")) : entry.getName());
    }

    public boolean junk() {
        return parts.stream().anyMatch(JunkFiles::is);
    }

    public String path() {
        return String.join("/", parts);
    }
}
