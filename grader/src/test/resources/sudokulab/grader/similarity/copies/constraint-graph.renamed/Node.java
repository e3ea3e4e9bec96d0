package ai;

import java.util.*;

public class Node {
    boolean solved() {
        return values.size() == 1;
    }

    final Set<Node> peers = new LinkedHashSet<>();
    TreeSet<Integer> values = new TreeSet<>();

    Node(int given, int max) {
        if (given > 0) {
            values.add(given);
        } else {
            for (int d = max; d >= 1; d--) values.add(d);
        }
    }
}
