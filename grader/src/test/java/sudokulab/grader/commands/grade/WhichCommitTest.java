package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.jgit.lib.ObjectId;
import org.junit.jupiter.api.Test;
import sudokulab.grader.fixtures.Repo;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.report.Samples;
import sudokulab.grader.store.Fields;

/** Which of a clone's commits counts, and when a person must decide. */
class WhichCommitTest extends ClassOfClones {
    @Test
    void underALatePolicyTheCommitThatEarnsMoreCounts() throws IOException {
        layOutTheClass();
        term.roster("""
                identifier,github_username,name,group_name
                1,on-time,Ann,
                2,late,Ben,
                3,fixed-late,Cal,
                4,spoilt-late,Dee,
                5,tokyo,Eve,
                6,honolulu,Fay,
                7,merged-late,Gus,
                8,uncommitted,Hal,
                9,empty,Ida,
                10,shallow,Jon,
                11,kim,Kim,owls
                12,lou,Lou,owls
                """);
        grade();

        assertGraded("lab-on-time", 60);
        assertGraded("lab-late", 30);
        assertGraded("lab-fixed-late", 54);
        assertGraded("lab-spoilt-late", 60);
        assertGraded("lab-tokyo", 60);
        assertGraded("lab-honolulu", 54);
        assertGraded("lab-merged-late", 54);
        assertWaits("lab-uncommitted", "git stash");
        assertThat(result("lab-uncommitted").score()).isEqualTo(24);
        assertThat(result("lab-empty").has(NoteCode.REPOSITORY_EMPTY)).isTrue();
        assertWaits("lab-shallow", "--unshallow");
        assertThat(result("lab-owls").members())
                .extracting(Member::name, Member::score)
                .map(Object::toString)
                .containsExactly("(\"Kim\", 60.0)", "(\"Lou\", 60.0)");
        Note commit = result("lab-spoilt-late").notes().stream()
                .filter(note -> note.is(NoteCode.COMMIT))
                .findFirst()
                .orElseThrow();
        assertThat(term.read("feedback/lab-spoilt-late.txt").replaceAll("\\s+", " "))
                .contains(
                        "Graded: commit " + commit.message().substring(15, 22),
                        "your last on time",
                        "2026-03-02 23:59-05:00, is your own claim");
        assertThat(term.read("students/lab-fixed-late.html")).contains("2 commits on", "2, counts for everything");

        String results = term.read("results.json");
        grade();
        assertThat(term.said()).singleElement().asString().startsWith("Using the roster");
        assertThat(term.read("results.json")).isEqualTo(results);
    }

    @Test
    void withoutALatePolicyTheLastCommitOnTimeCounts() throws IOException {
        term.withFields(DUE);
        layOutTheClass();
        grade();

        assertGraded("lab-fixed-late", 24);
        assertGraded("lab-spoilt-late", 60);
        assertGraded("lab-merged-late", 24);
        assertGraded("lab-late", 24);
        assertThat(result("lab-honolulu").late()).isTrue();
    }

    @Test
    void withoutADeadlineTheNewestCountsAndAnOldCopyOfTheCloneDoesNotTakeItBack() throws IOException {
        term.withFields("");
        Repo repo = clone("ann");
        ObjectId first = repo.commit(EARLY, BROKEN);
        repo.commit(DAY_LATE, PLAIN);
        grade();
        assertGraded("ann", 60);
        repo.write("refs/heads/main", first.name());
        grade();
        assertGraded("ann", 60);
    }

    @Test
    void aDeadlineWithoutAZoneIsAskedAbout() throws IOException {
        term.withFields("\"due\": \"2026-03-02T23:59:00\",");
        clone("ann").commit(ON_TIME, PLAIN);
        clone("ben").commit(EARLY, PLAIN);
        grade();
        assertWaits("ann", "zone");
        assertGraded("ben", 60);
    }

    @Test
    void aRostersTimeOrCommitOverrulesTheStudentsClaim() throws IOException {
        clone("backdated").commit(ON_TIME, PLAIN);
        clone("wrong-clock").commit(FIVE_DAYS_LATE, PLAIN);
        clone("mistyped").commit(ON_TIME, PLAIN);
        Repo named = clone("named");
        String wanted = named.commit(EARLY, BROKEN).name().substring(0, 8);
        named.commit(ON_TIME, PLAIN);
        term.roster("id,submitted,commit\nbackdated,2026-03-04 10:00,\nwrong-clock,2026-03-02 10:00,\nnamed,," + wanted
                + "\nmistyped,,abcdef0\n");
        grade();

        assertGraded("backdated", 48);
        assertGraded("wrong-clock", 60);
        assertGraded("named", 24);
        assertWaits("mistyped", "abcdef0");
    }

