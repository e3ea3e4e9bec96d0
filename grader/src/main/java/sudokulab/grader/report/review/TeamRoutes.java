package sudokulab.grader.report.review;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudokulab.formats.files.Failures;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.Templates;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.Outcome;
import sudokulab.grader.report.review.marking.ShareFile;
import sudokulab.grader.report.review.marking.Team;
import sudokulab.grader.report.review.pages.SharePage;
import sudokulab.grader.report.review.pages.TeamPage;
import sudokulab.grader.report.review.pages.Viewer;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Cells;
import sudokulab.kit.BadFile;

/** Shows the team's page, and answers its forms: offline shares, and the points of levels. */
record TeamRoutes(Viewer viewer, Request request) {
    Reply show() {
        return page(request.has("rescored") ? "Saved, and everyone is scored again." : "", List.of());
    }

    /** Lends essays to the marker named {@code for}. Those that they already have come first, so a lost page can be had again. */
    Reply share() throws IOException {
        String marker = Team.plain(request.get("for"));
        int count = (int) Cells.number(request.get("count")).orElse(0);
        if (marker.isEmpty() || count < 1 || viewer.rubric().essay().isEmpty()) {
            return refusal("A share needs a marker's name, and at least one essay.", Map.of());
        }
        ScoredClass scored = viewer.scored();
        Team team = viewer.team();
        // Nobody's seat, so that the essay which this marker has open is not lent either.
        Viewer away = new Viewer(scored, viewer.order(), team, "", request.has("anonymous"), List.of());
        Iterator<Result> free = Stream.concat(
                        away.students()
                                .filter(student -> marker.equals(team.lent().get(student.id()))),
                        away.students().filter(student -> away.available(MarkingQueue.ESSAYS, student.id())))
                .filter(scored.results()::essayWaits)
                .toList()
                .iterator();
        List<SharePage.Item> essays = new ArrayList<>();
        while (essays.size() < count && free.hasNext()) {
            Result student = free.next();
            SharePage.Item item = SharePage.item(away, student, scored.evidence(student.id()));
            if (item.essay().markable() || !away.hideNames()) {
                essays.add(item);
                team.lend(student.id(), marker);
            }
        }
        if (essays.isEmpty()) {
            return refusal(
                    "No essay is free to share: each is marked, or with another marker"
                            + (away.hideNames() ? ", or is a document in which names cannot be hidden." : "."),
                    Map.of());
        }
        String html = Templates.render("share", new SharePage(viewer.rubric(), marker, away.bank(), essays));
        String name = "essays-for-" + marker.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-") + ".html";
        return Reply.download(name, html.getBytes(StandardCharsets.UTF_8));
    }

    /** Merges the text of a marker's file. Their essays that are still not marked stay with them. */
    Reply merge() throws IOException {
        ShareFile file;
        try {
            file = ShareFile.read(request.get("file"), viewer.rubric(), viewer.order());
        } catch (BadFile refused) {
            return refusal(Failures.explain(refused), Map.of());
        }
        ScoredClass scored = viewer.scored();
        List<ShareFile.Merged> merged = file.mergeInto(scored, viewer.order());
        viewer.team()
                .takeBack((id, marker) ->
                        !viewer.order().ids().contains(id) || !scored.results().essayWaits(scored.result(id)));
        long saved = merged.stream()
                .filter(one -> one.outcome() instanceof Outcome.Saved taken && !taken.nothing())
                .count();
        int gone = file.marks().size() - merged.size();
        String notice = "Merged the file from " + Team.plain(file.marker()) + ": new marks for " + saved + " of its "
                + Words.count(file.marks().size(), "essay") + "."
                + (gone > 0 ? " No longer in the class: " + gone + "." : "");
        return page(notice, merged);
    }

    Reply takeBack() {
        viewer.team().takeBack((id, marker) -> marker.equals(request.get("from")));
        return Reply.redirect("team");
    }

    /** Only the levels that this form changed are set, so that it cannot put back what another marker changed. */
    Reply levels() throws IOException {
        Map<String, String> changed = new HashMap<>(request.fields());
        changed.entrySet().removeIf(field -> field.getValue().equals(request.get("was " + field.getKey())));
        Term term = viewer.term();
        try {
            for (Map.Entry<String, String> now : term.levels().values().entrySet()) {
                refuseOverwriting(now.getKey(), now.getValue(), changed.getOrDefault(now.getKey(), now.getValue()));
            }
            Author author = Author.now(viewer.signature(), request.get("why").strip());
            term.record()
                    .decide(
                            Decision.CLASS,
                            author,
                            term.record().lastDecision(),
                            term.levels().changes(changed));
        } catch (BadValue refused) {
            return refusal("Not saved: " + refused.complaint(), changed);
        }
        viewer.scored().save();
        return Reply.redirect("team?rescored=1");
    }

    private void refuseOverwriting(String field, String now, String typed) throws BadValue {
        if (!now.equals(typed) && !now.equals(request.fields().getOrDefault("was " + field, now))) {
            String who = viewer.term()
                    .decisions(Decision.CLASS)
                    .lastAuthor(List.of(field))
                    .map(Author::signature)
                    .orElse("an edit of the rubric");
            throw new BadValue(
                    field,
                    "meanwhile the " + field + " were changed to " + now + " by " + who + ". Yours were " + typed
                            + ". Save again if they should count.");
        }
    }

    private Reply page(String notice, List<ShareFile.Merged> merged) {
        return Reply.page(200, "team", new TeamPage(viewer, notice, "", merged, Map.of()));
    }

    private Reply refusal(String error, Map<String, String> typed) {
        return Reply.page(422, "team", new TeamPage(viewer, "", error, List.of(), typed));
    }
}
