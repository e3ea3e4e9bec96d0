package sudokulab.grader.intake;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Printable;
import sudokulab.grader.intake.archives.DiskNode;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.ZipNode;
import sudokulab.grader.intake.download.NamedNode;
import sudokulab.grader.intake.git.Clone;
import sudokulab.grader.intake.git.GitFolder;
import sudokulab.grader.model.Commit;
import sudokulab.grader.model.GitOrigin;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/**
 * The submissions that are graded by their commits. What a student uploads, to an LMS or as an archive of their own, never
 * is: they mean its working files. A plain folder with a repository may be the instructor's clone or a student's copy.
 */
public final class Clones implements Closeable {
    private final boolean classUsesGit;
    private final List<Clone> open = new ArrayList<>();
    private final List<Scratch> unzipped = new ArrayList<>();

    /** One commit as a hand-in. Its files can be read until the clones are closed. */
    public record Committed(Submission files, GitOrigin origin) {}

    public Clones(List<Submission> download) {
        List<Submission> clones =
                download.stream().filter(Clones::hasRepository).toList();
        // A zip that holds one folder is more likely one student's upload than a class.
        boolean oneUpload = download.size() == 1 && clones.stream().allMatch(clone -> folder(clone) instanceof ZipNode);
        classUsesGit = 2 * clones.size() >= download.size() && !oneUpload;
    }

    /** Where few hand in by git, a repository counts only if its newest commit holds just what its folder does. */
    public boolean include(Submission submission) {
        if (classUsesGit || !hasRepository(submission)) {
            return hasRepository(submission);
        }
        try {
            WorkingFiles working = WorkingFiles.of(folder(submission));
            return working.isEmpty() || working.areThoseOfNewest(open(submission));
        } catch (IOException | RuntimeException onlyItsFilesAreLeft) {
            return false;
        }
    }

    /**
     * The last commit by each deadline, the commits that are named, and at the end the newest. What is wrong with the
     * repository is told in the notes of that last one.
     *
     * @param named the beginnings of commits' ids
     */
    public List<Committed> read(Submission submission, List<Instant> deadlines, List<String> named) {
        List<String> readFor = deadlines.stream().map(Instant::toString).toList();
        try {
            WorkingFiles working = WorkingFiles.of(folder(submission));
            Clone clone = open(submission);
            Optional<Commit> newest = clone.newest();
            if (newest.isEmpty()) {
                return List.of(withoutCommit(submission, readFor, empty(!working.isEmpty())));
            }
            Set<Commit> earlier = new LinkedHashSet<>();
            for (Instant deadline : deadlines) {
                clone.lastBy(deadline).ifPresent(earlier::add);
            }
            for (String prefix : named) {
                clone.named(prefix).ifPresent(earlier::add);
            }
            earlier.remove(newest.get());
            List<Committed> commits = new ArrayList<>();
            for (Commit commit :
                    earlier.stream().sorted(Comparator.comparing(Commit::at)).toList()) {
                commits.add(committed(submission, clone, commit, Optional.empty()));
            }
            GitOrigin.Tip tip = new GitOrigin.Tip(
                    Printable.line(clone.branch(), 80),
                    clone.size(),
                    clone.steps(),
                    readFor,
                    notes(clone, working, deadlines));
            commits.add(committed(submission, clone, newest.get(), Optional.of(tip)));
            return commits;
        } catch (IOException | RuntimeException unreadable) {
            Note note = new Note(
                    NoteCode.REPOSITORY_UNREADABLE,
                    Note.Kind.REVIEW,
                    "The copy of your repository could not be read, so nothing was graded yet.",
                    "",
                    "Not read, since " + Printable.line(String.valueOf(unreadable.getMessage()), 200)
                            + ". Make a fresh, whole clone of it and grade again.");
            return List.of(withoutCommit(submission, readFor, note));
        }
    }

