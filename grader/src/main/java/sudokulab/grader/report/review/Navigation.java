package sudokulab.grader.report.review;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.pages.Viewer;
import sudokulab.grader.store.Revision;

/** Decides which submission a marker sees next, and claims it for them. */
record Navigation(Viewer viewer, MarkingQueue queue) {
    /** The address of a submission that waits after this one, or else of the page that says that none does. */
    String nextWaiting(String after) {
        Optional<String> next = viewer.team()
                .held(queue, viewer.seat())
                .flatMap(this::known)
                .filter(held -> !held.equals(after) && viewer.available(queue, held))
                .or(() -> viewer.order()
                        .after(after)
                        .filter(id -> viewer.available(queue, id))
                        .findFirst());
        next.ifPresent(id -> {
            viewer.team().claim(queue, id, viewer.seat());
            viewer.trail().remove(id);
            viewer.trail().add(id);
        });
        return address(next);
    }

    /** Is there anything in the queue for this marker? */
    boolean anyWaiting() {
        return viewer.order().ids().stream().anyMatch(id -> viewer.available(queue, id));
    }

    /** On along the marker's own trail, then to one that waits, and when none does, through those that are done. */
    String next(String from) {
        Optional<String> seen = seen(from, 1);
        if (seen.isEmpty() && anyWaiting()) {
            return nextWaiting(from);
        }
        return address(
                seen.or(() -> viewer.order().after(from).filter(this::begun).findFirst()));
    }

    /** Back along the marker's own trail, and beyond its start, through what they saved before it. */
    String previous(String from) {
        return address(seen(from, -1).or(() -> savedBefore(from)).or(() -> known(from)));
    }

    /** The submission that was seen this many steps after another. An unknown one counts as just past the end. */
    private Optional<String> seen(String from, int steps) {
        List<String> trail = viewer.trail();
        int place = (trail.contains(from) ? trail.indexOf(from) : trail.size()) + steps;
        return place >= 0 && place < trail.size() ? known(trail.get(place)) : Optional.empty();
    }

    private Optional<String> known(String id) {
        return Optional.of(id).filter(viewer.order().ids()::contains);
    }

    /** Where the marker's trail is lost with a restart, the history still has it. */
    private Optional<String> savedBefore(String from) {
        Instant limit = firstSave(from).orElse(Instant.MAX);
        Optional<String> found = viewer.order().ids().stream()
                .filter(id -> firstSave(id).filter(limit::isAfter).isPresent())
                .max(Comparator.comparing(id -> firstSave(id).orElse(Instant.MIN)));
        found.ifPresent(id -> {
            viewer.trail().remove(id);
            viewer.trail().add(0, id);
        });
        return found;
    }

    private Optional<Instant> firstSave(String id) {
        return viewer.term().decisions(id).revisions().stream()
                .map(Revision::author)
                .filter(author -> author.who().equals(viewer.signature()))
                .map(author -> Instant.parse(author.when()))
                .findFirst();
    }

    private boolean begun(String id) {
        return queue.begun(viewer.scored(), viewer.scored().result(id));
    }

    private String address(Optional<String> id) {
        return id.map(found -> new StudentPaths(found).marking() + "&q=").orElse("mark?q=") + queue;
    }
}
