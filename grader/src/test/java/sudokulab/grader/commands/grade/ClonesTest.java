package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.TreeFormatter;
import org.junit.jupiter.api.Test;
import sudokulab.grader.fixtures.Repo;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.intake.KeptFiles;
import sudokulab.grader.model.NoteCode;

/** Which folders are graded by their commits, and which by their working files. */
class ClonesTest extends ClassOfClones {
    @Test
    void aRepositoryThatCannotBeReadWaitsUntilItCan() throws IOException {
        Repo repo = clone("ann");
        repo.commit(ON_TIME, PLAIN);
        grade();
        repo.write("objects/info/alternates", "../../../ben/.git/objects\n");
        grade();
        assertWaits("ann", "another repository");
        Files.delete(repo.git().resolve("objects/info/alternates"));
        grade();
        assertGraded("ann", 60);
    }

    @Test
    void aFewSmallTreesThatStandForMillionsOfFilesMeetTheLimit() throws IOException {
        Repo repo = clone("ann");
        ObjectId inner = repo.insert(Constants.OBJ_BLOB, new byte[0]);
        for (FileMode mode : List.of(FileMode.SYMLINK, FileMode.TREE, FileMode.TREE)) {
            TreeFormatter folder = new TreeFormatter();
            for (int copy = 100; copy < 300; copy++) {
                folder.append("d" + copy, mode, inner);
            }
            inner = repo.insert(Constants.OBJ_TREE, folder.toByteArray());
        }
        repo.commit("main", ON_TIME, "Work", inner, List.of());
        var admitted = term.admit(List.of(), temp.resolve("clones"));
        try (var kept = new KeptFiles(term.folder().keptFiles(admitted.record().newest("ann")))) {
            assertThat(kept.submission(admitted.student("ann"))
                            .unpack(temp.resolve("unpacked"))
                            .notes())
                    .singleElement()
                    .matches(note -> note.is(NoteCode.TOO_LARGE));
        }
    }

    @Test
    void aGitFolderThatWasOnlyLeftInAnUploadChangesNothing() throws IOException {
        term.withFields("");
        Repo repo = clone("ann");
        repo.commit(EARLY, BROKEN);
        Tree upload = Tree.read(repo.folder()).with(PLAIN);
        grade(upload.under("folder").with("zipped.zip", upload.zip()).with(PLAIN.under("other")));
        assertGraded("folder", 60);
        assertGraded("zipped", 60);

        term = new MadeUpTerm(Files.createDirectory(temp.resolve("moodle"))).reportingOnRequest();
        grade(upload.under("Ann Lee_7_assignsubmission_file"));
        assertGraded("7", 60);
    }

    @Test
    void aBareCloneIsGradedUnderItsNameWithoutTheEnding() throws IOException {
        Repo repo = clone("ann");
        repo.commit(ON_TIME, PLAIN);
        grade(Tree.read(repo.git()).under("ann.git"));
        assertGraded("ann", 60);
    }

    @Test
    void aZipOfClonesIsGradedLikeItsFolder() throws IOException {
        Tree late = checkedOut("late", DAY_LATE, PLAIN);
        Tree bare = Tree.read(temp.resolve("clones/late/.git"));
        Path zip = Files.write(
                temp.resolve("clones.zip"),
                late.under("late").with(bare.under("bare.git")).under("lab").zip());
        term.grade(term.admit(List.of(), zip));
        assertGraded("late", 54);
        assertGraded("bare", 54);
    }

    @Test
    void oneStudentsZipThatIsGradedAloneMeansItsWorkingFiles() throws IOException {
        term.withFields("");
        Tree project = checkedOut("ann", EARLY, BROKEN)
                .without("broken.txt")
                .with(PLAIN)
                .under("ann");
        term.grade(term.admit(List.of(), Files.write(temp.resolve("upload.zip"), project.zip())));
        assertGraded("ann", 60);
    }

    @Test
    void aCloneAmongOtherSubmissionsIsGradedByItsCommitsUnlessItsFolderDiffers() throws IOException {
        Tree late = checkedOut("late", DAY_LATE, PLAIN.with("A.java", "a\nb\n"));
        Tree download = late.with("A.java", "a\r\nb\r\n")
                .with("bin/A.class", "")
                .with(".project", "")
                .under("clean")
                .with(Tree.read(temp.resolve("clones/late/.git")).under("bare.git"))
                .with(late.with("A.java", "newer").under("edited"))
                .with(late.without("A.java").under("thinned"));
        for (int other = 0; other < 5; other++) {
            download = download.with("s" + other + ".zip", PLAIN.zip());
        }
        term.with("--on-time");
        grade(download);
        assertGraded("clean", 54);
        assertGraded("bare", 54);
        assertThat(List.of(result("edited"), result("thinned"))).noneMatch(result -> result.has(NoteCode.COMMIT));
    }

    @Test
    void uncommittedWorkInAClassOfClonesGoesToAPersonWhoCanCountEither() throws IOException {
        term.withFields("");
        Tree committed = checkedOut("ann", EARLY, BROKEN);
        Tree edited = committed.without("broken.txt").with(PLAIN);
        grade(edited.under("stashed").with(edited.under("own-copy")));
        assertWaits("stashed", "git stash");
        assertWaits("own-copy", "delete its .git");
        grade(committed.under("stashed").with(PLAIN.under("own-copy")));
        assertGraded("stashed", 24);
        assertGraded("own-copy", 60);
    }

    /** A clone of one commit, with its working files. */
    private Tree checkedOut(String name, String time, Tree files) throws IOException {
        Repo repo = clone(name);
        repo.commit(time, files);
        return Tree.read(repo.folder()).with(files);
    }
}
