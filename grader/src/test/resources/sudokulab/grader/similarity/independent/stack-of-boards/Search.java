import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Search {
    record State(int size, int[] digits) {
        int firstGap() {
            return IntStream.range(0, digits.length).filter(i -> digits[i] == 0).findFirst().orElse(-1);
        }

        boolean sees(int one, int two) {
            int root = (int) Math.sqrt(size);
            int band = size * root;
            return one / size == two / size || (one - two) % size == 0
                    || one / band == two / band && one % size / root == two % size / root;
        }

        List<State> children(int gap) {
            Set<Integer> blocked = IntStream.range(0, digits.length).filter(i -> sees(i, gap))
                    .mapToObj(i -> digits[i]).collect(Collectors.toSet());
            return IntStream.rangeClosed(1, size).filter(d -> !blocked.contains(d)).mapToObj(d -> {
                int[] changed = digits.clone();
                changed[gap] = d;
                return new State(size, changed);
            }).toList();
        }

        String show() {
            return IntStream.range(0, size)
                    .mapToObj(r -> Arrays.stream(digits, r * size, (r + 1) * size).mapToObj(String::valueOf).collect(Collectors.joining(" ")))
                    .collect(Collectors.joining("\n"));
        }
    }

    static Optional<State> depthFirst(State start) {
        Deque<State> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            State top = frontier.pop();
            int gap = top.firstGap();
            if (gap < 0) return Optional.of(top);
            top.children(gap).forEach(frontier::push);
        }
        return Optional.empty();
    }

    public static void main(String[] args) throws IOException {
        int[] numbers = new Scanner(new File(args[0])).tokens().mapToInt(Integer::parseInt).toArray();
        State start = new State(numbers[0], Arrays.copyOfRange(numbers, 1, numbers.length));
        try (Writer out = new FileWriter(args[0].replaceFirst("\\.\\w+$", "Solution.txt"))) {
            out.write(depthFirst(start).map(State::show).orElse("-1"));
        }
    }
}
