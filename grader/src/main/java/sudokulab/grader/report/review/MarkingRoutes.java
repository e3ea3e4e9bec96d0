package sudokulab.grader.report.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import sudokulab.formats.files.Failures;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.report.review.marking.CopyVerdicts;
import sudokulab.grader.report.review.marking.Entered;
import sudokulab.grader.report.review.marking.FormNames;
import sudokulab.grader.report.review.marking.MarkSaver;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.Outcome;
import sudokulab.grader.report.review.pages.AttemptPage;
import sudokulab.grader.report.review.pages.DonePage;
import sudokulab.grader.report.review.pages.SubmissionPage;
import sudokulab.grader.report.review.pages.Viewer;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Cells;
import sudokulab.grader.store.Fields;

/**
 * Shows a submission's pages, and saves their forms. Files are unpacked and programs are run between two turns, so
 * others go on marking.
 */
record MarkingRoutes(Workspace workspace, Submissions submissions) {
    /** The outcome of a change to the submission {@code id}, and where the browser goes if it was saved. */
    private record Applied(String id, Outcome outcome, String next) {}

    /** With {@code s}, that submission; else on to the {@code next}, the {@code previous} or the first that waits. */
    Reply show(Request request) throws IOException {
        return request.has("s")
                ? page(request, Optional.empty())
                : workspace.turn(request, viewer -> lead(request, viewer));
    }

    /** The attempt numbered {@code n}, beside the one that was made before it. */
    Reply attempt(Request request) throws IOException {
        List<Attempts.Attempt> all =
                workspace.visit(request, visit -> visit.attempts().all()).orElse(List.of());
        int place = all.stream()
                .map(attempt -> String.valueOf(attempt.number()))
                .toList()
                .indexOf(request.get("n"));
        if (place < 0) {
            return Reply.NOT_FOUND;
        }
        List<Attempts.Attempt> pair = all.subList(Math.max(0, place - 1), place + 1);
        List<SubmissionPage.Handed> files = pair.stream()
                .map(attempt -> submissions.fetch(attempt.handIn()))
                .toList();
        return workspace
                .visit(
                        request,
                        visit -> Reply.page(
                                200, "attempt", AttemptPage.of(visit.viewer(), visit.student(), pair, files)))
                .orElse(Reply.NOT_FOUND);
    }

    Reply save(Request request) throws IOException {
        return finish(request, visit -> {
            try {
                Entered entered = Entered.of(request.fields(), visit.viewer().rubric(), commentable(visit));
                return new MarkSaver(visit.viewer().scored(), visit.id()).apply(entered, visit.author(), visit.queue());
            } catch (BadValue refused) {
                return new Outcome.Refused(refused.field(), refused.complaint());
            }
        });
    }

    Reply undo(Request request) throws IOException {
        int number = (int) Cells.number(request.get("revision")).orElse(0);
        return finish(request, visit -> {
            ScoredClass scored = visit.viewer().scored();
            Author author = visit.author().because("Undone for the pair.");
            Outcome outcome = new MarkSaver(scored, visit.id()).revisit(number, request.has("prefer"), author.who());
            return new CopyVerdicts(scored, visit.id()).alsoForClassmates(outcome, author);
        });
    }

    Reply judgeCopy(Request request) throws IOException {
        Basis basis = Basis.parse(request.get("basis")).orElse(Basis.UNKNOWN);
        return finish(
                request,
                visit -> new CopyVerdicts(visit.viewer().scored(), visit.id())
                        .decide(request.get("with"), request.get("verdict"), visit.author(), basis));
    }

    /** An open page calls this to keep its claim, and when its marker changes. It is told where that marker should be. */
    Reply hold(Request request) throws IOException {
        return workspace.visit(request, MarkingRoutes::hold).orElse(Reply.NO_CONTENT);
    }

    private static Reply hold(Visit visit) {
        visit.claim();
        Viewer viewer = visit.viewer();
        boolean taken =
                viewer.team().holder(visit.queue(), visit.id(), viewer.seat()).isPresent();
        return Reply.redirect(taken && visit.queued() ? "mark?q=" + visit.queue() : visit.marking());
    }

    /** Whatever goes wrong, what was typed comes back with the reason. */
    private Reply finish(Request request, IOFunction<Visit, Outcome> change) throws IOException {
        Optional<Applied> applied;
        try {
            applied = workspace.visit(request, visit -> apply(visit, change));
        } catch (IOException failure) {
            return Reply.problem(500, Failures.explain(failure), request.fields());
        }
        if (applied.isEmpty()) {
            return Reply.problem(
                    404, "This submission is not in the class, or is being graded again.", request.fields());
        }
        if (!(applied.get().outcome() instanceof Outcome.Saved saved)) {
            return page(request, Optional.of(applied.get().outcome()));
        }
        if (runsAgain(request, saved)) {
            try {
                submissions.runAgain(applied.get().id());
            } catch (IOException failure) {
                return Reply.problem(
                        500, "That is saved, but the program could not be run again: " + Failures.explain(failure));
            }
        }
        return Reply.redirect(applied.get().next());
    }

