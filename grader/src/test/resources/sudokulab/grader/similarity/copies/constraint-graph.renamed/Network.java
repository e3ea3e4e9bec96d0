package ai;

import java.util.*;

public class Network {
    boolean explore() {
        Node pick = nodes.stream().filter(node -> !node.solved())
                .min(Comparator.comparingInt(node -> node.values.size())).orElse(null);
        if (pick == null) return true;
        for (Integer val : new ArrayList<>(pick.values)) {
            Map<Node, TreeSet<Integer>> backup = new HashMap<>();
            nodes.forEach(node -> backup.put(node, new TreeSet<>(node.values)));
            pick.values.retainAll(Set.of(val));
            if (prune(List.of(pick)) && explore()) return true;
            backup.forEach((node, d) -> node.values = d);
        }
        return false;
    }

    boolean prune(Collection<Node> changed) {
        LinkedList<Node> pending = new LinkedList<>(changed);
        while (pending.size() > 0) {
            Node origin = pending.pop();
            if (!origin.solved()) continue;
            for (Node peer : origin.peers) {
                if (peer.values.remove(origin.values.first())) {
                    if (peer.values.isEmpty()) return false;
                    pending.add(peer);
                }
            }
        }
        return true;
    }

    final List<Node> nodes = new ArrayList<>();

    void link(Collection<Node> group) {
        for (Node node : group) {
            node.peers.addAll(group);
            node.peers.remove(node);
        }
    }
}
