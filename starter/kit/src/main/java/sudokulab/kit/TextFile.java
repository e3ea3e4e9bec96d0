package sudokulab.kit;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads text however an editor saved it: UTF-8, UTF-16 or Windows-1252, with any kind of line end. */
public final class TextFile {
    private TextFile() {}

    /** Reads a file of at most {@code megabytes}. Its lines end in {@code \n}. */
    public static String read(Path file, int megabytes) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BadFile(file, Files.isDirectory(file) ? "this is a folder, not a file." : "no such file.");
        }
        if (Files.size(file) > (long) megabytes << 20) {
            throw new BadFile(file, "larger than the limit of " + megabytes + " MB.");
        }
        return decode(Files.readAllBytes(file));
    }

    /** The text in these bytes, without a byte order mark, its lines ending in {@code \n}. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charset(bytes));
        return text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The encoding that these bytes are in. */
    public static Charset charset(byte[] bytes) {
        if (bytes.length >= 2) {
            // Without a byte order mark, UTF-16 shows by the zero byte beside its first letter.
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }
}
