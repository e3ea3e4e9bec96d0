package sudokulab.grader.intake.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokulab.grader.fixtures.Repo;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.intake.archives.DiskNode;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.model.Commit;

class CloneTest {
    private static final Instant DUE = Instant.parse("2026-03-02T23:59:00Z");
    private static final Tree WORK = Tree.of("Sudoku.java", "one\n");

    @TempDir
    Path temp;

    private Repo repo;
    private ObjectId first;

    @BeforeEach
    void begin() throws IOException {
        repo = new Repo(temp.resolve("clone"));
        first = repo.commit("2026-02-20T10:00Z", WORK);
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-02T23:59Z, true",
        "2026-03-02T23:59:01Z, false",
        "2026-03-03T08:00+09:00, true",
        "2026-03-02T20:00-08:00, false",
        "2040-01-01T00:00Z, false"
    })
    void aCommitIsOnTimeByItsInstantAndNotByItsClock(String time, boolean onTime) throws IOException {
        ObjectId second = repo.commit(time, WORK);
        assertThat(lastByDue()).contains((onTime ? second : first).name());
    }

    @ParameterizedTest
    @CsvSource({
        "Merge branch 'try-dlx', false",
        "Merge pull request #2 from team/main-loop, false",
        "Merge branch 'main' of example.edu:team/sudoku, true",
        "Merge remote-tracking branch 'origin/main', true"
    })
    void workThatIsMergedLateWasOnTheBranchOnlyIfItWasPulled(String message, boolean pulled) throws IOException {
        ObjectId side = repo.commit("side", "2026-03-02T22:00Z", "On time", WORK, List.of(first));
        ObjectId late = repo.commit("2026-03-03T00:30Z", WORK);
        repo.commit("main", "2026-03-03T01:00Z", message, WORK, List.of(late, side));
        assertThat(lastByDue()).contains((pulled ? side : first).name());
    }

    @Test
    void theDefaultBranchCountsWhicheverIsCheckedOut() throws IOException {
        ObjectId side = repo.commit("side", "2026-03-01T10:00Z", "Work", WORK, List.of(first));
        repo.write("HEAD", "ref: refs/heads/side\n");
        try (Clone clone = open()) {
            assertThat(clone.newest().map(Commit::id)).contains(first.name());
            assertThat(clone.unmergedBranches()).containsExactly("side");
            assertThat(clone.named(side.name().substring(0, 7)).map(Commit::id)).contains(side.name());
            assertThat(clone.named("0".repeat(40))).isEmpty();
            assertThat(clone.named("main")).isEmpty();
        }
        repo.write("refs/remotes/origin/side", side.name())
                .write("refs/remotes/origin/HEAD", "ref: refs/remotes/origin/side");
        assertThat(lastByDue()).contains(side.name());
    }

    @Test
    void whatWasFetchedCountsUnlessTheClonesOwnBranchIsAhead() throws IOException {
        ObjectId fetched = repo.commit("other", "2026-03-01T10:00Z", "Work", WORK, List.of(first));
        repo.write("refs/remotes/origin/main", fetched.name());
        assertThat(lastByDue()).contains(fetched.name());
        repo.commit("2026-03-01T11:00Z", WORK);
        assertThat(lastByDue()).as("after a forced push").contains(fetched.name());
        ObjectId ahead = repo.commit("main", "2026-03-01T12:00Z", "Work", WORK, List.of(fetched));
        assertThat(lastByDue()).contains(ahead.name());
    }

    @Test
    void anEmptyRepositoryHasNoCommitAndAShallowOneOnlyItsNewest() throws IOException {
        repo.write("shallow", repo.commit("2026-03-04T10:00Z", WORK).name() + "\n");
        try (Clone clone = open()) {
            assertThat(clone.isShallow()).isTrue();
            assertThat(clone.steps()).hasSize(1);
            assertThat(clone.lastBy(DUE)).isEmpty();
        }
        repo = new Repo(temp.resolve("empty"));
        try (Clone clone = open()) {
            assertThat(clone.newest()).isEmpty();
        }
    }

    @Test
    void theStepsCountLinesOfCode() throws IOException {
        repo.commit(
                "2026-02-21T10:00Z",
                Tree.of("Sudoku.java", "1\n2\n").with("src/B.java", "3\n").with("essay.txt", "4\n"));
        try (Clone clone = open()) {
            assertThat(clone.steps())
                    .extracting(step -> step.commit().time(), Commit.Step::added, Commit.Step::removed)
                    .containsExactly(tuple("2026-02-21T10:00:00Z", 3, 1), tuple("2026-02-20T10:00:00Z", 1, 0));
        }
    }

    @Test
    void readingGivesTheStoredBytesAndChangesNothing() throws IOException {
        repo.write(
                "config", "[filter \"x\"]\n\tsmudge = false\n\trequired = true\n[core]\n\tworktree = " + temp + "\n");
        repo.commit(
                "2026-02-21T10:00Z",
                WORK.with(".gitattributes", "* filter=x eol=crlf")
                        .with("lib/grader.jar", "")
                        .with("link@", "../outside"));
        Map<Path, FileTime> before = times();
        try (Clone clone = open()) {
            List<FileNode> files =
                    clone.files(clone.newest().orElseThrow(), "clone").children();
            assertThat(files)
                    .extracting(FileNode::name, FileNode::type)
                    .containsExactly(
                            tuple(".gitattributes", FileNode.Type.FILE),
                            tuple("Sudoku.java", FileNode.Type.FILE),
                            tuple("lib", FileNode.Type.FOLDER),
                            tuple("link", FileNode.Type.SPECIAL));
            assertThat(files.get(1).open()).hasContent("one\n");
            assertThat(files.get(2).children()).isEmpty();
        }
        assertThat(times()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            objects/info/alternates  | ../../../other/.git/objects    | refers to another repository
            commondir                | ../../other/.git               | refers to another repository
            config                   | [Include] path = ../../other   | includes another file
            HEAD                     | ref: ../../other/.git/HEAD     | names a file outside it
            refs/heads/main          | ref: refs/../../../other       | names a file outside it
            config                   | [core                          | damaged
            refs/heads/main          | 1111111111111111111111111111111111111111 | damaged or incomplete
            """)
    void aRepositoryThatLeadsOutsideOrIsDamagedIsRefused(String file, String text, String reason) throws IOException {
        repo.write(file, text + "\n");
        assertThatThrownBy(this::open).isInstanceOf(IOException.class).hasMessageContaining(reason);
    }

    @Test
    void noLinkIsFollowed() throws IOException {
        Files.createSymbolicLink(repo.git().resolve("objects/ab"), temp);
        assertThatThrownBy(this::open).hasMessageContaining("objects/ab is a link");
        Path pointer = Files.createDirectory(temp.resolve("pointer"));
        Files.writeString(pointer.resolve(".git"), "gitdir: ../clone/.git\n");
        assertThatThrownBy(() -> Clone.open(GitFolder.of(DiskNode.root(pointer, Set.of()))))
                .hasMessageContaining("only points to another place");
    }

    private Clone open() throws IOException {
        return Clone.open(GitFolder.of(DiskNode.root(repo.folder(), Set.of())));
    }

    private Optional<String> lastByDue() throws IOException {
        try (Clone clone = open()) {
            return clone.lastBy(DUE).map(Commit::id);
        }
    }

    private Map<Path, FileTime> times() throws IOException {
        Map<Path, FileTime> times = new TreeMap<>();
        try (Stream<Path> files = Files.walk(temp)) {
            for (Path file : files.toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }
}
