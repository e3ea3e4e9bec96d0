package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** All that leaderboard.html is made from. It is for posting, so it has no field for a name, an id or a grade. */
public record Leaderboard(String assignment, List<Row> rows) {
    /**
     * One program. Those with the same tier and time share a place.
     *
     * @param tenths the CPU time for all of the tier's puzzles, in tenths of a second; a finer one would be noise
     */
    public record Row(int place, String pseudonym, String tier, long tenths) {
        public String seconds() {
            return String.format(Locale.ROOT, "%.1f s", tenths / 10.0);
        }
    }

    /** Ties stand in the order of their pseudonyms, since that of the class list would give names away. */
    public static Leaderboard of(ClassPage page) {
        List<Row> rows = new ArrayList<>();
        for (Leader leader : page.ranked().stream()
                .sorted(Comparator.comparingInt((Leader leader) -> -leader.tier())
                        .thenComparingLong(Leaderboard::tenths)
                        .thenComparing(leader -> page.pseudonym(leader.student())))
                .toList()) {
            Row above = rows.isEmpty() ? new Row(0, "", "", -1) : rows.get(rows.size() - 1);
            boolean tie = above.tier().equals(leader.section()) && above.tenths() == tenths(leader);
            rows.add(new Row(
                    tie ? above.place() : rows.size() + 1,
                    page.pseudonym(leader.student()),
                    leader.section(),
                    tenths(leader)));
        }
        return new Leaderboard(page.all().rubric().title(), rows);
    }

    private static long tenths(Leader leader) {
        return (leader.millis() + 99) / 100;
    }
}
