package csp;

import java.util.*;

public class Variable {
    final Set<Variable> neighbours = new LinkedHashSet<>();
    TreeSet<Integer> domain = new TreeSet<>();

    Variable(int given, int max) {
        if (given > 0) {
            domain.add(given);
        } else {
            for (int d = max; d >= 1; d--) domain.add(d);
        }
    }

    boolean isFixed() {
        return domain.size() == 1;
    }
}
