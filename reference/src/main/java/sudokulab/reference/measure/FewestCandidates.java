package sudokulab.reference.measure;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Takes the first of the blanks that have the fewest candidates.
 *
 * <p>Method: a set of blanks is an array of words, with a bit for each blank in the search's order. The numbers of
 * candidates are kept in binary, as a set for each digit, so that 64 blanks are counted down or compared at once.
 * Cost: a step is linear in the words, where a scan of the board is linear in the blanks.
 */
final class FewestCandidates implements Choice {
    private final int[] blanks;

    /** By blank: the blanks that cannot take a value once it has. */
    private final long[][] peers;

    /** By value: the blanks that have it as a candidate. */
    private final long[][] holders;

    private final long[] open;

    /** By binary digit, the lowest first: the blanks whose number of candidates has a 1 there. */
    private final long[][] digits;

    private final int chosen;

    FewestCandidates(CandidateBoard board, int[] blanks) {
        this.blanks = blanks;
        open = set(at -> true);
        long[][] units = sets(3 * board.size + 1, unit -> at -> board.isIn(blanks[at], unit));
        peers = new long[blanks.length][open.length];
        for (int at = 0; at < blanks.length; at++) {
            for (int unit : board.seenIn(blanks[at])) {
                for (int word = 0; word < open.length; word++) {
                    peers[at][word] |= units[unit][word];
                }
            }
        }
        holders = sets(board.size, value -> at -> (board.candidates(blanks[at]) >> value & 1) == 1);
        int length = Integer.toBinaryString(board.size).length();
        digits = sets(length, digit -> at -> (Long.bitCount(board.candidates(blanks[at])) >> digit & 1) == 1);
        chosen = choose();
    }

    private FewestCandidates(FewestCandidates before, int value) {
        blanks = before.blanks;
        peers = before.peers;
        open = before.open.clone();
        open[before.chosen / Long.SIZE] ^= 1L << before.chosen;
        holders = before.holders.clone();
        holders[value] = holders[value].clone();
        digits = new long[before.digits.length][];
        Arrays.setAll(digits, digit -> before.digits[digit].clone());
        for (int word = 0; word < open.length; word++) {
            long borrow = holders[value][word] & peers[before.chosen][word];
            holders[value][word] ^= borrow;
            for (long[] digit : digits) {
                digit[word] ^= borrow;
                borrow &= digit[word];
            }
        }
        chosen = choose();
    }

    @Override
    public int cell() {
        return blanks[chosen];
    }

    @Override
    public Choice after(long candidate) {
        return new FewestCandidates(this, Long.numberOfTrailingZeros(candidate));
    }

    /** From the highest digit down, the blanks with a 1 drop out, unless no others are left. */
    private int choose() {
        long[] fewest = open.clone();
        for (int digit = digits.length - 1; digit >= 0; digit--) {
            long others = 0;
            for (int word = 0; word < fewest.length; word++) {
                others |= fewest[word] & ~digits[digit][word];
            }
            for (int word = 0; others != 0 && word < fewest.length; word++) {
                fewest[word] &= ~digits[digit][word];
            }
        }
        int word = 0;
        while (word < fewest.length - 1 && fewest[word] == 0) {
            word++;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(fewest[word]);
    }

    private long[][] sets(int count, IntFunction<IntPredicate> members) {
        return IntStream.range(0, count).mapToObj(members).map(this::set).toArray(long[][]::new);
    }

    private long[] set(IntPredicate member) {
        long[] set = new long[blanks.length / Long.SIZE + 1];
        for (int at = 0; at < blanks.length; at++) {
            set[at / Long.SIZE] |= member.test(at) ? 1L << at : 0;
        }
        return set;
    }
}
