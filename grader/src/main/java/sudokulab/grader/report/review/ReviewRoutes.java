package sudokulab.grader.report.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.EssayDocument;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.review.pages.Viewer;
import sudokulab.grader.store.MarksFile;

/** Leads each request to the code that answers it, and serves the report's own files. */
record ReviewRoutes(Workspace workspace, Submissions submissions) {
    private static final List<String> DOWNLOADS = List.of("gradebook.csv", MarksFile.NAME, "results.json");

    Reply answer(Request request) throws IOException {
        MarkingRoutes marking = new MarkingRoutes(workspace, submissions);
        if (request.post()) {
            return switch (request.page()) {
                case "mark" -> marking.save(request);
                case "undo" -> marking.undo(request);
                case "copy" -> marking.judgeCopy(request);
                case "hold" -> marking.hold(request);
                case "share" -> team(request, TeamRoutes::share);
                case "merge" -> team(request, TeamRoutes::merge);
                case "take-back" -> team(request, TeamRoutes::takeBack);
                case "levels" -> team(request, TeamRoutes::levels);
                default -> Reply.READ_ONLY;
            };
        }
        return switch (request.page()) {
            case "mark" -> marking.show(request);
            case "attempt" -> marking.attempt(request);
            case "team" -> team(request, TeamRoutes::show);
            case "essay" -> workspace.visit(request, ReviewRoutes::document).orElse(Reply.NOT_FOUND);
            // The report shows every name, so a marker who hides them does not start there.
            case "" ->
                workspace.turn(
                        request, viewer -> viewer.hideNames() ? Reply.redirect("mark") : file(viewer, "index.html"));
            default -> workspace.turn(request, viewer -> file(viewer, request.page()));
        };
    }

    private Reply team(Request request, IOFunction<TeamRoutes, Reply> route) throws IOException {
        return workspace.turn(request, viewer -> route.apply(new TeamRoutes(viewer, request)));
    }

    /** No mask can be put on a document. */
    private static Reply document(Visit visit) throws IOException {
        if (visit.viewer().hideNames()) {
            return Reply.page(
                    403, "named", "essay?names=show&s=" + visit.request().get("s"));
        }
        return EssayDocument.of(visit.viewer().scored().evidence(visit.id()).essay())
                .map(document -> Reply.download("essay." + document.extension(), document.bytes()))
                .orElse(Reply.NOT_FOUND);
    }

    /** Only a file that the grader wrote is served, so no path can lead elsewhere. */
    private Reply file(Viewer viewer, String page) throws IOException {
        if (DOWNLOADS.contains(page) || page.equals("index.html") || page.equals("leaderboard.html")) {
            viewer.scored().writeClassFiles();
        } else if (!viewer.scored().similar().pages().contains(page)
                && viewer.scored().results().results().stream()
                        .flatMap(ReviewRoutes::pagesOf)
                        .noneMatch(page::equals)) {
            return Reply.NOT_FOUND;
        }
        if (viewer.hideNames()) {
            return Reply.page(403, "named", StudentPaths.link(FilenameUtils.getName(page)) + "?names=show");
        }
        Path file = workspace.folder().path().resolve(page);
        // The class reveals the links to the marking page, which lead nowhere when the report is opened as a file.
        return DOWNLOADS.contains(page)
                ? Reply.download(page, Files.readAllBytes(file))
                : Reply.page(200, Files.readString(file).replaceFirst("<body>", "<body class=\"served\">"));
    }

    /** A submission's staff page, its feedback, and that of each member of its team. */
    private static Stream<String> pagesOf(Result result) {
        StudentPaths places = new StudentPaths(result.id());
        return Stream.concat(
                Stream.of(places.page(), places.watch(), places.feedback()),
                result.members().stream()
                        .filter(member -> result.members().size() > 1)
                        .map(member -> new StudentPaths(Person.memberKey(member.id())).feedback()));
    }
}
