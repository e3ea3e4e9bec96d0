package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.RubricFile;
import sudokulab.formats.assignment.Seeds;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.PrivateFolders;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.files.Shutdown;
import sudokulab.grader.grading.tasks.TaskRubric;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/**
 * An instructor's own copy of an assignment, while it is being made. It is put together in a draft folder and moved to
 * its place in one step, so that a failure leaves nothing half made.
 */
final class NewCourse implements AutoCloseable {
    private static final String NOTE = "INSTRUCTOR.md";

    private final Assignment model;
    private final Path target;
    private final Scratch draft;

    /** Refuses a target that is in use, and makes the draft folder. */
    NewCourse(Assignment model, Path target) throws IOException {
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                && !(Files.isDirectory(target) && PathUtils.isEmptyDirectory(target))) {
            throw new BadFile(target, "this is already there, and was left as it is. Name a new or an empty folder.");
        }

        this.model = model;
        this.target = Files.exists(target)
                ? target.toRealPath()
                : target.toAbsolutePath().normalize();
        // The draft must be on the target's own disk to be moved, and no missing parent is made before the end.
        Path existing = this.target;
        while (!Files.exists(existing)) {
            existing = existing.resolveSibling("");
        }
        if (!Files.isDirectory(existing) || !AtomicFiles.isWritable(existing)) {
            throw new BadFile(existing, "no folder can be made here. Is it a file, or read-only?");
        }
        if (existing.equals(this.target)) {
            PrivateFolders.create(existing);
        }
        this.draft = Scratch.hiddenIn(existing);
        PrivateFolders.create(draft.path());
    }

    /** The folder in which the course is put together. */
    Path draft() {
        return draft.path();
    }

    /** A message about the draft, with the paths that the user knows. */
    String reword(String message) {
        return message.replace(
                        draft().resolve(RubricFile.NAME).toString(),
                        model.rubricFile().toString())
                .replace(draft().toString(), target.toString());
    }

    /**
     * Copies the model's rubric, with its comments and layout, and its code. The id is made from the new folder's name.
     *
     * @param withTasks whether to give points for the starter's tasks
     */
    void begin(Seeds seeds, boolean withTasks) throws IOException {
        writeRubric(withTasks ? TaskRubric.withTasks(model) : TextFile.read(model.rubricFile(), 1));
        Json.write(draft().resolve(Seeds.FILE), seeds);
        String id = RubricFile.read(draft().resolve(RubricFile.NAME)).id();
        CourseCode.write(model.wholeCode(), draft(), id, seeds.seed());
    }

    private void writeRubric(String text) throws IOException {
        String id = Normalizer.normalize(String.valueOf(target.getFileName()), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^A-Za-z0-9._-]+", "-")
                .replaceAll("^[._-]+|[._-]+$", "");
        Path file = draft().resolve(RubricFile.NAME);
        // A section may have the same id as the rubric, so each place is tried until the rubric's own has changed.
        Pattern field = Pattern.compile(
                "\"id\"\\s*:\\s*\"(" + Pattern.quote(model.rubric().id()) + ")\"");
        for (MatchResult place : field.matcher(text).results().toList()) {
            Files.writeString(file, text.substring(0, place.start(1)) + id + text.substring(place.end(1)));
            if (hasId(file, id)) {
                return;
            }
        }
        Files.writeString(file, text);
    }

    /** Adds the handout's text and the instructor's note, once the puzzles are there, and moves the course into place. */
    Assignment finish() throws IOException {
        Assignment made = Assignment.open(draft().toString());
        // A course of format 1 does not keep its seed, so only the puzzles show that it was used again.
        if (model.hasHiddenPuzzles() && model.hiddenPuzzles().sharesAnyWith(made.hiddenPuzzles())) {
            throw Seeds.usedBy(model);
        }
        TestData puzzles = made.publicData(Optional.empty());
        HandoutText text = HandoutText.of(model, new RubricBlock(made.rubric(), puzzles, Language.JAVA));
        copy(text);
        if (!made.starter().matlab().isEmpty()) {
            copy(HandoutText.of(model, new RubricBlock(made.rubric(), puzzles, Language.MATLAB)));
        }
        Files.writeString(draft().resolve(NOTE), note(text.file().resolveSibling(NOTE), made));
        return Assignment.open(Shutdown.whole(this::moveIntoPlace).toString());
    }

    /** Deletes the draft, if it is still there. */
    @Override
    public void close() {
        draft.close();
    }

    private void copy(HandoutText text) throws IOException {
        Files.writeString(draft().resolve(text.file().getFileName()), text.markdown());
        for (Picture picture : text.pictures()) {
            Path copy = draft().resolve(picture.name());
            Files.createDirectories(copy.resolveSibling(""));
            Files.write(copy, picture.bytes());
        }
    }

    /** The model's note, with its paths and links made to work from the new folder. */
    private String note(Path file, Assignment made) throws IOException {
        String heading = "# " + made.rubric().id() + ": instructor's note\n";
        String text = Files.isRegularFile(file) ? TextFile.read(file, 1).replaceFirst("\\A# .*\\n", "") : "";
        text = text.replace("](../../", "](" + Home.require().folder().toUri());
        // An earlier year's note has an account of its own folder, which may be out of date.
        String withoutAccount = text.replaceFirst("(?s)\n## This folder\n.*?on this folder\\.\n", "");
        return heading + withoutAccount + "\n" + Materials.resource(NewCourse.class, "new-course.md");
    }

    private Path moveIntoPlace() throws IOException {
        if (!Files.exists(target)) {
            Files.createDirectories(target.resolveSibling(""));
            return AtomicFiles.move(draft(), target);
        }
        // An empty folder that was already there is kept, since it may be the one that the user's shell is in.
        try (Stream<Path> present = Files.list(target);
                Stream<Path> parts = Files.list(draft())) {
            if (!present.allMatch(draft()::equals)) {
                throw new BadFile(target, "something else has been put here meanwhile, and was left as it is.");
            }
            for (Path part : parts.toList()) {
                AtomicFiles.move(part, target.resolve(part.getFileName()));
            }
        }
        return target;
    }

    private static boolean hasId(Path rubric, String id) throws IOException {
        try {
            return RubricFile.read(rubric).id().equals(id);
        } catch (BadFile anotherField) {
            return false;
        }
    }
}
