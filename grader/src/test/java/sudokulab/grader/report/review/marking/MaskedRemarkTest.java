package sudokulab.grader.report.review.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskedRemarkTest {
    /** A slash stands for a line break, and a dash for a refusal. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Will: good/Maria: good    | [name]: good/[name]: good    | Will: good/Maria: good
            Will: code/Maria: essay   | [name]: essay/[name]: code   | Maria: essay/Will: code
            Will: code/Maria: essay   | [name]: a fine essay         | -
            Will: code/Maria: essay   | [name]: code/[name]: $1 best | Will: code/Maria: $1 best
            Ask Will Long (w@x.edu).  | Ask [name] [name] ([name])?  | Ask Will Long (w@x.edu)?
            Cite more.                | Drop "By [name]".            | Drop "By [name]".
            Drop "By [name]", Will.   | Drop "By [name]", [name]!    | Drop "By [name]", Will!
            """)
    void eachNameGoesBackToItsPlace(String saved, String typed, String restored) {
        NameMask mask = new NameMask(List.of(), List.of("Will Long", "Maria Garcia"));

        assertThat(new MaskedRemark(saved.replace('/', '\n'), mask)
                        .restore(typed.replace('/', '\n'))
                        .orElse("-"))
                .isEqualTo(restored.replace('/', '\n'));
    }
}
