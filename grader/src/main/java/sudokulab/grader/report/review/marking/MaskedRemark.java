package sudokulab.grader.report.review.marking;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A saved text that a marker may have been shown with its names hidden. The student must read it with them. */
record MaskedRemark(String saved, NameMask mask) {
    private static final Pattern MASK = Pattern.compile(NameMask.MASK, Pattern.LITERAL);

    /**
     * What the marker sent back, with the names in their places. A line that is as it was shown gets its own names. The
     * other lines get the remaining names in order, and the result is empty if those are more or fewer than their masks.
     */
    Optional<String> restore(String typed) {
        List<String> lines = new ArrayList<>(typed.lines().toList());
        List<Integer> edited =
                new ArrayList<>(IntStream.range(0, lines.size()).boxed().toList());
        Deque<String> names = new ArrayDeque<>();
        for (String line : saved.lines().toList()) {
            String shown = mask.inRemark(line);
            Optional<Integer> kept = edited.stream()
                    .filter(at -> lines.get(at).strip().equals(shown.strip()))
                    .findFirst();
            if (kept.isPresent()) {
                lines.set(kept.get(), line);
                edited.remove(kept.get());
            } else {
                names.addAll(hiddenIn(line, shown));
            }
        }
        long masks = edited.stream()
                .mapToLong(at -> MASK.matcher(lines.get(at)).results().count())
                .sum();
        if (masks > 0 && masks != names.size()) {
            // Where nothing was hidden, the marker is quoting the masked work.
            return mask.inRemark(saved).equals(saved) ? Optional.of(typed) : Optional.empty();
        }
        edited.forEach(at -> lines.set(
                at, MASK.matcher(lines.get(at)).replaceAll(found -> Matcher.quoteReplacement(names.remove()))));
        return Optional.of(String.join("\n", lines));
    }

    private static List<String> hiddenIn(String line, String shown) {
        String around = Stream.of(MASK.split(shown, -1)).map(Pattern::quote).collect(Collectors.joining("(.+?)"));
        Matcher names = Pattern.compile(around, Pattern.DOTALL).matcher(line);
        return names.matches()
                ? IntStream.rangeClosed(1, names.groupCount())
                        .mapToObj(names::group)
                        .toList()
                : List.of();
    }
}
