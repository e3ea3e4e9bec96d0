package sudokulab.grader.kinds;

import static sudokulab.grader.fixtures.Fixture.of;
import static sudokulab.grader.fixtures.Program.PLAIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Layouts;
import sudokulab.grader.fixtures.Program;
import sudokulab.grader.fixtures.Writes;

/** A zero needs evidence, and so does "no solution". */
class UnclearZeroIT {
    private static final double WITHOUT_UNSOLVABLE = 34;
    private static final String SPIN =
            "for (long end = System.nanoTime() + 30_000_000_000L; System.nanoTime() < end; ) { }";
    private static final Program SILENT = PLAIN.writing("if (solved) save(answer());");

    @TempDir
    Path temp;

    @TestFactory
    Stream<DynamicTest> aProgramThatMayBeRightGoesToAPerson() throws IOException {
        String dotted = "Scanner in = new Scanner(%s); n = 9; board = new int[9][9]; for (int[] row : board) {"
                + " String text = in.nextLine(); for (int c = 0; c < 9; c++) row[c] = Math.max(0, text.charAt(c) - '0'); }";
        String first = "Scanner in = new Scanner(new File(name = args[0])); ";
        String easy = Course.data("public").text("9x9/sudoku9Easy.txt").replaceAll("\\s+", " ");
        Stream<Fixture> fixtures = Stream.of(
                of("dotted-rows", PLAIN.reading(dotted.formatted("new File(args[0])")))
                        .told("StringIndexOutOfBounds"),
                of("commas", PLAIN.reading(first + "read(in.useDelimiter(\",\"));")),
                of(
                        "height-and-width",
                        PLAIN.reading(first + "in.nextInt(); if (in.nextInt() != 9) return; read(in, 9);")),
                of("stdin-dotted-rows", PLAIN.reading(dotted.formatted("System.in")))
                        .told("its input was empty"),
                of("stdin-one-line", PLAIN.reading("if (new Scanner(System.in).next().length() != 81) return;"))
                        .told("its input was empty"),
                of("stdin-commas", PLAIN.reading("read(new Scanner(System.in).useDelimiter(\",\"));")),
                of(
                                "complains",
                                PLAIN.reading(
                                        first + "if (in.nextInt() != 81) { System.out.print(\"Want 81.\"); return; }"))
                        .told("printed: \"Want 81.\""),
                of("complains-with-a-status", PLAIN.reading(first + "if (!in.next().equals(\"GRID\")) System.exit(2);"))
                        .told("printed nothing"),
                of(
                        "minus-one-for-any-complaint",
                        PLAIN.reading(first + "n = in.hasNext(\"#\") ? 9 : 0;").solving("solved = n > 0;")),
                of(
                        "prints-letters",
                        PLAIN.writing("for (int[] row : board) { for (int v : row)"
                                + " System.out.print((char) ('@' + v)); System.out.println(); }")),
                of(
                        "board-typed-into-the-code",
                        PLAIN.reading("read(new Scanner(\"" + easy + "\"));").writing(Writes.PRINTED)),
                of(
                        "beside-a-wrong-program",
                        Layouts.OLD
                                .named("Main")
                                .sources()
                                .with(PLAIN.reading(dotted.formatted("new File(args[0])"))
                                        .sources())));
        return Fixture.graded(
                temp,
                fixtures.map(each -> each.failing().forReview().noted("cause-unclear"))
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> aClaimCountsOnlyIfItTellsPuzzlesApart() throws IOException {
        String grid = "rows(\"\", \"\", \" \", \"\\n\")";
        Stream<Fixture> free = Stream.of(
                of(
                        "chatter-with-the-name",
                        SILENT.then(
                                "System.out.println(\"Is \" + name + \" unsolvable?\"); if (!solved) board[n][0] = 0;")),
                of("chatter-with-the-stem", SILENT.then("System.out.println(stem() + \" may be impossible\");")),
                of(
                        "chatter-on-stderr",
                        SILENT.then("System.err.println(\"cannot solve \" + name + \" by logic alone\");")),
                of(
                        "chatter-with-a-number",
                        SILENT.then("System.out.println(Arrays.deepHashCode(board) + \" tries had no solution\");")),
                of(
                        "chatter-with-a-cell",
                        SILENT.then("System.out.println(\"no solution at r\" + board[0][0] + \"c\" + board[8][8]);")),
                of(
                        "chatter-only-on-hidden",
                        SILENT.then("if (!name.contains(\"Probe\")) System.out.println(\"No solution here.\");")),
                of("chatter-in-a-log", SILENT.then("save(\"debug.log\", \"no solution down this branch\");")),
                of("chatter-in-notes", SILENT.then("save(\"notes.txt\", \"contradiction\");")),
                of("chatter-in-a-status-file", SILENT.then("save(\"status\", \"-1\");")));
        Stream<Fixture> hedges = Stream.of(
                of("hedge-before", PLAIN.writing("save(\"-1\\n\" + " + grid + ");")),
                of("hedge-after", PLAIN.writing("save(" + grid + " + \"-1\");")),
                of("hedge-in-words", PLAIN.writing("save(\"Unsolvable, or else\\n\" + " + grid + ");")));
        Stream<Fixture> placeholders = Stream.of(
                of(
                        "placeholder-spin",
                        SILENT.solving("save(\"-1\"); if (search(0)) { solved = true; save(answer()); } " + SPIN)),
                of(
                        "placeholder-in-words",
                        SILENT.solving(
                                "save(\"No solution\"); if (search(0)) { solved = true; save(answer()); } " + SPIN)),
                of(
                        "placeholder-with-nio",
                        SILENT.solving("Path out = Path.of(stem() + \"Solution.txt\"); Files.writeString(out, \"-1\");"
                                + " if (solved = search(0)) Files.writeString(out, answer()); " + SPIN)));
        return Fixture.graded(
                temp,
                Stream.of(
                                Stream.concat(free, placeholders).map(fixture -> fixture.scoring(WITHOUT_UNSOLVABLE)),
                                hedges.map(fixture ->
                                        fixture.scoring(WITHOUT_UNSOLVABLE - 2).noted("claim-not-counted")),
                                realClaims(grid))
                        .flatMap(fixtures -> fixtures)
                        .toList());
    }

    private static Stream<Fixture> realClaims(String grid) {
        return Stream.of(
                of(
                                "claim-beside-a-grid",
                                PLAIN.writing("if (!solved) System.out.println(\"Impossible.\"); save(" + grid + ");"))
                        .slipping(1),
                of(
                                "claim-on-stderr-beside-a-grid",
                                PLAIN.writing("if (!solved) System.err.println(-1); save(" + grid + ");"))
                        .slipping(1),
                of(
                                "claim-beside-a-wrong-grid",
                                PLAIN.writing("if (!solved) { System.out.println(\"No solution\");"
                                        + " for (int[] row : board) Arrays.fill(row, 9); } save(" + grid + ");"))
                        .slipping(1),
                of("claim-among-chatter", PLAIN.then("System.out.println(-1); save(\"debug.log\", \"no solution\");")),
                of("claim-in-german", SILENT.then("if (!solved) System.out.println(\"Keine Loesung.\");"))
                        .scoring(WITHOUT_UNSOLVABLE)
                        .forReview()
                        .noted("claim-unclear"),
                of("claim-thrown", SILENT.then("if (!solved) throw new Exception(\"No solution\");"))
                        .scoring(WITHOUT_UNSOLVABLE)
                        .forReview()
                        .noted("claim-unclear"),
                of("placeholder-but-ends", PLAIN.solving("save(\"-1\"); solved = search(0);")));
    }
}
