package csp;

import java.util.*;

public class Problem {
    final List<Variable> variables = new ArrayList<>();

    void allDifferent(Collection<Variable> group) {
        for (Variable v : group) {
            v.neighbours.addAll(group);
            v.neighbours.remove(v);
        }
    }

    boolean ac3(Collection<Variable> changed) {
        LinkedList<Variable> agenda = new LinkedList<>(changed);
        while (agenda.size() > 0) {
            Variable source = agenda.pop();
            if (!source.isFixed()) continue;
            for (Variable other : source.neighbours) {
                if (other.domain.remove(source.domain.first())) {
                    if (other.domain.isEmpty()) return false;
                    agenda.add(other);
                }
            }
        }
        return true;
    }

    boolean search() {
        Variable next = variables.stream().filter(v -> !v.isFixed())
                .min(Comparator.comparingInt(v -> v.domain.size())).orElse(null);
        if (next == null) return true;
        for (Integer choice : new ArrayList<>(next.domain)) {
            Map<Variable, TreeSet<Integer>> saved = new HashMap<>();
            variables.forEach(v -> saved.put(v, new TreeSet<>(v.domain)));
            next.domain.retainAll(Set.of(choice));
            if (ac3(List.of(next)) && search()) return true;
            saved.forEach((v, d) -> v.domain = d);
        }
        return false;
    }
}
