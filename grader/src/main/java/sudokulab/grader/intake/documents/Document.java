package sudokulab.grader.intake.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import sudokulab.grader.intake.archives.ArchiveFormat;
import sudokulab.kit.TextFile;

/** A handed-in file as text, whatever program wrote it. The content decides the form, not the name. */
public record Document(Form form, String text) {
    /** How a document is stored. */
    public enum Form {
        TEXT("plain text"),
        RTF("RTF"),
        DOCX("a Word document"),
        ODT("an OpenDocument text"),
        HTML("a web page"),
        PDF("a PDF"),
        OTHER("a kind of file that the grader cannot read");

        private final String phrase;

        Form(String phrase) {
            this.phrase = phrase;
        }

        /** What follows "essay.docx is". */
        public String phrase() {
            return phrase;
        }
    }

    /** Pictures make a document large; its text is never more than a small part of this. */
    public static final int MAX_BYTES = 10 << 20;

    public static final int MAX_CHARACTERS = 200_000;
    private static final String IDEOGRAPH = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";

    /** As in Word: spaces and long dashes part words, hyphens do not, and each ideograph is one. */
    private static final Pattern WORD =
            Pattern.compile("[" + IDEOGRAPH + "]|[^\\s\\p{Z}\\p{Cc}\\u2013\\u2014" + IDEOGRAPH + "]+");

    /** Reads any form but PDF, which takes a process of its own: see {@link PdfText.Reader}. */
    public static Document read(String name, Path file) throws IOException {
        if (ArchiveFormat.of(file) == ArchiveFormat.ZIP) {
            return OfficeText.read(file);
        }
        if (Files.size(file) > MAX_BYTES) {
            return of(Form.OTHER, "");
        }
        String text = TextFile.decode(Files.readAllBytes(file));
        String start = text.stripLeading();
        if (start.startsWith("%PDF-")) {
            return of(Form.PDF, "");
        } else if (start.startsWith("version https://git-lfs.")) {
            // Git LFS commits such a pointer in place of the document.
            return of(Form.OTHER, "");
        } else if (start.startsWith("{\\rtf")) {
            return of(Form.RTF, RtfText.of(start));
        } else if (HtmlText.is(name, start)) {
            return of(Form.HTML, HtmlText.of(start));
        }
        long controls =
                text.chars().filter(c -> c < '\t' || (c > '\r' && c < 0x1A)).count();
        return controls > 2 && controls * 50 > text.length() ? of(Form.OTHER, "") : of(Form.TEXT, text);
    }

    static Document of(Form form, String text) {
        String kept = text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
        return new Document(
                form, kept.replaceAll("[\\x00\\x1A\\u200B\\u00AD]", "").strip());
    }

    /** Was its text taken out? */
    public boolean readable() {
        return form != Form.PDF && form != Form.OTHER;
    }

    public int words() {
        return (int) WORD.matcher(text).results().count();
    }
}
