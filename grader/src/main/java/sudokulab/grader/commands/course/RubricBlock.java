package sudokulab.grader.commands.course;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.formats.assignment.Criterion;
import sudokulab.formats.assignment.Deadline;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.text.Words;
import sudokulab.kit.SolutionFile;

/**
 * The part of a handout that states the points and limits. It is made from the rubric, so it cannot drift.
 *
 * @param handout the language of the starter that the text goes with
 */
record RubricBlock(Rubric rubric, TestData publicData, Language handout) implements Section.Visitor<String> {
    private static final String START = "<!-- rubric -->";
    private static final String END = "<!-- /rubric -->";
    private static final Pattern BLOCK = Pattern.compile(START + ".*?" + END, Pattern.DOTALL);

    /** The handout with its block filled in; one that has no block gets it at the end. */
    String fill(String text) {
        String block = START + "\n" + points() + "\n" + (handout == Language.JAVA ? limits() : scriptLimits())
                + criteria() + END;
        Matcher old = BLOCK.matcher(text);
        return old.find()
                ? old.replaceAll(Matcher.quoteReplacement(block))
                : text.stripTrailing() + "\n\n## Points and limits\n\n" + block + "\n";
    }

    private String points() {
        StringBuilder text = new StringBuilder("| Section | Points | How they are earned |\n|---|---:|---|\n");
        for (Section section : rubric.sections()) {
            String points = (section.extraCredit() ? "+" : "") + Words.number(section.points());
            text.append("| `" + section.id() + "` | " + points + " | " + section.accept(this) + " |\n");
        }
        text.append("\nFull marks are " + Words.number(rubric.total()) + " points.");
        if (rubric.sections().stream().anyMatch(Section::extraCredit)) {
            text.append(" Points with a + are extra credit, and come on top.");
        }
        text.append(" `name.txt` earns no points, but hand it in.\n");
        // Whoever posts the MATLAB handout means to accept MATLAB, so it must not tell students to write Java.
        boolean ownOnly = handout != Language.JAVA && !rubric.languages().allows(handout);
        text.append("\nWrite your program in "
                + (ownOnly ? handout.title() : rubric.languages().titles())
                + ". One in another language earns nothing unless the instructor accepts it.\n");
        rubric.deadline().ifPresent(deadline -> text.append(due(deadline)));
        if (rubric.strict()) {
            text.append("\n**This course grades strictly: no slip is forgiven.** An answer counts only in the right"
                    + " file, in the right form.\n");
        }
        return text.toString();
    }

    @Override
    public String puzzles(Section.Puzzles section) {
        String rule = section.allOrNothing()
                ? "All or nothing: every hidden puzzle must be answered correctly."
                : "An equal share for each hidden puzzle that is answered correctly.";
        return rule
                + section.needs()
                        .map(gate -> " It is run only if you get " + gate + " right.")
                        .orElse("")
                + (section.needsTasks().isEmpty() ? "" : " It also needs " + section.tasksNeeded() + " to pass.");
    }

    @Override
    public String tasks(Section.Tasks section) {
        List<String> shares = section.taskPoints().entrySet().stream()
                .map(task -> Words.number(task.getValue()) + " for task " + task.getKey())
                .toList();
        return (shares.isEmpty() ? "An equal share for each task" : Words.list(shares, shares.size()))
                + ". A task earns its points if it passes its tests, and hidden ones like them. **Keep the starter's"
                + " classes and methods**, or the tests cannot call them. The tests use the given files as they were given.";
    }

    @Override
    public String format(Section.Format section) {
        return (handout == Language.JAVA
                        ? "Each kind of slip costs "
                        : "Each way in which your program departs from the input and output described above costs ")
                + Words.number(section.slipCost()) + ", once. It needs one correct puzzle in "
                + section.needsOneCorrectIn() + ".";
    }

    @Override
    public String essay(Section.Essay section) {
        return "`essay.txt`, with " + section.minWords() + " to " + section.maxWords() + " words. "
                + (section.automatic()
                        ? "It earns all the points if it has that length, and none otherwise."
                        : "A person marks it. If it is missing or empty, it earns nothing.");
    }

    @Override
    public String manual(Section.Manual section) {
        return "A person marks it.";
    }

