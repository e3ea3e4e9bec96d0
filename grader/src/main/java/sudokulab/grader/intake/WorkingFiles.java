package sudokulab.grader.intake;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.eclipse.jgit.util.io.AutoLFInputStream;
import sudokulab.formats.files.Digest;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.UnpackBudget;
import sudokulab.grader.intake.download.NamedNode;
import sudokulab.grader.intake.git.Clone;
import sudokulab.grader.intake.git.GitFolder;
import sudokulab.grader.model.Commit;

/**
 * The files in a clone's folder, to be compared with a commit's.
 *
 * @param digests by path. Line ends make no difference, since git changes them on Windows
 */
record WorkingFiles(Map<String, String> digests) {
    /** Settings, what a build makes, and the handout's tools. */
    private static final Pattern NO_WORK =
            Pattern.compile("(?s)(.*/)?(\\.|target/|build/).*|.*\\.class|lib/(grader|tasks)\\.jar");

    /** A bare clone has none. */
    static WorkingFiles of(FileNode clone) throws IOException {
        return new WorkingFiles(GitFolder.isBare(clone) ? Map.of() : digests(clone));
    }

    boolean isEmpty() {
        return digests.isEmpty();
    }

    /** Does the default branch stand at just these files? */
    boolean areThoseOfNewest(Clone clone) throws IOException {
        return digests.equals(digests(clone, clone.newest()));
    }

    /** The paths of those that are new or changed since they were checked out. */
    List<String> uncommitted(Clone clone) throws IOException {
        Map<String, String> changed = new TreeMap<>(digests);
        if (!changed.isEmpty()) {
            digests(clone, clone.checkedOut()).forEach(changed::remove);
        }
        return List.copyOf(changed.keySet());
    }

    private static Map<String, String> digests(Clone clone, Optional<Commit> commit) throws IOException {
        return commit.isEmpty() ? Map.of() : digests(clone.files(commit.get(), ""));
    }

    private static Map<String, String> digests(FileNode folder) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        Optional<String> failure = KeptFiles.tryWalk(List.of(NamedNode.whole(folder)), new UnpackBudget(), file -> {
            if (file.node().type() == FileNode.Type.FILE
                    && !NO_WORK.matcher(file.path()).matches()) {
                digests.put(
                        file.path(),
                        Digest.ofContent(AutoLFInputStream.create(file.node().open())));
            }
        });
        if (failure.isPresent()) {
            throw new IOException("it " + failure.get());
        }
        return digests;
    }
}