    @Test
    void aCommitThatClaimsToBeOlderThanAGradingWhichMissedItGoesToAPerson() throws IOException {
        Repo repo = clone("ann");
        repo.commit(EARLY, BROKEN);
        grade();
        repo.commit(ON_TIME, PLAIN);
        grade();
        assertWaits("ann", "true time");
        grade();
        assertWaits("ann", "true time");

        term.with("--submitted", "ann=2026-03-03 10:00");
        grade();
        assertGraded("ann", 54);
        grade();
        assertGraded("ann", 54);
    }

    @Test
    void anOnTimeCommitOnTopOfALateOneGoesToAPersonWhoCanChooseIt() throws IOException {
        Repo repo = clone("ann");
        repo.commit(DAY_LATE, BROKEN);
        repo.commit(ON_TIME, PLAIN);
        grade();
        assertWaits("ann", "true time");
        Samples.decide(term.folder(), "ann", Fields.ATTEMPT, "1");
        assertGraded("ann", 60);
    }

    @Test
    void anExtensionNeedsTheCloneAgain() throws IOException {
        Repo repo = clone("ann");
        repo.commit(ON_TIME, BROKEN);
        repo.commit(DAY_LATE, PLAIN);
        repo.commit(FIVE_DAYS_LATE, BROKEN.with("more.txt", ""));
        grade();
        assertGraded("ann", 24);
        Files.writeString(term.rubric(), Files.readString(term.rubric()).replace("2026-03-02", "2026-03-04"));
        assertWaits("ann", "clones again");
        grade();
        assertGraded("ann", 60);
    }

    @Test
    void aSecondDeadlineTakesOnlyTheExtraCreditFromALaterCommit() throws IOException {
        Repo repo = clone("ann");
        repo.commit(ON_TIME, PLAIN);
        repo.commit(DAY_LATE, Tree.of("tier.txt", ""));
        repo.commit(FIVE_DAYS_LATE, BROKEN);
        term.roster("id,second deadline\nann,2026-03-05\n");
        grade();
        assertGraded("ann", 60);
        assertThat(result("ann").extraCredit()).isEqualTo(5);
    }

    @Test
    void thereIsNoGradeUntilBothCommitsHaveBeenRun() throws IOException {
        Repo repo = clone("ann");
        repo.commit(ON_TIME, BROKEN);
        repo.commit(DAY_LATE, PLAIN);
        var admitted = term.admit(List.of(), temp.resolve("clones"));
        Samples.save(admitted, admitted.record().handIns("ann").get(0), new Samples().evidence());
        assertThat(result("ann").status()).hasToString("not-graded");
    }

    private void layOutTheClass() throws IOException {
        commits("lab-on-time", EARLY, BROKEN, ON_TIME, PLAIN);
        commits("lab-late", EARLY, BROKEN, FIVE_DAYS_LATE, PLAIN);
        commits("lab-fixed-late", ON_TIME, BROKEN, DAY_LATE, PLAIN);
        commits("lab-spoilt-late", ON_TIME, PLAIN, DAY_LATE, BROKEN);
        commits("lab-tokyo", EARLY, BROKEN, "2026-03-03T13:00+09:00", PLAIN);
        commits("lab-owls", EARLY, BROKEN, ON_TIME, PLAIN);
        clone("lab-honolulu").commit("2026-03-02T20:00-10:00", PLAIN);
        clone("lab-empty");

        Repo shallow = clone("lab-shallow");
        shallow.write("shallow", shallow.commit(DAY_LATE, PLAIN).name() + "\n");
        Repo uncommitted = clone("lab-uncommitted");
        uncommitted.commit(ON_TIME, BROKEN);
        PLAIN.writeTo(uncommitted.folder());
        Repo merged = clone("lab-merged-late");
        ObjectId start = merged.commit(EARLY, BROKEN);
        ObjectId side = merged.commit("side", ON_TIME, "Solve it", PLAIN, List.of(start));
        merged.commit("main", DAY_LATE, "Merge branch 'side'", PLAIN, List.of(start, side));
    }

    private void commits(String name, String firstTime, Tree first, String secondTime, Tree second) throws IOException {
        Repo repo = clone(name);
        repo.commit(firstTime, first);
        repo.commit(secondTime, second);
    }
}
