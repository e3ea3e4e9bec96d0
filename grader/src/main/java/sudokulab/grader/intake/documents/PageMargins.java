package sudokulab.grader.intake.documents;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Page numbers and running heads, which a word processor does not count as words. */
final class PageMargins {
    /** So many lines at each end of a page are looked at. Word puts both the header and the footer first. */
    private static final int LINES = 3;

    /** A full line is text, however often it comes. */
    private static final int LONGEST = 60;

    /** "2", "- 2 -", "Page 2 of 3" or "Surname 2", for the page's own number. A number alone may be any. */
    private static final String NUMBER = "(?U)\\W*(\\d{1,2}|(\\p{L}+\\W+)?%d(\\W+(\\p{L}+\\W+)?\\d{1,2})?)\\W*";

    /** A line near an end of its page, and how far it is from the top, or if negative from the bottom. */
    private record Edge(int page, int index, String line, int distance) {
        boolean isPageNumber() {
            return line.matches(String.format(Locale.ROOT, NUMBER, page + 1));
        }

        boolean continuesSentence() {
            return Character.isLowerCase(line.strip().charAt(0));
        }

        /** What stays the same in a running head from page to page. */
        String shape() {
            return distance + " " + line.strip().replaceAll("\\d+", "0");
        }
    }

    private PageMargins() {}

    /** The lines of these pages, each of which ends in a form feed, without what stands in their margins. */
    static String removed(String text) {
        List<List<String>> pages =
                Stream.of(text.split("\f")).map(page -> page.lines().toList()).toList();
        List<Edge> edges = IntStream.range(0, pages.size())
                .boxed()
                .flatMap(page -> edges(page, pages.get(page)))
                .toList();
        Map<String, Long> repeats = edges.stream().collect(Collectors.groupingBy(Edge::shape, Collectors.counting()));
        // A title page often has no running head.
        long often = Math.max(2, pages.size() - 1);
        Set<List<Integer>> margins = edges.stream()
                .filter(edge -> edge.isPageNumber()
                        || (!edge.continuesSentence() && repeats.getOrDefault(edge.shape(), 0L) >= often))
                .map(edge -> List.of(edge.page(), edge.index()))
                .collect(Collectors.toSet());
        StringJoiner kept = new StringJoiner("\n");
        for (int page = 0; page < pages.size(); page++) {
            for (int index = 0; index < pages.get(page).size(); index++) {
                if (!margins.contains(List.of(page, index))) {
                    kept.add(pages.get(page).get(index));
                }
            }
        }
        return kept.toString();
    }

    private static Stream<Edge> edges(int page, List<String> lines) {
        int[] filled = IntStream.range(0, lines.size())
                .filter(index -> !lines.get(index).isBlank())
                .toArray();
        int reach = Math.min(LINES, filled.length);
        return IntStream.range(-reach, reach)
                .mapToObj(distance -> {
                    int index = filled[Math.floorMod(distance, filled.length)];
                    return new Edge(page, index, lines.get(index), distance);
                })
                .filter(edge -> edge.line().length() <= LONGEST);
    }
}
