package sudokulab.grader.grading.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.grading.judge.Boards.run;
import static sudokulab.grader.grading.judge.Boards.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokulab.grader.execution.sandbox.Facts;

/** How boards and claims are read out of a program's text. */
class ReadingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "$RIGHT",
                "4/$RIGHT",
                "1234/3412/2143/4321",
                "1234341221434321",
                "41234341221434321",
                "4 1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1",
                "[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]",
                "+--+/|1 2|3 4|/|3 4|1 2|/+--+//|2 1|4 3|/|4 3|2 1|/+--+",
                "Row 1: 1 2 3 4/Row 2: 3 4 1 2/Row 3: 2 1 4 3/Row 4: 4 3 2 1",
                "a=1 2 3 4/b=3 4 1 2/c=2 1 4 3/d=4 3 2 1",
                "0 1 2 3/1 | 1 2 3 4/2 | 3 4 1 2/3 | 2 1 4 3/4 | 4 3 2 1",
                "9 9 9 9/Took 1 2 3 4 ms/$RIGHT/Done."
            })
    void aBoardIsFoundInAnyLayout(String printed) {
        assertThat(Answer.inOutput(text(printed), 4).boards()).containsExactly(Boards.SOLVED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 . _ 4;          4;  1 0 0 4
            . . . .;          4;  0 0 0 0
            1 x X 4;          4;  1 0 0 4
            1..4;             4;  1 0 0 4
            1 -2 3 4;         4;  1 -2 3 4
            1 2 3 123456789;  4;  1 2 3 123456789
            1 2 3 1234567890; 4;  1 2 3 2147483647
            - - - -;          4;
            1 2 3;            4;
            5 1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1; 4;
            123456789;        9;  1 2 3 4 5 6 7 8 9
            ' 1 2 3 4 5 6 7 8 910111213141516'; 16; 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
            ' 1 2 3 4 5 6 7 8 9101112131415161'; 16;
            ' 1 2 3 4 5 6 7 8 9101112131415+6'; 16;
            """)
    void aRowIsReadOnlyIfItFitsTheBoard(String line, int size, String values) {
        assertThat(Rows.values(line, size)).isEqualTo(Rows.numbers(text(values)));
    }

    @ParameterizedTest
    @CsvSource({
        "1 2/3 4/3 4/1 2/2 1/4 3/4 3/2 1, true",
        "4/1 2/3 4/3 4/1 2/2 1/4 3/4 3/2 1, true",
        "5/1 2/3 4/3 4/1 2/2 1/4 3/4 3/2 1, false",
        "4 4/1 2/3 4/3 4/1 2/2 1/4 3/4 3/2 1, false"
    })
    void aFileNeedsOnlyTheRightCountOfNumbers(String file, boolean read) {
        assertThat(Answer.inFile(text(file), 4).boards()).isEqualTo(read ? List.of(Boards.SOLVED) : List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "-1, true",
        "Result: -1, true",
        "No solution found., true",
        "UNSOLVABLE, true",
        "Solved: false, true",
        "The board is invalid, true",
        "none, true",
        "-1/$PUZZLE, true",
        "-1/$RIGHT, false",
        "-12, false",
        "No solution file given, false",
        "Unsolvable: false, false",
        "Contradictions: 12, false",
        "Invalid board size, false",
        "Found 0 solution(s), true",
        "Solutions: 0, true",
        "Found 10 solutions, false"
    })
    void aClaimIsReadInAnyWords(String file, boolean claim) {
        assertThat(Habits.isClaim(text(file), 4)).isEqualTo(claim);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '  1  2 3 4 /3 4 1 2/2 1 4 3//4 3 2 1//'; true;
            ' -1 /';                       false;
            4;                             false; not-minus-one
            4/-1;                          false; size-line
            -1/-1;                         false; not-minus-one
            4/$RIGHT;                      true;  size-line
            Solved/$RIGHT;                 true;  extra-text
            1,2,3,4/3,4,1,2/2,1,4,3/4,3,2,1; true; punctuation
            1234/3412/2143/4321;           true;  run-together
            1 2 3 4 3/4 1 2/2 1 4 3/4 3 2 1; true; line-breaks
            $RIGHT$RIGHT;                  true;  line-breaks
            $ESC[1m$RIGHT;                 true;  invisible-character
            """)
    void eachSlipOfContentHasItsCode(String file, boolean board, String code) {
        assertThat(ContentSlips.in(text(file), 4, board).stream()
                        .map(each -> each.code().toString()))
                .containsExactlyElementsOf(Stream.ofNullable(code).toList());
    }

    @Test
    void anInvisibleCharacterIsNamed() {
        assertThat(ContentSlips.in("-1\n\0", 4, false).get(0).message()).contains("a NUL character");
        assertThat(ContentSlips.in("-1\n\7", 4, false).get(0).message()).contains("a control character");
    }

    @Test
    void coloursAndCursorCodesAreTakenOut() {
        String dressed = "\033[2J\033[1;1H\033]0;Title\7\033(B\033cplain\033[0m";
        Facts facts = Escapes.strip(new Facts(Facts.Ending.EXITED, 0, 1, dressed, dressed, 9));
        assertThat(facts).isEqualTo(new Facts(Facts.Ending.EXITED, 0, 1, "plain", "plain", 9));
    }

    @Test
    void aFileNameIsNoClaim() {
        Facts facts = new Facts(Facts.Ending.EXITED, 0, 1, "Reading unsolvable.txt", "", 9);
        assertThat(new Observation(facts, Optional.empty(), List.of(), List.of("unsolvableSolution.txt")).claims(4))
                .isEmpty();
    }

    @Test
    void habitsAreReadFromBothStreamsAndTheEnding() {
        Observation chatty = run("out=Hello/ No solution yet?/ Impossible & err=-1");
        assertThat(chatty.claims(4)).containsExactly(Habits.form("Impossible"), Habits.form("-1"));
        assertThat(Habits.neverEnds(chatty.facts())).isFalse();
        assertThat(Habits.neverEnds(run(null, Facts.Ending.CPU_LIMIT, 0).facts()))
                .isTrue();
    }

    @Test
    void theFormOfAClaimIsBoundedAndStable() {
        String form = Habits.form("No solutions at r1c2, says the class. ".repeat(50));
        assertThat(form).startsWith("no solution at say the cla no").hasSizeBetween(190, 200);
        assertThat(Habits.form(form)).isEqualTo(form);
    }

    @ParameterizedTest
    @CsvSource({
        "out=ABCD/CDAB/BADC/DCBA, true",
        "out=ABCD/CDAB & err=BADC & a.txt=DCBA, true",
        "out=ABCD/CDAB/BADC/DCB!, false",
        "out=$PUZZLE/Done, false",
        "a.txt=TOO_LARGE, true"
    })
    void enoughUnreadTextMayHideABoard(String places, boolean may) {
        assertThat(run(places).mayHideBoard(4)).isEqualTo(may);
    }
}