    @Override
    public String solutionFiles(Section.SolutionFiles section) {
        List<String> files = publicData.handedIn(rubric).stream()
                .map(test -> "`" + test.name() + SolutionFile.ENDING + "`")
                .toList();
        return "An equal share for each valid file that you hand in: " + Words.list(files, files.size()) + ".";
    }

    /** The question and the criteria of each section that a person marks. */
    private String criteria() {
        StringBuilder text = new StringBuilder();
        for (Section.Marked section : rubric.markedSections()) {
            List<Criterion> criteria = section.needsMarker() ? section.criteria() : List.of();
            if (!section.question().isEmpty() || !criteria.isEmpty()) {
                text.append(
                        ("\n**How `" + section.id() + "` is marked.** " + section.question()).stripTrailing() + "\n");
            }
            text.append(
                    criteria.isEmpty() ? "" : "\n| Criterion | Level | Points | What it means |\n|---|---|---:|---|\n");
            for (Criterion criterion : criteria) {
                String name = cell(criterion.name());
                for (Criterion.Level level : criterion.levels()) {
                    text.append("| " + name + " | " + cell(level.name()) + " | " + Words.number(level.points()) + " | "
                            + cell(level.description()) + " |\n");
                    name = "";
                }
            }
        }
        return text.toString();
    }

    private String due(Deadline deadline) {
        String due = "\n**Due " + deadline.show(deadline.dueFor("")) + ".**";
        if (deadline.percentPerDay() == 0) {
            return due + "\n";
        }
        return due
                + (deadline.graceMinutes() > 0
                        ? " There is a grace of " + Words.count(deadline.graceMinutes(), "minute") + "."
                        : "")
                + " After that, each day that has started costs " + Words.number(deadline.percentPerDay())
                + "% of the points that you earned"
                + (rubric.sections().stream().anyMatch(Section::extraCredit) ? ", not counting extra credit" : "")
                + ".\n";
    }

    private static String cell(String text) {
        return text.replace("|", "\\|").replace('\n', ' ');
    }

    /** The limits of each section, as a program in the handout's language has them. */
    private String table(String memory) {
        StringBuilder text = new StringBuilder("| Section | Board | Public puzzles | CPU time for a puzzle | " + memory
                + " |\n|---|---|---:|---:|---:|\n");
        for (Section.Puzzles section : rubric.puzzleSections()) {
            double seconds = section.seconds() * rubric.languages().timeFactor(handout);
            text.append("| `" + section.id() + "` | " + section.size() + "x" + section.size() + " | "
                    + publicData.of(section.id()).size() + " | " + Words.number(seconds) + " s | "
                    + section.heapMegabytes() + " MB |\n");
        }
        return text.toString();
    }

    private String scriptLimits() {
        return table("Memory") + "\nThe time is lengthened on a slow machine. A program that waits for twice that time"
                + " is stopped.\nIt is run by GNU Octave, with no toolbox, and may not use the network or files outside"
                + " its folder.\n" + afterTimeouts();
    }

    private String afterTimeouts() {
        return "After " + Words.count(rubric.limits().timeoutsInARow(), "run")
                + " in a row past the limit on time or output, with no puzzle of the section right so far, the rest of"
                + " that section is not run.\n";
    }

    private String limits() {
        StringBuilder text = new StringBuilder(table("Heap"));
        Rubric.Limits limits = rubric.limits();
        for (Language language : rubric.languages().allowed()) {
            if (language != Language.JAVA) {
                text.append("\nA program in " + language.title() + " gets "
                        + Words.number(rubric.languages().timeFactor(language)) + " times these times. It is run by "
                        + (language == Language.PYTHON
                                ? "Python 3, with the standard library only.\n"
                                : "GNU Octave, with no toolbox.\n"));
            }
        }
        return text + "\nThe time includes starting " + (rubric.languages().allowsScripts() ? "the program" : "Java")
                + ", and is lengthened on a slow machine. A program that sleeps or"
                + " waits for twice that time is stopped.\nEach run may use " + limits.stackMegabytes()
                + " MB of stack, " + limits.tasks() + " threads, " + limits.fileMegabytes() + " MB of files and "
                + limits.outputMegabytes() + " MB of printed text.\nIt may not use the network, other programs, or"
                + " files outside its folder.\n" + afterTimeouts();
    }
}