    @Override
    public void close() {
        open.forEach(Clone::close);
        unzipped.forEach(Scratch::close);
    }

    private static boolean hasRepository(Submission submission) {
        return submission.student().lms().isEmpty()
                && !submission.parts().isEmpty()
                && GitFolder.isIn(folder(submission));
    }

    private static FileNode folder(Submission submission) {
        return submission.parts().get(0).node();
    }

    private Clone open(Submission submission) throws IOException {
        GitFolder git;
        if (folder(submission) instanceof ZipNode zipped) {
            Scratch scratch = Scratch.create();
            unzipped.add(scratch);
            git = GitFolder.copied(zipped, scratch.path());
        } else {
            git = GitFolder.of((DiskNode) folder(submission));
        }
        Clone clone = Clone.open(git);
        open.add(clone);
        return clone;
    }

    /** Documents that lie beside a clone under its name stay with each of its commits. */
    private static Committed committed(Submission submission, Clone clone, Commit commit, Optional<GitOrigin.Tip> tip)
            throws IOException {
        List<NamedNode> parts = new ArrayList<>(submission.parts());
        parts.set(0, NamedNode.whole(clone.files(commit, submission.entry())));
        return new Committed(submission.holding(parts), new GitOrigin(Optional.of(commit), tip));
    }

    private static Committed withoutCommit(Submission submission, List<String> deadlines, Note why) {
        GitOrigin.Tip tip = new GitOrigin.Tip("", 0, List.of(), deadlines, List.of(why));
        return new Committed(submission.holding(List.of()), new GitOrigin(Optional.empty(), Optional.of(tip)));
    }

    private static Note empty(boolean files) {
        return new Note(
                NoteCode.REPOSITORY_EMPTY,
                files ? Note.Kind.REVIEW : Note.Kind.INFO,
                "Your repository holds no commit.",
                "Commit your work, and push it.",
                files
                        ? "Its folder holds files that were never committed. To count them, commit them and grade again."
                        : "");
    }

    private static List<Note> notes(Clone clone, WorkingFiles working, List<Instant> deadlines) throws IOException {
        List<Note> notes = new ArrayList<>();
        List<String> uncommitted = working.uncommitted(clone);
        if (!uncommitted.isEmpty()) {
            notes.add(new Note(
                    NoteCode.UNCOMMITTED,
                    Note.Kind.REVIEW,
                    "The copy of your repository holds work that is not committed: " + UnpackProblems.named(uncommitted)
                            + ".",
                    "Commit your work, and push it.",
                    "If this is the student's own copy, delete its .git so that its files count. To count its commits,"
                            + " run \"git stash --all\" in it. Then grade again."));
        }
        List<String> unmerged = clone.unmergedBranches();
        if (!unmerged.isEmpty()) {
            notes.add(Note.of(
                    NoteCode.OTHER_BRANCH,
                    Note.Kind.INFO,
                    "Newer work on another branch was not graded: " + UnpackProblems.named(unmerged) + ".",
                    "Merge it into " + Printable.line(clone.branch(), 80) + "."));
        }
        for (Instant deadline : deadlines) {
            Optional<Commit> last = clone.lastBy(deadline);
            if (last.isEmpty() && clone.isShallow()) {
                notes.add(timeUnsure(
                        "The copy of your repository lacks the commits that you made by the deadline.",
                        "The clone is shallow. Run \"git fetch --unshallow\" in it, and grade again."));
            } else if (last.isPresent() && clone.buildsOnWorkAfter(last.get(), deadline)) {
                notes.add(timeUnsure(
                        "Commit " + last.get().shortId()
                                + " is dated before the deadline, but builds on one dated after it.",
                        "Give the true time or commit in a roster, or choose an attempt in review."));
            }
        }
        return notes.stream().distinct().toList();
    }

    private static Note timeUnsure(String message, String staff) {
        return new Note(NoteCode.TIME_UNSURE, Note.Kind.QUESTION, message, "", staff);
    }
}