    private static Applied apply(Visit visit, IOFunction<Visit, Outcome> change) throws IOException {
        Request request = visit.request();
        ScoredClass scored = visit.viewer().scored();
        String id = visit.id();
        MarkingQueue queue = visit.queue();
        boolean waited = queue.waits(scored, visit.student());
        Outcome outcome = change.apply(visit);
        if (!(outcome instanceof Outcome.Saved saved)) {
            return new Applied(id, outcome, "");
        }
        if (!saved.nothing()) {
            scored.save();
        }
        visit.seen();
        String key = request.get("s");
        String here = visit.marking() + (visit.queued() ? "&q=" + queue : "");
        Navigation navigation = new Navigation(visit.viewer(), queue);
        String next;
        if (request.page().equals("copy") || request.has(Fields.ATTEMPT)) {
            next = here + Notice.SAVED.on(key) + (request.page().equals("copy") ? "#copies" : "#attempts");
        } else if (request.has("settles")) {
            next = here + Notice.SAVED.on(key);
        } else if (runsAgain(request, saved)) {
            next = visit.marking() + "&q=" + MarkingQueue.PROGRAMS + Notice.RAN.on(key) + "#output";
        } else if (request.page().equals("undo")) {
            next = here + Notice.UNDONE.on(key) + "#history";
        } else if (saved.nothing()) {
            next = (waited || visit.queued() ? navigation.nextWaiting(id) : here)
                    + (waited ? Notice.SKIPPED : Notice.UNCHANGED).on(key);
        } else {
            // A correction, and a save that leaves work to do, stay on the screen.
            next = (waited && !queue.waits(scored, visit.student()) ? navigation.nextWaiting(id) : here)
                    + Notice.SAVED.on(key);
        }
        return new Applied(id, outcome, next);
    }

    private static boolean runsAgain(Request request, Outcome.Saved saved) {
        return request.has("run")
                || saved.changed().stream()
                        .anyMatch(field -> Fields.HOW_TO_RUN.contains(field) || field.equals(Fields.ATTEMPT));
    }

    private static Reply lead(Request request, Viewer viewer) {
        MarkingQueue queue = MarkingQueue.named(request.get("q"))
                .orElse(viewer.rubric().markedSections().isEmpty() ? MarkingQueue.PROGRAMS : MarkingQueue.ESSAYS);
        Navigation navigation = new Navigation(viewer, queue);
        boolean back = request.has("previous");
        if (back || request.has("next")) {
            String from =
                    viewer.order().find(request.get(back ? "previous" : "next")).orElse("");
            return Reply.redirect(back ? navigation.previous(from) : navigation.next(from));
        }
        return navigation.anyWaiting()
                ? Reply.redirect(navigation.nextWaiting(""))
                : Reply.page(200, "marked", new DonePage(viewer, queue, Notice.in(request, viewer)));
    }

    private Reply page(Request request, Optional<Outcome> problem) throws IOException {
        Optional<HandIn> toFetch = workspace
                .visit(
                        request,
                        visit -> Optional.of(visit.attempts().base().handIn())
                                .filter(any -> request.has("files") || visit.queue() == MarkingQueue.PROGRAMS))
                .orElse(Optional.empty());
        SubmissionPage.Handed handed = toFetch.map(submissions::fetch).orElse(SubmissionPage.Handed.NOT_FETCHED);
        return workspace.visit(request, visit -> page(visit, handed, problem)).orElse(Reply.NOT_FOUND);
    }

    private static Reply page(Visit visit, SubmissionPage.Handed handed, Optional<Outcome> problem) throws IOException {
        visit.claim();
        visit.seen();
        Grade grade = Grade.of(visit.viewer().term(), visit.id());
        String notice = Notice.in(visit.request(), visit.viewer());
        Map<String, String> sent = problem.isPresent() ? visit.request().fields() : Map.of();
        SubmissionPage page =
                new SubmissionPage(visit.viewer(), grade, visit.queue(), visit.queued(), handed, notice, sent, problem);
        return Reply.page(problem.isPresent() ? 422 : 200, "mark", page);
    }

    /** The paths that the form's line comments may stand for. */
    private List<String> commentable(Visit visit) throws IOException {
        List<String> files = new ArrayList<>();
        visit.viewer().scored().evidence(visit.id()).sources().forEach(source -> files.add(source.path()));
        visit.student().lineComments().forEach(comment -> files.add(comment.file()));
        if (FormNames.commentsBeyond(visit.request().fields(), files)) {
            files.addAll(
                    submissions.fetch(visit.attempts().base().handIn()).files().keySet());
        }
        return files;
    }
}
