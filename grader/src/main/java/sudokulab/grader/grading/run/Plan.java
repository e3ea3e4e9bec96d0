package sudokulab.grader.grading.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Expected;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Digest;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;

/**
 * What every submission is examined on.
 *
 * @param graded the cases that earn points: hidden ones for a class, public ones for a student's own check
 * @param strict whether the leniency is off
 */
public record Plan(Rubric rubric, TestData graded, TestData publicData, boolean strict) {
    /**
     * Changes with anything here that could change a verdict, and so not with points. Evidence is stored under it, so it
     * must stay the same in every release.
     */
    public String fingerprint() {
        Rubric.Limits limits = rubric.limits();
        List<Object> parts = new ArrayList<>(List.of(
                rubric.starterPackage(),
                strict,
                fingerprint(graded),
                fingerprint(publicData),
                rubric.essay().isPresent(),
                limits.stackMegabytes(),
                limits.tasks(),
                limits.fileMegabytes(),
                limits.outputMegabytes(),
                limits.timeoutsInARow(),
                rubric.solutionFiles()
                        .map(files -> String.join(" ", files.of()))
                        .orElse("")));
        for (Section.Puzzles section : rubric.puzzleSections()) {
            parts.addAll(List.of(
                    section.id(),
                    section.seconds(),
                    section.heapMegabytes(),
                    section.extraCredit(),
                    section.allOrNothing(),
                    section.needs()
                            .map(gate -> gate.section() + " " + gate.share())
                            .orElse(""),
                    section.needsTasks().toString()));
        }
        rubric.taskSections()
                .forEach(section -> parts.add(new TreeSet<>(section.taskPoints().keySet()).toString()));
        for (Language language : List.of(Language.JAVA, Language.PYTHON, Language.MATLAB)) {
            parts.addAll(List.of(
                    rubric.languages().allows(language), rubric.languages().timeFactor(language)));
        }
        return Digest.of(parts.toArray());
    }

    /** Changes with a set's puzzles, names and answers, but not with where it is or how its files are laid out. */
    public static String fingerprint(TestData data) {
        return Digest.of(data.withoutRuleChecks().cases().stream()
                .map(test -> "["
                        + String.join(
                                ", ", test.section(), test.name(), test.puzzle().toString(), answer(test)) + "]")
                .toArray());
    }

    private static String answer(TestCase test) {
        if (test.expected() instanceof Expected.Stuck stuck) {
            return "Stuck[board=" + stuck.board() + "]";
        }
        return test.expected() instanceof Expected.Solvable ? "Solvable[]" : "Unsolvable[]";
    }

    /** The same plan, with the time limits of a language. */
    public Plan forLanguage(Language language) {
        double factor = rubric.languages().timeFactor(language);
        List<Section> sections = rubric.sections().stream()
                .map(section -> section instanceof Section.Puzzles puzzles ? puzzles.slower(factor) : section)
                .toList();
        return new Plan(rubric.withSections(sections), graded, publicData, strict);
    }

    /** The same plan, without the extra credit. */
    public Plan required() {
        List<Section> sections = rubric.sections().stream()
                .filter(section -> !section.extraCredit())
                .toList();
        return new Plan(rubric.withSections(sections), graded, publicData, strict);
    }

    /** The runs of this plan's sections, of those in the evidence. */
    public Stream<CaseRun> runsIn(Evidence evidence) {
        return rubric.puzzleSections().stream().flatMap(section -> evidence.casesOf(section.id()).stream());
    }

    Section.Puzzles section(String id) {
        return rubric.puzzleSections().stream()
                .filter(section -> section.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** The case that a run was made on. */
    TestCase caseOf(CaseRun run) {
        return Stream.concat(graded.cases().stream(), publicData.cases().stream())
                .filter(test -> test.section().equals(run.section())
                        && test.name().equals(run.name())
                        && test.hidden() == run.hidden())
                .findFirst()
                .orElseThrow();
    }

    /** Does the section ask for elimination alone? An older rubric does not say, but its stuck boards show it. */
    public boolean asksForElimination(Section.Puzzles section) {
        return section.answer()
                .map(Section.Answer.ELIMINATION::equals)
                .orElseGet(() -> graded.cases().stream().anyMatch(test -> test.expected() instanceof Expected.Stuck));
    }

    /**
     * The public puzzle on which to find out how a program is run: an easy one, but not one with so few blanks that
     * any program gets it right, nor with so few clues that any board looks like an answer to it.
     */
    Optional<TestCase> probe(Section.Puzzles section) {
        int cells = section.size() * section.size();
        return publicData.withoutRuleChecks().of(section.id()).stream()
                .filter(test -> test.expected() instanceof Expected.Solvable)
                .min(Comparator.comparing((TestCase test) -> test.puzzle().blanks() < cells / 8)
                        .thenComparing(test -> test.puzzle().blanks()));
    }
}
