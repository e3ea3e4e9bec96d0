package sudokulab.grader.report;

import java.util.List;
import sudokulab.grader.assignment.Section;
import sudokulab.grader.result.CaseRun;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Verdict;
import sudokulab.grader.text.Words;

/** What a student can do about a section's lost points. Of a hidden case it reads only the verdict. */
record NextStep(Evidence evidence, List<Example> examples) implements Section.Visitor<String> {
    static String of(Section section, Evidence evidence, List<Example> examples) {
        return section.accept(new NextStep(evidence, examples));
    }

    @Override
    public String format(Section.Format format) {
        return evidence.casesOf(format.needsOneCorrectIn()).stream().anyMatch(CaseRun::passed)
                ? ""
                : "Get one " + format.needsOneCorrectIn() + " puzzle right first.";
    }

    @Override
    public String essay(Section.Essay essay) {
        return evidence.essay().markable() && essay.fits(evidence.essay().words())
                        || !evidence.essay().document().isEmpty()
                ? ""
                : "Hand in essay.txt as plain text, with " + essay.minWords() + " to " + essay.maxWords() + " words.";
    }

    @Override
    public String tasks(Section.Tasks section) {
        return "Fill in the starter's methods, and keep their names and parameters. \"check\" tests each task.";
    }

    @Override
    public String manual(Section.Manual section) {
        return "";
    }

    @Override
    public String solutionFiles(Section.SolutionFiles section) {
        List<String> files = evidence.solutionFiles().stream()
                .filter(file -> file.judgement().verdict() != Verdict.CORRECT)
                .map(file -> file.puzzle() + "Solution.txt")
                .toList();
        return "Run your finished program on each public puzzle, and hand in what it writes. Still needed: "
                + Words.list(files, 10) + ".";
    }

    @Override
    public String puzzles(Section.Puzzles section) {
        List<Verdict> verdicts = evidence.casesOf(section.id()).stream()
                .filter(Example::failed)
                .map(CaseRun::verdict)
                .distinct()
                .toList();
        if (verdicts.isEmpty()) {
            return section.extraCredit()
                    ? ""
                    : section.needs()
                            .map(gate -> "Get " + gate + " right first.")
                            .orElse("Mend what kept your program from running, then run the self-check.");
        }
        if (section.extraCredit() && verdicts.equals(List.of(Verdict.TIMEOUT))) {
            return "A board of this size needs more inference than plain backtracking does. The handout's"
                    + " extra-credit tasks show how.";
        }
        if (examples.stream().anyMatch(example -> !example.hint().isEmpty())) {
            return "";
        }
        String advice = String.join(" ", verdicts.stream().map(NextStep::advice).toList());
        return examples.isEmpty() ? "No public puzzle was seen to fail in the same way. " + advice : advice;
    }

    private static String advice(Verdict verdict) {
        return switch (verdict) {
            case WRONG -> "Try more puzzles of this kind, and check each answer against the rules and the clues.";
            case NO_OUTPUT -> "See that every way out of your program writes XSolution.txt, also with no solution.";
            case CRASH -> "Try more puzzles of this kind, and read the first line of the stack trace that is yours.";
            case TIMEOUT -> "Look for a loop that cannot end, and give up a guess as soon as it breaks a rule.";
            case MEMORY -> "Undo a guess in place, and keep no copy of every board that you tried.";
            case OUTPUT_LIMIT -> "Take the printing out of your search.";
            case CORRECT, SKIPPED, GRADER_ERROR -> "";
        };
    }
}
