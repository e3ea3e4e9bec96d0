package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Shell;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.similarity.Match;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Result.SectionScore;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.store.Fields;

/**
 * All that the files on a whole class are made from, and what index.html shows of it. None of it changes.
 *
 * @param summaries each submission's, by its id
 * @param pseudonyms each submission's name on the leaderboard, by its id
 */
public record ClassPage(
        ClassResults all,
        Map<String, StudentSummary> summaries,
        Map<String, String> pseudonyms,
        PossibleCopies similar) {
    private static final int MOST_BINS = 12;
    private static final int LEADERS = 10;
    private static final int ROOMY_COLUMNS = 6;

    /** A bar of the histogram; {@code height} is in percent of the tallest. */
    public record Bin(String label, String range, long students, long height) {}

    /** A section's pass rate: how many have full points, among the students whose points in it are not pending. */
    public record Rate(Section section, long passed, long settled, long percent, double mean) {}

    public StudentSummary summary(String id) {
        return Objects.requireNonNull(summaries.get(id), id);
    }

    public String pseudonym(Result student) {
        return pseudonyms.getOrDefault(student.id(), "");
    }

    public List<Mistakes> mistakes() {
        return Mistakes.among(all.results(), student -> summary(student.id()).mistakes().stream());
    }

    public List<Mistakes> nearMisses() {
        return noted(Mistakes::nearMiss);
    }

    public List<Mistakes> wrongSteps() {
        return noted(Mistakes::wrongStep);
    }

    private List<Mistakes> noted(Function<Note, Optional<Mistakes.Mistake>> named) {
        return Mistakes.among(
                all.results(), student -> student.notes().stream().map(named).flatMap(Optional::stream));
    }

    /** The verdict on a pair; empty while it is open, as it is again once either of a dismissed pair hands in new work. */
    public String verdict(Match match) {
        String own = summary(match.id()).copyVerdicts().getOrDefault(match.with(), "");
        return match.origin() != Match.Origin.CLASS
                        || own.equals(summary(match.other()).copyVerdicts().get(match.id()))
                ? own
                : "";
    }

    /** How many possible copies nobody has decided on. */
    public long openPairs() {
        return similar.findings().matches().stream()
                .filter(match -> verdict(match).isEmpty())
                .count();
    }

    /** A command of ours on this folder. */
    public String command(String name) {
        return Shell.command(List.of("sudokulab", name, all.folder().toString()));
    }

    /** Scores without extra credit, in bins of a round width. Full marks have a bin of their own. */
    public List<Bin> distribution() {
        double total = all.rubric().total();
        int width = IntStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
                .filter(step -> total / step <= MOST_BINS)
                .findFirst()
                .orElse((int) Math.ceil(total / MOST_BINS));
        int last = (int) Math.ceil(total / width);
        long[] counts = new long[last + 1];
        all.results().forEach(result -> counts[result.score() >= total ? last : (int) (result.score() / width)]++);
        long tallest = Math.max(1, Arrays.stream(counts).max().orElse(1));
        List<Bin> bins = new ArrayList<>();
        for (int bin = 0; bin <= last; bin++) {
            String from = Words.number(Math.min(total, bin * width));
            String range = bin == last ? from : from + " to under " + Words.number(Math.min(total, (bin + 1) * width));
            bins.add(new Bin(from, range, counts[bin], 100 * counts[bin] / tallest));
        }
        return bins;
    }

    public List<Rate> rates() {
        return all.rubric().sections().stream().map(this::rate).toList();
    }

    /** Who passed every case of the highest tier, and fastest. The tiers are the base section and the extra credit. */
    public List<Leader> leaders() {
        return ranked().stream().limit(LEADERS).toList();
    }

    /** All who passed a whole tier, the best first, but for confirmed copies. */
    List<Leader> ranked() {
        return all.results().stream()
                .filter(result -> !summary(result.id()).copyVerdicts().containsValue(Fields.CONFIRMED))
                .flatMap(result -> Leader.of(all.rubric(), result).stream())
                .sorted(Comparator.comparingInt(Leader::tier).reversed().thenComparingLong(Leader::millis))
                .toList();
    }

    /** The groups that a student's row belongs to, for the table's filter. */
    public String groups(Result result) {
        boolean lost = result.lines().stream().anyMatch(line -> line.lost() > 0);
        boolean adjusted =
                result.lines().stream().anyMatch(line -> !line.kind().isSection() && line.kind() != ScoreLine.Kind.LATE)
                        || result.members().stream().anyMatch(member -> member.adjustment() != 0);
        return (result.status() == Result.Status.GRADED ? "" : "person ")
                + (all.essayWaits(result) ? "essay " : "")
                + (lost ? "lost " : "")
                + (adjusted ? "adjusted " : "")
                + (result.extraCredit() > 0 ? "extra " : "")
                + (result.late() ? "late" : "");
    }

    /** The people whose work this is, unless the submission's own name and id say that already. */
    public static List<Member> namedMembers(Result result) {
        boolean alone =
                result.members().size() == 1 && result.members().get(0).name().equals(result.name());
        return alone ? List.of() : result.members();
    }

    /** Has the table so many columns of figures that their headings must stand upright to leave room for the remark? */
    public boolean crowded() {
        return figureColumns() > ROOMY_COLUMNS;
    }

    /** How many columns the table has for the terms of a score. */
    public long figureColumns() {
        return all.rubric().sections().stream()
                        .filter(section -> !section.extraCredit())
                        .count()
                + all.otherLines().size();
    }

    /** The ids by which the table's search finds a submission, beside its own. */
    public static String memberIds(Result result) {
        return result.members().stream().map(Member::id).collect(Collectors.joining(" "));
    }

    /** How many students' points in this section are pending. */
    public long waiting(Section section) {
        return all.results().stream()
                .filter(result -> result.line(section.id()).pending() > 0)
                .count();
    }

    /** A section that an override replaced says nothing about how the class did, so it is left out. */
    private Rate rate(Section section) {
        List<SectionScore> settled = all.results().stream()
                .filter(result -> result.line(section.id()).kind() != ScoreLine.Kind.REPLACED)
                .map(result -> result.sections().get(all.rubric().sections().indexOf(section)))
                .filter(score -> score.pending() == 0)
                .toList();
        long passed = settled.stream()
                .filter(score -> score.cases().isEmpty() ? ScoreLine.of(score).missed() == 0 : Leader.passedAll(score))
                .count();
        double mean =
                settled.stream().mapToDouble(SectionScore::earned).average().orElse(0);
        return new Rate(
                section, passed, settled.size(), Math.round(100.0 * passed / Math.max(1, settled.size())), mean);
    }
}
