package sudokulab.grader.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import sudokulab.kit.TextFile;

/** A handed-in file as text, whatever program wrote it. The form is told by the content. */
record Document(HandedFile file, Form form, String text) {
    /** How a document is stored. */
    enum Form {
        TEXT("plain text"),
        RTF("RTF"),
        DOCX("a Word document"),
        ODT("an OpenDocument text"),
        HTML("a web page"),
        PDF("a PDF"),
        OTHER("a kind of file that the grader cannot read");

        final String phrase;

        Form(String phrase) {
            this.phrase = phrase;
        }
    }

    /** Pictures make a document large; its text is never more than a small part of this. */
    static final int MAX_BYTES = 10 << 20;

    private static final int MAX_CHARACTERS = 200_000;
    private static final String IDEOGRAPH = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}";

    /** As in Word: spaces and long dashes part words, hyphens do not, and each ideograph is one. */
    private static final Pattern WORD =
            Pattern.compile("[" + IDEOGRAPH + "]|[^\\s\\p{Z}\\p{Cc}\\u2013\\u2014" + IDEOGRAPH + "]+");

    static Document read(HandedFile file) throws IOException {
        if (Packing.of(file.content()) == Packing.ZIP) {
            return OfficeText.read(file);
        }
        if (Files.size(file.content()) > MAX_BYTES) {
            return of(file, Form.OTHER, "");
        }
        String text = TextFile.decode(Files.readAllBytes(file.content()));
        String start = text.stripLeading();
        if (start.startsWith("%PDF-")) {
            return of(file, Form.PDF, "");
        } else if (start.startsWith("{\\rtf")) {
            return of(file, Form.RTF, RtfText.of(start));
        } else if (HtmlText.is(file.name(), start)) {
            return of(file, Form.HTML, HtmlText.of(start));
        }
        long controls =
                text.chars().filter(c -> c < '\t' || (c > '\r' && c < 0x1A)).count();
        return controls > 2 && controls * 50 > text.length() ? of(file, Form.OTHER, "") : of(file, Form.TEXT, text);
    }

    static Document of(HandedFile file, Form form, String text) {
        String kept = text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
        return new Document(
                file, form, kept.replaceAll("[\\x00\\x1A\\u200B\\u00AD]", "").strip());
    }

    boolean readable() {
        return form != Form.PDF && form != Form.OTHER;
    }

    int words() {
        return (int) WORD.matcher(text).results().count();
    }

    /** Its path, fit for a message. */
    String shown() {
        return Findings.named(List.of(file.path()));
    }
}
