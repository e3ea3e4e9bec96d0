package sudokulab.formats;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Optional;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/** Streams the lines of a file in any usual encoding, with typographic look-alikes made plain. */
final class TextLines implements Closeable {
    static final int MEGABYTE = 1 << 20;

    /** A board with a longer remark than fits in this may be left to {@link #next}. */
    private static final int LONGEST_BOARD_LINE = 256;

    private final Path file;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int position;
    private int filled;
    private int number;
    private boolean afterCarriageReturn;

    TextLines(Path file) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new BadFile(file, Files.exists(file) ? "this is a folder, not a file." : "no such file.");
        }
        this.file = file;
        try {
            InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
            this.reader = new InputStreamReader(bytes, charset(bytes));
        } catch (AccessDeniedException denied) {
            throw new BadFile(file, "no permission to read it.");
        }
    }

    private static Charset charset(InputStream bytes) throws IOException {
        int sample = 8192;
        bytes.mark(sample);
        byte[] head = bytes.readNBytes(sample);
        bytes.reset();
        int end = head.length;
        // A character that the end of the sample cuts in two would make UTF-8 look broken.
        while (head.length == sample && end > 2 && head[end - 1] < 0) {
            end--;
        }
        return TextFile.charset(Arrays.copyOf(head, end));
    }

    /** The number of the line last returned, counted from 1. */
    int number() {
        return number;
    }

    Optional<String> next() throws IOException {
        StringBuilder line = new StringBuilder();
        boolean ascii = true;
        while (hasMore()) {
            char next = buffer[position++];
            boolean secondHalfOfLineEnd = afterCarriageReturn && next == '\n';
            afterCarriageReturn = next == '\r';
            if (secondHalfOfLineEnd) {
                continue;
            }
            if (next == '\n' || next == '\r') {
                return Optional.of(finish(line, ascii));
            }
            if (next == 0) {
                throw new BadFile(file, number + 1, "this is not a text file. Save it as plain text or CSV.");
            }
            if (line.length() == MEGABYTE) {
                throw new BadFile(file, number + 1, "the line is longer than the limit of 1 MB.");
            }
            ascii &= next < 127 && (next >= ' ' || next == '\t');
            line.append(next);
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(finish(line, ascii));
    }

    /**
     * Takes the next line if it is 81 digits and dots, with a clue among them, and then at most a plain remark. It
     * writes them as digits, with 0 for a dot. Any other line stays unread, though the 81 bytes may change.
     */
    boolean nextDigits(byte[] digits, int offset) throws IOException {
        if (filled - position < LONGEST_BOARD_LINE) {
            refill();
        }
        int start = position + (afterCarriageReturn && position < filled && buffer[position] == '\n' ? 1 : 0);
        int end = start + 81;
        if (end > filled || !copyDigits(start, digits, offset)) {
            return false;
        }
        if (end < filled && " \t,;|:".indexOf(buffer[end]) >= 0) {
            // A bracket may open a matrix.
            while (end < filled
                    && (buffer[end] == '\t' || (buffer[end] >= ' ' && buffer[end] < 127))
                    && buffer[end] != '[') {
                end++;
            }
        }
        if (end == filled || (buffer[end] != '\n' && buffer[end] != '\r')) {
            return false;
        }
        afterCarriageReturn = buffer[end] == '\r';
        position = end + 1;
        number++;
        return true;
    }

    /** Has no branch on a character, since the processor could not predict where the dots are. */
    private boolean copyDigits(int start, byte[] digits, int offset) {
        int negativeIfOther = 0;
        int clues = 0;
        for (int i = 0; i < 81; i++) {
            int next = buffer[start + i];
            negativeIfOther |= (next - '.') | ('9' - next) | ((next ^ '/') - 1);
            int value = (next - '0') & (('/' - next) >> 31);
            clues |= value;
            digits[offset + i] = (byte) ('0' + value);
        }
        return negativeIfOther >= 0 && clues != 0;
    }

    private boolean hasMore() throws IOException {
        if (position == filled) {
            refill();
        }
        return position < filled;
    }

    /** Moves what is unread to the start of the buffer, and reads on behind it. */
    private void refill() throws IOException {
        filled -= position;
        System.arraycopy(buffer, position, buffer, 0, filled);
        position = 0;
        filled += Math.max(0, reader.read(buffer, filled, buffer.length - filled));
    }

    private String finish(StringBuilder line, boolean ascii) {
        number++;
        if (ascii) {
            return line.toString();
        }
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
