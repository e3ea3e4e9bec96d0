package sudokulab.grader.intake.documents;

import java.io.IOException;
import java.nio.file.Path;

/**
 * The text of a PDF.
 *
 * @param obstacle why there is no text, as what follows "a PDF that"; empty if it was read
 */
public record PdfText(Document document, String obstacle) {
    /** What a student's own check gets, since a handout has no reader of PDFs. */
    public static final PdfText NOT_TRIED = unread("only your instructor's grader can read");

    /** Reads PDFs, which is too risky for the grader's own JVM. */
    public interface Reader {
        /**
         * Reads a file of at most {@link Document#MAX_BYTES}.
         *
         * @throws IOException only if the reader itself does not work
         */
        PdfText read(Path file) throws IOException;
    }

    /** From the lines on the pages, with an empty one after each paragraph and a form feed after each page. */
    public static PdfText of(String pages) {
        return new PdfText(Document.of(Document.Form.PDF, unwrapped(PageMargins.removed(pages))), "");
    }

    public static PdfText unread(String obstacle) {
        return new PdfText(Document.of(Document.Form.PDF, ""), obstacle);
    }

    /** Joins the lines of each paragraph. A word that a hyphen splits across two lines stays one word. */
    private static String unwrapped(String text) {
        return text.replaceAll("(?<!\\h)\\h++\n", "\n")
                .replaceAll("(?<=\\p{L}[-\\u00AD])\n+(?=\\p{Ll})", "")
                // In double-spaced text, every line looks like a paragraph.
                .replaceAll("(?<=[\\p{L}\\p{N},;])\n+(?=\\p{Ll})", " ")
                .replaceAll("(?<!\n)\n(?!\n)", " ");
    }
}
