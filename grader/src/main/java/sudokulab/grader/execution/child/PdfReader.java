package sudokulab.grader.execution.child;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.text.PDFTextStripper;

/** Takes the text out of a PDF. A PDF can be made to use any time or memory, or to attack its reader, so this is a worker. */
public final class PdfReader {
    private PdfReader() {}

    /** A file's bytes, and how much of it to read. */
    public record Request(byte[] pdf, int mostPages, int mostCharacters) {}

    /** Whether there is a text, or why not. */
    public enum Outcome {
        READ,
        LOCKED,
        TOO_MANY_PAGES,
        DAMAGED
    }

    /** The text has a line break after each line, a second one after each paragraph, and a form feed after each page. */
    public record Answer(Outcome outcome, String text) {}

    public static void main(String[] args) throws IOException {
        Harness harness = Harness.open();
        FontMappers.set(new OneFont());
        harness.answer(read(harness.request(Request.class)));
        harness.end();
    }

    private static Answer read(Request request) {
        try (PDDocument document = Loader.loadPDF(request.pdf)) {
            if (document.getNumberOfPages() > request.mostPages) {
                return new Answer(Outcome.TOO_MANY_PAGES, "");
            }
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setLineSeparator("\n");
            stripper.setParagraphEnd("\n");
            stripper.setPageEnd("\n\f");
            String text = stripper.getText(document);
            return new Answer(Outcome.READ, text.substring(0, Math.min(text.length(), request.mostCharacters)));
        } catch (InvalidPasswordException locked) {
            return new Answer(Outcome.LOCKED, "");
        } catch (IOException | RuntimeException | StackOverflowError | NoClassDefFoundError unreadable) {
            // The missing classes are those for PDFs that are locked with a certificate.
            return new Answer(Outcome.DAMAGED, "");
        }
    }

    /** Stands in for every font that is not embedded. PDFBox would scan the system's, and write a cache of them. */
    private static final class OneFont implements FontMapper {
        private static final String BUNDLED = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

        private final TrueTypeFont font;

        OneFont() throws IOException {
            try (InputStream in = Objects.requireNonNull(FontMapper.class.getResourceAsStream(BUNDLED))) {
                font = new TTFParser().parse(new RandomAccessReadBuffer(in));
            }
        }

        @Override
        public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(font, true);
        }

        @Override
        public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
            return new FontMapping<>(font, true);
        }

        @Override
        public CIDFontMapping getCIDFont(String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
            return new CIDFontMapping(null, font, true);
        }
    }
}
