package sudokulab.formats;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/** Streams the lines of a puzzle file, with typographic look-alikes made plain. */
final class TextLines implements Closeable {
    static final int MEGABYTE = 1 << 20;
    private static final int HEAD_BYTES = 8192;
    private static final Pattern PLAIN = Pattern.compile("[\\t -~]*+");

    private final Path file;
    private final BufferedReader reader;
    private @Nullable String upcoming;
    private int number;

    TextLines(Path file) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new BadFile(file, Files.exists(file) ? "this is a folder, not a file." : "no such file.");
        }
        this.file = file;
        try {
            InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
            this.reader = new BufferedReader(new InputStreamReader(bytes, TextFile.charset(head(bytes))));
        } catch (AccessDeniedException denied) {
            throw new BadFile(file, "no permission to read it.");
        }
        upcoming = reader.readLine();
    }

    /** The first bytes, which stay unread. They end between two characters, or UTF-8 would look broken. */
    private static byte[] head(InputStream bytes) throws IOException {
        bytes.mark(HEAD_BYTES);
        byte[] head = bytes.readNBytes(HEAD_BYTES);
        bytes.reset();
        int end = head.length;
        while (head.length == HEAD_BYTES && end > 2 && head[end - 1] < 0) {
            end--;
        }
        return Arrays.copyOf(head, end);
    }

    /** The number of the line last returned, counted from 1. */
    int number() {
        return number;
    }

    Optional<String> next() throws IOException {
        String line = upcoming;
        if (line == null) {
            return Optional.empty();
        }
        advance();
        if (line.indexOf('\0') >= 0) {
            throw new BadFile(file, number, "this is not a text file. Save it as plain text or CSV.");
        } else if (line.length() > MEGABYTE) {
            throw new BadFile(file, number, "the line is longer than the limit of 1 MB.");
        }
        return Optional.of(isPlain(line, 0) ? line : plain(line));
    }

    /**
     * Takes the next line if it is 81 digits and dots, with a clue among them, and then at most a plain remark. It
     * writes them as digits, with 0 for a dot. Any other line stays unread, though the 81 bytes may change.
     */
    boolean nextDigits(byte[] digits, int offset) throws IOException {
        String line = upcoming;
        if (line == null || line.length() < 81 || !copyDigits(line, digits, offset) || !endsInRemark(line)) {
            return false;
        }
        advance();
        return true;
    }

    private void advance() throws IOException {
        upcoming = reader.readLine();
        number++;
    }

    /** Has no branch on a character, since the processor could not predict where the dots are. */
    private static boolean copyDigits(String line, byte[] digits, int offset) {
        int negativeIfOther = 0;
        int clues = 0;
        for (int i = 0; i < 81; i++) {
            int next = line.charAt(i);
            negativeIfOther |= (next - '.') | ('9' - next) | ((next ^ '/') - 1);
            int value = (next - '0') & (('/' - next) >> 31);
            clues |= value;
            digits[offset + i] = (byte) ('0' + value);
        }
        return negativeIfOther >= 0 && clues != 0;
    }

    /** Does nothing follow the 81 cells, or only a remark? A bracket may open a matrix. */
    private static boolean endsInRemark(String line) {
        return line.length() == 81
                || (" \t,;|:".indexOf(line.charAt(81)) >= 0 && line.indexOf('[', 81) < 0 && isPlain(line, 81));
    }

    private static boolean isPlain(String line, int from) {
        return PLAIN.matcher(line).region(from, line.length()).matches();
    }

    private static String plain(String line) {
        return Normalizer.normalize(line, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Z}\\p{Cc}&&[^\\t]]", " ")
                .replaceAll("[\\p{Pd}\u2212]", "-")
                .replaceAll("[\\p{Pi}\\p{Pf}]", "\"")
                .replaceAll("[\u2502\u2503\u2551\u00A6]", "|")
                .replaceAll("[\u2500-\u257F]", "-")
                .replaceAll("[\u00B7\u2022]", ".");
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
