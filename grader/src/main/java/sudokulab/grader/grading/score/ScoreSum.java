package sudokulab.grader.grading.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Mark;
import sudokulab.grader.model.Result.SectionScore;
import sudokulab.grader.model.Ruling;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.ScoreLine.Kind;

/** Builds the one list of lines that add up to a score. Whatever changes a score adds a line here. */
record ScoreSum(Rubric rubric, Mark mark, Ruling ruling, Optional<Lateness> lateness) {
    /** The sections in the rubric's order, then what was added to them or put in their place. */
    List<ScoreLine> lines(List<SectionScore> sections, double nearMissGain) {
        List<ScoreLine> lines = new ArrayList<>();
        for (int index = 0; index < sections.size(); index++) {
            lines.add(line(rubric.sections().get(index), sections.get(index)));
        }
        double share = mark.nearMiss().orElse(rubric.nearMiss());
        if (ruling.score().isPresent()) {
            double score = ruling.score().getAsDouble();
            lines.add(extra(Kind.OVERRIDE, "program score", score, rubric.programPoints(), true, ruling.reason()));
        } else if (nearMissGain > 0 && (share > 0 || mark.nearMiss().isPresent())) {
            String reason = Words.number(share * 100) + "% of the " + Words.number(nearMissGain)
                    + " points that one small edit would have gained."
                    + (mark.nearMissReason().isEmpty() ? "" : " " + mark.nearMissReason());
            boolean marked = mark.nearMiss().isPresent();
            lines.add(extra(Kind.NEAR_MISS, "near miss", share * nearMissGain, 0, marked, reason));
        }
        double earned = required(lines, ScoreLine::points);
        lateness.filter(late -> late.percent() > 0)
                .ifPresent(late -> lines.add(
                        extra(Kind.LATE, "late penalty", -late.penalty(earned), 0, false, late.reason(earned))));
        Mark.Adjustment adjustment = mark.adjustment();
        if (adjustment.points() != 0) {
            lines.add(extra(Kind.ADJUSTMENT, "adjustment", adjustment.points(), 0, true, adjustment.reason()));
        }
        double score = required(lines, ScoreLine::points);
        if (score < 0) {
            lines.add(extra(Kind.FLOOR, "raised to 0", -score, 0, false, "A score is never below 0."));
        }
        return List.copyOf(lines);
    }

    /** A sum over the lines that are not extra credit. */
    static double required(List<ScoreLine> lines, ToDoubleFunction<ScoreLine> term) {
        return sum(lines, line -> line.kind() != Kind.EXTRA_CREDIT, term);
    }

    static double sum(List<ScoreLine> lines, Predicate<ScoreLine> which, ToDoubleFunction<ScoreLine> term) {
        return SectionScorer.round(
                lines.stream().filter(which).mapToDouble(term).sum());
    }

    private ScoreLine line(Section section, SectionScore score) {
        if (section instanceof Section.Marked marked) {
            Optional<GivenMark> given = GivenMark.of(marked, mark);
            return new ScoreLine(
                    section instanceof Section.Essay ? Kind.ESSAY : Kind.MANUAL,
                    score.id(),
                    score.earned(),
                    score.possible(),
                    score.pending(),
                    given.isPresent(),
                    score.summary(),
                    given.map(GivenMark::awards).orElse(List.of()));
        }
        return ruling.score().isPresent() && !section.extraCredit()
                ? new ScoreLine(Kind.REPLACED, score.id(), 0, score.possible(), 0, false, score.summary(), List.of())
                : ScoreLine.of(score);
    }

    private static ScoreLine extra(
            Kind kind, String id, double points, double possible, boolean marked, String reason) {
        return new ScoreLine(kind, id, SectionScorer.round(points), possible, 0, marked, reason, List.of());
    }
}
