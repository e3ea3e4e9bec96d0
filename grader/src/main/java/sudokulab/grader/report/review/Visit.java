package sudokulab.grader.report.review;

import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.pages.Viewer;

/** A request about one submission, during its turn. */
record Visit(Viewer viewer, Request request, String id) {
    Result student() {
        return viewer.scored().result(id);
    }

    Attempts attempts() {
        return viewer.term().attempts(id);
    }

    /** Did the marker come by way of a queue, and not from the report? */
    boolean queued() {
        return MarkingQueue.named(request.get("q")).isPresent();
    }

    /** The sort of work whose form comes first. */
    MarkingQueue queue() {
        return MarkingQueue.named(request.get("q"))
                .orElseGet(() -> MarkingQueue.mostUrgent(viewer.scored(), student()));
    }

    /** The address of the submission's marking page, outside any queue. */
    String marking() {
        return new StudentPaths(id).marking();
    }

    /** The marker, with the reason that the form gives. */
    Author author() {
        return Author.now(viewer.signature(), request.get("why").strip());
    }

    /** Takes the submission for this marker, if it waits and nobody else has it. */
    void claim() {
        if (viewer.available(queue(), id)) {
            viewer.team().claim(queue(), id, viewer.seat());
        }
    }

    /** Notes that the submission is on the screen. Going back along the marker's trail does not change the trail. */
    void seen() {
        if (!viewer.trail().contains(id)) {
            viewer.trail().add(id);
        }
    }
}
