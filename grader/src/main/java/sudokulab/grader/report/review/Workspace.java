package sudokulab.grader.report.review;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.commons.io.function.IOFunction;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.report.review.marking.MarkingOrder;
import sudokulab.grader.report.review.marking.Team;
import sudokulab.grader.report.review.pages.Viewer;
import sudokulab.grader.store.ResultsFolder;

/** The class as all markers share it. It gives each request its turn, and writes the class's reports between saves. */
final class Workspace implements AutoCloseable {
    /** Up to this size, the reports on the whole class are quick enough to write with every save. */
    private static final int SMALL_CLASS = 40;

    private static final int QUIET_MILLIS = 1000;
    private static final int MOST_TRAILS = 1000;

    private final ResultsFolder folder;
    private final Reports reports;
    private final boolean hideNames;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();

    // The folder's report lock guards these two.
    private final Map<String, List<String>> trails = new LinkedHashMap<>(16, 0.75f, true);
    private Optional<ScheduledFuture<?>> nextWrite = Optional.empty();

    /** Brings the reports up to date. {@code hideNames} is where each marker's own switch starts. */
    Workspace(ResultsFolder folder, boolean hideNames) throws IOException {
        this.folder = folder;
        this.hideNames = hideNames;
        reports = new Reports(folder);
        reports.open(scored -> scored.compare().writeClassFiles());
    }

    ResultsFolder folder() {
        return folder;
    }

    /** Any request may also set its marker's switch for names. */
    <T> T turn(Request request, IOFunction<Viewer, T> turn) throws IOException {
        return reports.open(scored -> {
            Team team = new Team(folder, Instant.now());
            String seat = request.seat();
            if (request.has("names")) {
                team.hideNames(seat, request.get("names").equals("hide"));
            } else if (hideNames && !trails.containsKey(seat)) {
                team.hideNames(seat, true);
            }
            MarkingOrder order = new MarkingOrder(scored.results().everyone());
            T outcome = turn.apply(new Viewer(scored, order, team, seat, team.hidesNames(seat), trail(seat)));
            team.save();
            if (!scored.written()) {
                writeSoon(scored);
            }
            return outcome;
        });
    }

    /** The turn of a request about the submission {@code s}. Empty if that is not in the class. */
    <T> Optional<T> visit(Request request, IOFunction<Visit, T> turn) throws IOException {
        return turn(request, viewer -> {
            Optional<String> id = viewer.order().find(request.get("s"));
            return id.isEmpty() ? Optional.empty() : Optional.of(turn.apply(new Visit(viewer, request, id.get())));
        });
    }

    /** Reads or changes the team outside any request. */
    <T> T withTeam(Function<Team, T> work) throws IOException {
        return reports.open(scored -> {
            Team team = new Team(folder, Instant.now());
            T outcome = work.apply(team);
            team.save();
            return outcome;
        });
    }

    @Override
    public void close() {
        nextWrite.ifPresent(waiting -> waiting.cancel(false));
        writer.shutdown();
        catchUp();
    }

    private void writeSoon(ScoredClass scored) {
        nextWrite.ifPresent(waiting -> waiting.cancel(false));
        if (scored.results().students().size() <= SMALL_CLASS) {
            try {
                scored.writeClassFiles();
            } catch (IOException failure) {
                keep(failure);
            }
        } else if (!writer.isShutdown()) {
            nextWrite = Optional.of(writer.schedule(this::catchUp, QUIET_MILLIS, TimeUnit.MILLISECONDS));
        }
    }

    private void catchUp() {
        try {
            reports.catchUp();
        } catch (IOException | RuntimeException failure) {
            keep(failure);
        }
    }

    /** The marks are safe. Whoever next opens the report, or runs {@code report}, is told why it cannot be written. */
    private void keep(Exception failure) {
        folder.traces().keep("writing the reports during review", failure);
    }

    private List<String> trail(String seat) {
        if (trails.size() > MOST_TRAILS) {
            trails.remove(trails.keySet().iterator().next());
        }
        return trails.computeIfAbsent(seat, unknown -> new ArrayList<>());
    }
}
