package sudokulab.grader.intake.documents;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PdfTextTest {
    /** A tilde ends a line, and a slash a page. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "One sentence goes~/on here.~/",
                "One sentence goes~~1~/on here.~~2~/",
                "One sentence goes~- 1 -~/on here.~- 2 -~/",
                "Page 1 of 2~~One sentence goes~/Page 2 of 2~~on here.~/",
                "One sentence goes~/Surname 2~~on here.~/",
                "Sample Student, Essay 3~Seite 1~One sentence goes~/Sample Student, Essay 3~Seite 2~on here.~/",
                "One sentence~/A Running Head~goes~1~/A Running Head~on here.~2~/"
            })
    void pageNumbersAndRunningHeadsAreNoWords(String pages) {
        assertThat(read(pages).text()).isEqualTo("One sentence goes on here.");
    }

    @Test
    void numbersAndTitlesInTheTextStay() {
        assertThat(read("Essay 3~~It has~only~17~clues, as~in~2012~/and 2 more~/")
                        .words())
                .isEqualTo(13);
    }

    private static Document read(String pages) {
        return PdfText.of(pages.replace('~', '\n').replace('/', '\f')).document();
    }
}
