package sudokulab.grader.execution.child.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.grader.execution.child.Compilation;
import sudokulab.grader.execution.child.Steps;

/**
 * One program that holds every edit, each behind a switch: a mutant schema. It is compiled once, where compiling each
 * edit would take a minute. At each site, {@link Steps#choice} says whether the code runs as written or as edited.
 */
final class Weave {
    private static final String CHOICE = Steps.class.getName() + ".choice(";

    /** Characters of a woven text, and the edits that an error among them is laid to. */
    private record Span(int source, int start, int end, List<Mutant> edits) {}

    private final List<String> texts = new ArrayList<>();
    private final List<Editor.Switched> switched = new ArrayList<>();
    private final List<Span> alternatives = new ArrayList<>();
    private final List<Span> sites = new ArrayList<>();
    private final Map<Mutant.Site, List<Mutant>> bySite;
    private int siteCount;

    Weave(List<String> sources, List<Mutant> edits) {
        // An outer site comes before those inside it, and an empty one before a statement that starts there.
        Comparator<Mutant.Site> order = Comparator.comparingInt(Mutant.Site::source)
                .thenComparingInt(Mutant.Site::start)
                .thenComparing(site -> site.end() > site.start())
                .thenComparingInt(site -> -site.end());
        bySite = edits.stream()
                .collect(Collectors.groupingBy(Mutant::site, () -> new TreeMap<>(order), Collectors.toList()));
        for (String source : sources) {
            Deque<Mutant.Site> left = bySite.keySet().stream()
                    .filter(site -> site.source() == texts.size())
                    .collect(Collectors.toCollection(ArrayDeque::new));
            StringBuilder woven = new StringBuilder();
            copy(source, 0, source.length(), left, woven);
            texts.add(woven.toString());
        }
    }

    List<String> texts() {
        return texts;
    }

    List<Editor.Switched> switched() {
        return switched.stream()
                .sorted(Comparator.comparingInt(Editor.Switched::cost))
                .toList();
    }

    /**
     * The edits that an error is laid to: the one in whose text it stands; else those of the site that it is reported
     * at; else the likeliest in the nearest method, where an edit has changed the flow or made the code too long.
     */
    List<Mutant> blame(Compilation.Problem problem) {
        List<Span> inSource =
                sites.stream().filter(span -> span.source == problem.source()).toList();
        boolean remote = problem.code().matches(".*(missing\\.ret|might|effectively|limit\\.code).*");
        Optional<Span> own = Stream.concat(alternatives.stream(), remote ? Stream.empty() : inSource.stream())
                .filter(span -> span.source == problem.source()
                        && span.start <= problem.position()
                        && problem.position() < span.end)
                .findFirst();
        if (own.isPresent()) {
            return own.get().edits;
        }
        // That a method is too long is reported at its name, and all else after its first site.
        boolean tooLong = problem.code().contains("limit.code");
        List<Mutant> suspects = inSource.stream()
                .filter(span -> tooLong == span.start > problem.position())
                .min(Comparator.comparingInt(span -> Math.abs(span.start - problem.position())))
                .map(span -> editsOf(span.edits.get(0).site().member(), inSource))
                .orElse(inSource.stream().flatMap(span -> span.edits.stream()).toList());
        if (tooLong) {
            // Where it is a constructor that is too long, the cause may be a field anywhere in the class.
            List<Mutant> ofFields = editsOf(Mutant.Site.INITIALIZERS, inSource);
            List<Mutant> longer = length(ofFields) > length(suspects) ? ofFields : suspects;
            return longer.stream()
                    .sorted(Comparator.comparingInt(edit -> -edit.change().cost()))
                    .limit((longer.size() + 1) / 2)
                    .toList();
        }
        List<Mutant> flow = suspects.stream().filter(Weave::changesFlow).toList();
        return flow.isEmpty() ? suspects : flow;
    }

    private static List<Mutant> editsOf(int member, List<Span> sites) {
        return sites.stream()
                .flatMap(span -> span.edits.stream())
                .filter(edit -> edit.site().member() == member)
                .toList();
    }

    private static int length(List<Mutant> edits) {
        return edits.stream().mapToInt(edit -> edit.alternative().length()).sum();
    }

    private static boolean changesFlow(Mutant edit) {
        return !edit.site().expression()
                && EnumSet.of(Rule.OTHER_JUMP, Rule.DROP_STATEMENT, Rule.ADD_STATEMENT, Rule.RESULT_OF_CALL, Rule.NAME)
                        .contains(edit.change().rule());
    }

    /** Copies some of a source, with a switch at each of the sites that stand in it. */
    private void copy(String source, int from, int to, Deque<Mutant.Site> left, StringBuilder woven) {
        int done = from;
        while (!left.isEmpty() && left.getFirst().start() < to) {
            Mutant.Site site = left.removeFirst();
            if (site.start() >= done && site.end() <= to) {
                woven.append(source, done, site.start());
                weave(source, site, left, woven);
                done = site.end();
            }
        }
        woven.append(source, done, to);
    }

    /** Statements get a chain of ifs, since a {@code break} among them would leave a switch. */
    private void weave(String source, Mutant.Site site, Deque<Mutant.Site> left, StringBuilder woven) {
        int start = woven.length();
        int number = ++siteCount;
        String choice = CHOICE + number + ")";
        woven.append(site.expression() ? "switch (" + choice + ") { case 0 -> " : "{ if (" + choice + " == 0) { ");
        copy(source, site.start(), site.end(), left, woven);
        List<Mutant> edits = bySite.getOrDefault(site, List.of());
        for (int i = 1; i <= edits.size(); i++) {
            boolean last = i == edits.size();
            woven.append(
                    site.expression()
                            ? last ? "; default -> " : "; case " + i + " -> "
                            : last ? " } else { " : " } else if (" + choice + " == " + i + ") { ");
            Mutant edit = edits.get(i - 1);
            int at = woven.length();
            woven.append(edit.alternative());
            alternatives.add(new Span(site.source(), at, woven.length() + 1, List.of(edit)));
            switched.add(new Editor.Switched(edit.change(), number, i));
        }
        woven.append(site.expression() ? "; }" : " } }");
        sites.add(new Span(site.source(), start, woven.length(), edits));
    }
}
