package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.lms.DateReader;
import sudokulab.grader.lms.RosterFile;
import sudokulab.grader.model.ColumnMeaning;
import sudokulab.grader.model.Roster;
import sudokulab.grader.model.RosterAnswers;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Times;
import sudokulab.kit.BadFile;

/** What a command says about rosters. Whatever it leaves out stays as the results folder remembers it. */
public final class RosterOptions {
    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "An LMS's sheet, or your list: id, name, team, due. CSV or .xlsx. It is remembered.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--forget-roster",
            description = "Drop the rosters that --out remembers, and the answers about them.")
    private boolean forget;

    @Option(
            names = "--column",
            paramLabel = "HEADING=KIND",
            description = "What a roster's column holds: due, submitted, second-deadline, team or ignore.")
    private List<String> columns = new ArrayList<>();

    @Option(names = "--date", paramLabel = "TEXT=TIME", description = "What a date that was not understood stands for.")
    private List<String> dates = new ArrayList<>();

    @Option(names = "--submitted", paramLabel = "ID=TIME", description = "When a submission was handed in.")
    private List<String> submitted = new ArrayList<>();

    @Option(names = "--on-time", description = "The work whose time is not known so far was on time.")
    private boolean onTime;

    @Option(
            names = "--lms-charges-late",
            negatable = true,
            description = "The LMS takes points off for lateness, so take none.")
    private Optional<Boolean> lmsChargesLate = Optional.empty();

    /** Reads the files that the command names, and adds them and its answers to the rosters from {@code before}. */
    public Rosters applyTo(Rosters before, Consumer<String> say) throws IOException {
        Rosters kept = forget ? Rosters.NONE : before;
        Rosters rosters = kept.with(answers(kept.answers()));
        Rosters given = Rosters.NONE;
        for (Path file : files) {
            Roster roster = RosterFile.read(file.toAbsolutePath().normalize(), rosters.answers());
            if (given.with(roster).all().size() == given.all().size()) {
                throw new BadFile(
                        file,
                        "--roster takes one sheet of an LMS and one list of your own, but this is the second of its sort.");
            }
            given = given.with(roster);
            rosters = rosters.with(roster);
        }
        checkColumns(rosters);
        for (Roster roster : rosters.all()) {
            if (!given.all().contains(roster)) {
                say.accept("Using the roster as it was read from " + Printable.lines(roster.file())
                        + (edited(roster, rosters.answers())
                                ? ". That file has changed since: name it with --roster to use it."
                                : "."));
            }
        }
        return rosters;
    }

    /** The files that the command names. */
    public List<Path> files() {
        return files;
    }

    /** Does the command say that the work of unknown time was on time? */
    public boolean onTime() {
        return onTime;
    }

    /** Does the command drop what is remembered? */
    public boolean forgets() {
        return forget;
    }

    private RosterAnswers answers(RosterAnswers before) throws BadFile {
        Map<String, ColumnMeaning> meanings = new TreeMap<>(before.columns());
        for (Map.Entry<String, String> answer :
                pairs("--column", columns, "Heading=due").entrySet()) {
            meanings.put(
                    answer.getKey().toLowerCase(Locale.ROOT),
                    Stream.of(ColumnMeaning.values())
                            .filter(meaning -> meaning.toString()
                                    .equalsIgnoreCase(answer.getValue().replace(' ', '-')))
                            .findFirst()
                            .orElseThrow(() -> new BadFile(
                                    "--column",
                                    "\"" + answer.getValue()
                                            + "\" must be due, submitted, second-deadline, team or ignore.")));
        }
        return new RosterAnswers(
                meanings,
                times("--date", dates, before.dates()),
                times("--submitted", submitted, before.submitted()),
                lmsChargesLate.orElse(before.lmsChargesLate()));
    }

    private static Map<String, String> times(String option, List<String> given, Map<String, String> before)
            throws BadFile {
        Map<String, String> times = new TreeMap<>(before);
        for (Map.Entry<String, String> answer :
                pairs(option, given, "...=2026-03-05 23:59").entrySet()) {
            String time = DateReader.STRICT.read(answer.getValue());
            if (!Times.isKnown(time)) {
                throw new BadFile(
                        option, "\"" + answer.getValue() + "\" must be a date and a time, like 2026-03-05 23:59.");
            }
            times.put(answer.getKey(), time);
        }
        return times;
    }

    /** Splits each at its last equals sign, since a heading may hold one. */
    private static Map<String, String> pairs(String option, List<String> given, String example) throws BadFile {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : given) {
            int cut = pair.lastIndexOf('=');
            if (cut < 1) {
                throw new BadFile(option, "\"" + pair + "\" must be like \"" + example + "\".");
            }
            pairs.put(pair.substring(0, cut).strip(), pair.substring(cut + 1).strip());
        }
        return pairs;
    }

    /** A mistyped heading would be remembered, and change nothing. */
    private void checkColumns(Rosters rosters) throws BadFile {
        Set<String> headings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Roster roster : rosters.all()) {
            headings.addAll(roster.unclearColumns());
            roster.people()
                    .forEach(person -> headings.addAll(person.otherCells().keySet()));
        }
        for (String heading : pairs("--column", columns, "").keySet()) {
            if (!headings.contains(heading)) {
                throw new BadFile(
                        "--column",
                        "no roster has an open column \"" + heading + "\"."
                                + (headings.isEmpty()
                                        ? ""
                                        : " These are: " + Words.list(List.copyOf(headings), 10) + ".")
                                + " For another, give its file with --roster too.");
            }
        }
    }

    /** Answers change which other cells are kept, so those are not compared. */
    private static boolean edited(Roster roster, RosterAnswers answers) {
        try {
            Path file = Path.of(roster.file());
            return Files.exists(file)
                    && !RosterFile.read(file, answers).people().equals(roster.people())
                    && !RosterFile.read(file, RosterAnswers.NONE).people().equals(roster.people());
        } catch (IOException | InvalidPathException unreadable) {
            return true;
        }
    }
}
