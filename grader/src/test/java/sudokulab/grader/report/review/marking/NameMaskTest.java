package sudokulab.grader.report.review.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameMaskTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Zo\u00EB M\u00FCller | ZOE MULLER wrote this       | [name] [name] wrote this
            Zo\u00EB M\u00FCller | Mueller's solver, by zoe    | [name]'s solver, by [name]
            Zoe Muller | Zoe\u0308 and M\u00DCLLER               | [name] and [name]
            Zoe Muller | ZoeMuller.zip/zoe_muller/Zoetrope.java | [name].zip/[name]_[name]/Zoetrope.java
            \u0141ukasz Gro\u00DF | LUKASZ GROSS               | [name] [name]
            Will Long  | Will it think? It will, before long.   | Will it think? It will, before long.
            Will Long  | Free Will, by Will                     | Free Will, by [name]
            Will Long  | LONG, Will T. Long                     | [name], [name] T. [name]
            Will Long  | -- Will                                | -- [name]
            \u738B \u5C0F\u660E | \u6211\u662F\u738B\u5C0F\u660E\u3002 | \u6211\u662F[name]\u3002
            Maria Garcia | class GarciaSudoku, MGarcia, garciam2 | class [name]Sudoku, [name], [name]2
            Maria Garcia | package garciasudoku; // mg7@example.edu | package [name]; // [name]
            Will Long  | LongSudoku reads a long: readLong()    | [name]Sudoku reads a long: readLong()
            Ian McCoy  | McCoySolver, by MCCOY, in Indiana      | Mc[name]Solver, by [name], in Indiana
            A Student  | A grid (Login4711), not login47110     | A grid ([name]), not login47110
            """)
    void hidesTheNameAndLeavesOrdinaryWords(String name, String text, String masked) {
        assertThat(new NameMask(List.of("login4711"), List.of(name)).apply(text))
                .isEqualTo(masked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nice work, Will!          | true
            Will, cite your sources.  | true
            This will take too long.  | false
            """)
    void aCommentMayNameAStudentWhoseNameIsAWord(String comment, boolean named) {
        assertThat(new NameMask(List.of(), List.of("Will Long"))
                        .inRemark(comment)
                        .contains(NameMask.MASK))
                .isEqualTo(named);
    }
}
