package sudokulab.reference.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sudokulab.kit.Grid;

/**
 * Estimates the placements of a search that is too long to run, on a puzzle with one solution.
 *
 * <p>The search walks the path to the solution, and the whole subtree of every wrong value that it tries on the way.
 * This goes down those subtrees a level at a time, keeping a weighted sample of each level: Knuth's estimator with many
 * probes at once. The estimate is unbiased, and exact while no level is wider than the sample. Its random numbers are
 * fixed, so it is the same on every machine.
 */
public final class TreeSize {
    private final Search search;
    private final Order order;
    private final int sample;
    private final Random random = new Random(0);

    /** A board that stands for {@code weight} boards of its level. */
    private record Node(CandidateBoard board, Choice choice, double weight) {
        long candidates() {
            return board.candidates(choice.cell());
        }

        Node child(long value, double heavy) {
            CandidateBoard next = new CandidateBoard(board);
            next.place(choice.cell(), value);
            return new Node(next, choice.after(value), heavy);
        }
    }

    /** The values to be tried in a node's next cell. */
    private record Branch(Node node, long values) {}

    /** An estimator that keeps about {@code sample} boards of each level. */
    public TreeSize(Search search, Order order, int sample) {
        this.search = search;
        this.order = order;
        this.sample = sample;
    }

    /** The estimate. It stops adding levels once it has reached {@code enough}. */
    public double placements(Grid puzzle, Grid solution, double enough) {
        CandidateBoard board = new CandidateBoard(puzzle);
        int[] blanks = order.blanks(board);
        Node path = new Node(board, search.start(board, blanks), 1);
        int[] right = solution.toArray();
        List<Node> level = List.of();
        double total = blanks.length;
        for (int depth = 0; depth < blanks.length && total < enough; depth++) {
            List<Branch> branches = new ArrayList<>();
            level.forEach(node -> branches.add(new Branch(node, node.candidates())));
            long value = CandidateBoard.bit(right[path.choice().cell()]);
            branches.add(new Branch(path, order.before(value, path.candidates())));
            double width = 0;
            for (Branch branch : branches) {
                width += branch.node().weight() * Long.bitCount(branch.values());
            }
            total += width;
            level = thin(branches, width / sample);
            path = path.child(value, 1);
        }
        return total;
    }

    /** Keeps each child that is lighter than {@code step} with a chance in proportion to its weight. */
    private List<Node> thin(List<Branch> branches, double step) {
        List<Node> kept = new ArrayList<>();
        for (Branch branch : branches) {
            double weight = branch.node().weight();
            for (long rest = branch.values(); rest != 0; rest &= rest - 1) {
                if (weight >= step || random.nextDouble() * step < weight) {
                    kept.add(branch.node().child(Long.lowestOneBit(rest), Math.max(weight, step)));
                }
            }
        }
        return kept;
    }
}
