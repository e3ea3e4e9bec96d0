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
    private record Node(CandidateBoard board, double weight) {}

    /** The values to be tried in a cell of a node. */
    private record Branch(Node node, int cell, long values) {}

    /** An estimator that keeps about {@code sample} boards of each level. */
    public TreeSize(Search search, Order order, int sample) {
        this.search = search;
        this.order = order;
        this.sample = sample;
    }

    /** The estimate. It stops adding levels once it has reached {@code enough}. */
    public double placements(Grid puzzle, Grid solution, double enough) {
        CandidateBoard path = new CandidateBoard(puzzle);
        int[] blanks = order.blanks(path);
        int[] right = solution.toArray();
        List<Node> level = List.of();
        double total = blanks.length;
        for (int depth = 0; depth < blanks.length && total < enough; depth++) {
            List<Branch> branches = new ArrayList<>();
            for (Node node : level) {
                int cell = search.choose(node.board(), blanks, depth);
                branches.add(new Branch(node, cell, node.board().candidates(cell)));
            }
            int cell = search.choose(path, blanks, depth);
            long value = CandidateBoard.bit(right[cell]);
            branches.add(new Branch(new Node(path, 1), cell, order.before(value, path.candidates(cell))));
            double width = 0;
            for (Branch branch : branches) {
                width += branch.node().weight() * Long.bitCount(branch.values());
            }
            total += width;
            level = thin(branches, width / sample);
            path.place(cell, value);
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
                    CandidateBoard child = new CandidateBoard(branch.node().board());
                    child.place(branch.cell(), Long.lowestOneBit(rest));
                    kept.add(new Node(child, Math.max(weight, step)));
                }
            }
        }
        return kept;
    }
}
