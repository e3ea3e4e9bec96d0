package sudokulab.formats.assignment;

import java.util.List;
import java.util.Optional;

/**
 * What an assignment's points are given for.
 *
 * @param starterPackage the starter's package for this assignment, whose {@code Main} is tried first
 * @param strict whether the file contract must be kept to the letter
 * @param nearMiss the share, from 0 to 1, of the points that one edit would gain which is given without a person's word
 */
public record Rubric(
        String id,
        String title,
        String starterPackage,
        boolean strict,
        Limits limits,
        List<Section> sections,
        double nearMiss,
        Optional<Deadline> deadline,
        Languages languages) {
    /**
     * What holds for every run. Time and heap belong to the section.
     *
     * @param tasks threads and processes together
     * @param timeoutsInARow after this many, a program that has passed no case of a section is not given the rest
     */
    public record Limits(int stackMegabytes, int tasks, int fileMegabytes, int outputMegabytes, int timeoutsInARow) {}

    /** The sections that run the program, in order. The first is the base: it has no gate and is no extra credit. */
    public List<Section.Puzzles> puzzleSections() {
        return all(Section.Puzzles.class);
    }

    public Optional<Section.Essay> essay() {
        return all(Section.Essay.class).stream().findFirst();
    }

    public Optional<Section.Format> format() {
        return all(Section.Format.class).stream().findFirst();
    }

    public Optional<Section.SolutionFiles> solutionFiles() {
        return all(Section.SolutionFiles.class).stream().findFirst();
    }

    /** A copy with other sections. */
    public Rubric withSections(List<Section> others) {
        return new Rubric(id, title, starterPackage, strict, limits, others, nearMiss, deadline, languages);
    }

    /** Is this the easy lab, or a course that was made from it? */
    public boolean isEasyLab() {
        return starterPackage.equals("sudokulab.easylab");
    }

    /** A copy with another deadline. */
    public Rubric withDeadline(Deadline other) {
        return new Rubric(id, title, starterPackage, strict, limits, sections, nearMiss, Optional.of(other), languages);
    }

    public List<Section.Tasks> taskSections() {
        return all(Section.Tasks.class);
    }

    /** Do any points rest on the task tests? */
    public boolean countsTasks() {
        return !taskSections().isEmpty()
                || puzzleSections().stream().anyMatch(tier -> !tier.needsTasks().isEmpty());
    }

    /** The essay and the manual sections, in order. */
    public List<Section.Marked> markedSections() {
        return all(Section.Marked.class);
    }

    /** The points of the sections that a score in the overrides replaces: all but the marked ones and the extra credit. */
    public double programPoints() {
        return total() - markedSections().stream().mapToDouble(Section::points).sum();
    }

    /** Full marks, without extra credit. */
    public double total() {
        return sections.stream()
                .filter(section -> !section.extraCredit())
                .mapToDouble(Section::points)
                .sum();
    }

    private <T extends Section> List<T> all(Class<T> kind) {
        return sections.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
