package sudokulab.grader.intake.git;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import sudokulab.formats.text.Printable;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.model.Commit;

/**
 * The commits of a repository's default branch. Only one thread may ask at a time, but any number may read the files.
 *
 * <p>A commit is on the branch if the branch once stood at it. So a side branch's commits are not, and its work counts
 * from the merge on. Both sides of the merge that {@code git pull} makes are on the branch.
 */
public final class Clone implements Closeable {
    private static final int MOST_COMMITS = 100_000;
    private static final int STEPS_SHOWN = 40;

    private final Repository repository;
    private final RevWalk walk;
    private final Optional<Branch> branch;
    private final List<RevCommit> commits;

    private Clone(Repository repository, boolean bare) throws IOException {
        this.repository = repository;
        this.walk = new RevWalk(repository);
        // The messages of a long history need not fit in memory together.
        walk.setRetainBody(false);
        this.branch = Branch.defaultOf(repository, bare, walk);
        this.commits = backTo(Long.MIN_VALUE);
    }

    /** @throws IOException if the repository is damaged or leads outside itself; the message says which */
    public static Clone open(GitFolder folder) throws IOException {
        Repository repository = folder.open();
        try {
            return new Clone(repository, folder.isBare());
        } catch (IOException | RuntimeException damaged) {
            repository.close();
            throw new IOException("it is damaged or incomplete (" + damaged.getMessage() + ")", damaged);
        }
    }

    /** The default branch's name; empty if nothing was ever committed. */
    public String branch() {
        return branch.map(Branch::name).orElse("");
    }

    public int size() {
        return commits.size();
    }

    /** Where the branch stands. */
    public Optional<Commit> newest() throws IOException {
        return commits.isEmpty() ? Optional.empty() : Optional.of(describe(commits.get(0)));
    }

    /** The commit that the working files came from. */
    public Optional<Commit> checkedOut() throws IOException {
        ObjectId head = repository.resolve(Constants.HEAD);
        return head == null ? Optional.empty() : Optional.of(describe(walk.parseCommit(head)));
    }

    /** Where the branch stood at a time, by the times that its commits claim. */
    public Optional<Commit> lastBy(Instant time) throws IOException {
        Optional<RevCommit> last = backTo(time.getEpochSecond()).stream()
                .filter(commit -> seconds(commit) <= time.getEpochSecond())
                .max(Comparator.comparingLong(Clone::seconds));
        return last.isPresent() ? Optional.of(describe(last.get())) : Optional.empty();
    }

    /** The commit on any branch whose id begins so, if there is just one. */
    public Optional<Commit> named(String prefix) throws IOException {
        String digits = prefix.strip().toLowerCase(Locale.ROOT);
        if (!digits.matches("[0-9a-f]{7,40}")) {
            return Optional.empty();
        }
        ObjectReader reader = walk.getObjectReader();
        List<ObjectId> found = List.copyOf(reader.resolve(AbbreviatedObjectId.fromString(digits)));
        return found.size() == 1 && reader.has(found.get(0)) && walk.parseAny(found.get(0)) instanceof RevCommit commit
                ? Optional.of(describe(commit))
                : Optional.empty();
    }

    /** Does the commit build on one that claims to be later than {@code time}? */
    public boolean buildsOnWorkAfter(Commit commit, Instant time) throws IOException {
        RevCommit step = walk.parseCommit(ObjectId.fromString(commit.id()));
        for (int count = 0; step.getParentCount() > 0 && count < MOST_COMMITS; count++) {
            step = walk.parseCommit(step.getParent(0));
            if (seconds(step) > time.getEpochSecond()) {
                return true;
            }
        }
        return false;
    }

    /** Was it cloned without the start of its history? */
    public boolean isShallow() throws IOException {
        return !walk.getObjectReader().getShallowCommits().isEmpty();
    }

    /** The other branches that hold commits which the default branch lacks. */
    public List<String> unmergedBranches() throws IOException {
        return branch.isPresent() ? branch.get().othersAhead(repository) : List.of();
    }

    /** The newest commits, newest first, each with the lines that it changed. */
    public List<Commit.Step> steps() throws IOException {
        LineCounter lines = new LineCounter(walk.getObjectReader());
        List<Commit.Step> steps = new ArrayList<>();
        for (RevCommit commit : commits.subList(0, Math.min(STEPS_SHOWN, commits.size()))) {
            steps.add(lines.step(commit, describe(commit)));
        }
        return steps;
    }

    /** A commit's files as a folder of this name. They can be read until the clone is closed. */
    public FileNode files(Commit commit, String name) throws IOException {
        RevCommit parsed = walk.parseCommit(ObjectId.fromString(commit.id()));
        return CommittedNode.root(name, repository, parsed.getTree(), seconds(parsed) * 1000);
    }

    @Override
    public void close() {
        walk.close();
        repository.close();
    }

    /** The branch's commits from its tip on, going no further back than the first that are as old as {@code time}. */
    private List<RevCommit> backTo(long time) throws IOException {
        List<RevCommit> reached =
                new ArrayList<>(branch.map(Branch::tip).stream().toList());
        Set<RevCommit> seen = new HashSet<>(reached);
        for (int next = 0; next < reached.size(); next++) {
            if (next == MOST_COMMITS) {
                throw new IOException("more than " + MOST_COMMITS + " commits");
            } else if (seconds(reached.get(next)) > time) {
                parentsOnBranch(reached.get(next)).stream().filter(seen::add).forEach(reached::add);
            }
        }
        return reached;
    }

    private List<RevCommit> parentsOnBranch(RevCommit commit) throws IOException {
        int count = commit.getParentCount() > 1 && isPull(commit) ? 2 : Math.min(1, commit.getParentCount());
        List<RevCommit> parents = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            parents.add(walk.parseCommit(commit.getParent(index)));
        }
        return parents;
    }

    /** Only the message that git writes, which is the same in every language, tells a pull from another merge. */
    private boolean isPull(RevCommit merge) throws IOException {
        String name = Pattern.quote(branch());
        return describe(merge)
                .subject()
                .matches("Merge (branch '" + name + "' of |remote-tracking branch '.+/" + name + "').*");
    }

    private Commit describe(RevCommit commit) throws IOException {
        walk.parseBody(commit);
        PersonIdent committer = commit.getCommitterIdent();
        PersonIdent author = commit.getAuthorIdent();
        if (committer == null || author == null) {
            throw new IOException("commit " + commit.name() + " names no author");
        }
        Commit described = new Commit(
                commit.name(),
                Instant.ofEpochSecond(seconds(commit))
                        .atZone(committer.getZoneId())
                        .format(DateTimeFormatter.ISO_OFFSET_DATE_TIME),
                Printable.line(author.getName(), 80),
                Printable.line(commit.getShortMessage(), 200));
        commit.disposeBody();
        return described;
    }

    /** JGit keeps the time in 32 bits. */
    private static long seconds(RevCommit commit) {
        return Integer.toUnsignedLong(commit.getCommitTime());
    }
}
