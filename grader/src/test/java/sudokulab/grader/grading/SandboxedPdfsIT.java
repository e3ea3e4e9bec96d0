package sudokulab.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.fixtures.Essays;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.intake.Paperwork;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.intake.documents.PdfText;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Student;
import sudokulab.grader.testing.Tools;

/** A PDF essay is read in the sandbox, or goes to a person with the reason. */
class SandboxedPdfsIT {
    /** Lines of at most 80 letters, with one word split by a hyphen. */
    private static final List<String> LINES = Essays.TEXT
            .replaceAll("(.{1,80})( |$|\n)", "$1\n")
            .replaceFirst("pat", "pat-\n")
            .lines()
            .toList();

    private static Scratch scratch;
    private static SandboxedPdfs pdfs;

    @TempDir
    Path temp;

    @BeforeAll
    static void openTheSandbox() throws IOException, InterruptedException {
        scratch = Scratch.create();
        pdfs = new SandboxedPdfs(Sandbox.best(Jdk.current()), scratch);
    }

    @AfterAll
    static void closeIt() {
        scratch.close();
    }

    @ParameterizedTest
    @CsvSource({"docs/essay.pdf, false", "Reflection.pdf, true"})
    void itsWordsAreCountedWithoutPageNumbersAndTheFileIsKept(String name, boolean underSecurityManager)
            throws Exception {
        Tools.need(!underSecurityManager || Runtime.version().feature() < 24, "a JDK with a security manager");
        SandboxedPdfs reader =
                underSecurityManager ? new SandboxedPdfs(Sandbox.open(Isolation.JVM, Jdk.current()), scratch) : pdfs;
        byte[] pdf = pdf(LINES, 2, "");
        Paperwork paperwork = read(name, pdf, reader);
        assertThat(paperwork.essay().words()).isEqualTo(Essays.WORDS);
        assertThat(paperwork.essay().text()).startsWith(Essays.TEXT.substring(0, 120));
        assertThat(Base64.getDecoder().decode(paperwork.essay().document())).isEqualTo(pdf);
        assertThat(paperwork.essay().fingerprint())
                .as("as before PDFs were read, so that stored marks hold")
                .isEqualTo(Digest.ofContent(new ByteArrayInputStream(pdf)));
        assertThat(paperwork.notes()).map(each -> each.code().toString()).containsExactly("essay-format");
    }

    @Test
    void whatCannotBeReadGoesToAPerson() throws IOException {
        assertForPerson(pdf(List.of("Scanned with a phone"), 1, ""), "little or no text");
        assertForPerson(pdf(LINES, 1, "secret"), "locked with a password");
        assertForPerson(pdf(LINES, 51, ""), "more than 50 pages");
        assertForPerson(Essays.PDF.getBytes(StandardCharsets.UTF_8), "cannot open");
    }

    @Test
    void aPdfThatTakesTooMuchIsStopped() throws IOException {
        Path file = temp.resolve("large.pdf");
        try (PDDocument document = new PDDocument()) {
            // One string of 200 MB, which is more than the reader's heap.
            PDStream content = new PDStream(document);
            try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
                byte[] megabyte = "a".repeat(1 << 20).getBytes(StandardCharsets.UTF_8);
                out.write('(');
                for (int i = 0; i < 200; i++) {
                    out.write(megabyte);
                }
            }
            document.addPage(new PDPage());
            document.getPage(0).setContents(content);
            document.save(file.toFile());
        }
        assertThat(pdfs.read(file).obstacle()).contains("too much time or memory");
        Files.write(file, pdf(LINES, 1, ""));
        assertThat(pdfs.read(file, 1).obstacle()).contains("too much time or memory");
    }

    private void assertForPerson(byte[] pdf, String reason) throws IOException {
        Paperwork paperwork = read("essay.pdf", pdf, pdfs);
        assertThat(paperwork.notes()).map(Note::kind).containsExactly(Note.Kind.ESSAY_REVIEW);
        assertThat(paperwork.notes().get(0).message()).contains(reason);
        assertThat(Base64.getDecoder().decode(paperwork.essay().document())).isEqualTo(pdf);
    }

    private Paperwork read(String name, byte[] pdf, PdfText.Reader reader) throws IOException {
        Path folder = Tree.of("name.txt", "Sample Student")
                .with("essay.txt", "See the PDF.")
                .with(name, pdf)
                .writeTo(temp.resolve("in"));
        return Paperwork.read(Submission.of(folder).unpack(temp.resolve("out")), Student.withId("1"), true, reader);
    }

    private static byte[] pdf(List<String> lines, int pages, String password) throws IOException {
        try (PDDocument document = new PDDocument();
                InputStream ttf = PDFont.class.getResourceAsStream(
                        "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            PDFont font = PDType0Font.load(document, ttf);
            for (int at = 0; at < pages; at++) {
                document.addPage(new PDPage());
                try (PDPageContentStream page = new PDPageContentStream(document, document.getPage(at))) {
                    page.beginText();
                    page.setFont(font, 10);
                    page.newLineAtOffset(50, 750);
                    for (String line : lines.subList(lines.size() * at / pages, lines.size() * (at + 1) / pages)) {
                        page.showText(line);
                        page.newLineAtOffset(0, -20);
                    }
                    page.showText("Page " + (at + 1) + " of " + pages);
                    page.endText();
                }
            }
            if (!password.isEmpty()) {
                document.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
            }
            return Tree.bytes(document::save);
        }
    }
}
