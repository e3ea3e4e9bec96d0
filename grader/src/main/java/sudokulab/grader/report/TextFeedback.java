package sudokulab.grader.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import sudokulab.formats.text.Printable;
import sudokulab.grader.model.LineComment;
import sudokulab.grader.model.ScoreLine;
import sudokulab.grader.model.WatchedSearch;
import sudokulab.grader.report.StudentView.Remark;

/** A student's feedback as plain text, for a file or a terminal. */
public final class TextFeedback {
    private static final int WIDTH = 79;

    private final StringBuilder text = new StringBuilder();

    private TextFeedback() {}

    /** The score, then the next step, and each lost point with its reason. */
    public static String render(StudentView view) {
        TextFeedback feedback = new TextFeedback();
        feedback.write(view);
        return Printable.lines(feedback.text.toString());
    }

    /** Only the parts on the program's own search. */
    public static String render(WatchedSearch search) {
        TextFeedback feedback = new TextFeedback();
        SearchView view = SearchView.of(search);
        view.step().ifPresent(step -> feedback.wrongStep(step, ""));
        feedback.counts(view);
        return Printable.lines(feedback.text.toString());
    }

    private void write(StudentView view) {
        wrap("", "Score: " + view.score());
        view.standing().forEach(line -> wrap("", line));
        wrap("", Printable.line(view.name(), 200) + " - " + view.assignment());
        text.append('\n');
        view.next().ifPresent(step -> {
            wrap("", "Next: " + step.action());
            wrap("      ", "See \"" + step.heading() + "\", below.");
            text.append('\n');
        });
        overview(view.lines());
        remarks(NextStep.FINDINGS, view.findings());
        if (!view.compilerOutput().isEmpty()) {
            heading(NextStep.COMPILER);
            text.append(view.compilerOutput().indent(2));
        }
        tasks(view.tasks());
        view.search().flatMap(SearchView::step).ifPresent(step -> wrongStep(step, step.advice()));
        view.losses().forEach(this::explain);
        if (!view.essayComment().isEmpty()) {
            heading("The instructor's comment");
            view.essayComment().lines().forEach(line -> wrap("  ", line));
        }
        codeRemarks(view.codeRemarks());
        view.search().ifPresent(this::counts);
        remarks("Repairs and notes", view.remarks());
        view.extraToGain().forEach(this::explain);
        if (!view.pseudonym().isEmpty()) {
            heading("The leaderboard");
            wrap("  ", view.leaderboardLine());
        }
    }

    private void overview(List<ScoreLine> lines) {
        int width = lines.stream()
                .flatMap(line -> Stream.concat(
                        Stream.of(line.id()), line.criteria().stream().map(award -> "  " + award.criterion())))
                .mapToInt(String::length)
                .max()
                .orElse(1);
        for (ScoreLine line : lines) {
            // A person's reason stands above in full.
            overviewRow(
                    width,
                    line.id(),
                    LineText.points(line),
                    line.marked() && !line.kind().isSection() && line.points() != 0
                            ? "see above"
                            : LineText.state(line));
            line.criteria()
                    .forEach(award -> overviewRow(
                            width, "  " + award.criterion(), "(" + LineText.points(award) + ")", award.level()));
        }
    }

    private void overviewRow(int width, String title, String points, String state) {
        if (!state.isEmpty() && width + state.length() + 18 > WIDTH) {
            overviewRow(width, title, points, "");
            wrap("      ", state);
            return;
        }
        text.append(String.format(Locale.ROOT, "  %-" + width + "s %12s   %s", title, points, state)
                        .stripTrailing())
                .append('\n');
    }

    private void tasks(TaskView tasks) {
        if (!tasks.lines().isEmpty()) {
            heading("Tasks");
        }
        int width = tasks.lines().stream()
                .mapToInt(line -> line.title().length())
                .max()
                .orElse(1);
        tasks.lines()
                .forEach(line -> text.append(String.format(
                        Locale.ROOT,
                        "  Task %-2d  %-" + width + "s  %s\n",
                        line.number(),
                        line.title(),
                        line.state())));
        if (!tasks.solvers().isEmpty()) {
            wrap("  ", tasks.solvers());
        }
        // A terminal cannot fold the later failures away, as a page does, and they would bury the first.
        tasks.failures().stream().findFirst().ifPresent(this::failure);
    }

    private void failure(TaskView.Failure failure) {
        heading(failure.heading());
        for (TaskView.Block block : failure.blocks()) {
            if (!block.drawn()) {
                wrap("  ", block.text());
            } else if (block.board().isEmpty()) {
                text.append(block.text().indent(4));
            } else {
                board(block.board(), "in question");
            }
        }
    }

    private void wrongStep(SearchView.Step step, String advice) {
        heading(SearchView.STEP_HEADING);
        wrap("  ", step.sentence());
        step.line().ifPresent(this::quote);
        if (!step.neverRan().isEmpty()) {
            wrap("  ", "This code did not run once:");
            step.neverRan().forEach(this::quote);
        }
        wrap("  ", "The board at that moment, on " + step.puzzle() + ":");
        board(step.board(), "in question");
        hint("  ", advice);
    }

    private void quote(WatchedSearch.Line line) {
        text.append("    " + SearchView.place(line) + (line.text().isEmpty() ? "" : ":  " + line.text()) + "\n");
    }

    private void counts(SearchView search) {
        heading(SearchView.COUNTS_HEADING);
        wrap("  ", String.join(" ", search.counts()));
    }

    private void board(Board board, String marks) {
        text.append('\n').append(board.text().indent(4));
        text.append(board.hasMarks() ? "    Cells " + marks + " stand in [ ].\n\n" : "\n");
    }

    private void codeRemarks(List<LineComment> remarks) {
        if (!remarks.isEmpty()) {
            heading("Comments on your code");
        }
        for (LineComment remark : remarks) {
            wrap("  ", StudentView.place(remark) + ":");
            text.append(remark.quote().isEmpty() ? "" : "    > " + remark.quote() + "\n");
            wrap("    ", remark.text());
        }
    }

    private void explain(SectionFeedback part) {
        heading(part.heading());
        wrap("  ", part.summary());
        part.remarks().forEach(this::remark);
        for (Example example : part.examples()) {
            text.append('\n');
            wrap("  ", example.title());
            example.reason().lines().forEach(line -> wrap("  ", line));
            if (!example.board().isEmpty()) {
                board(example.board(), "at fault");
            }
            if (!example.errors().isEmpty()) {
                wrap("  ", "Its error output:");
                text.append(example.errors().indent(4));
            }
            hint("  ", example.hint());
        }
        hint("  ", part.hint());
    }

    private void remarks(String title, List<Remark> remarks) {
        if (!remarks.isEmpty()) {
            heading(title);
            remarks.forEach(this::remark);
        }
    }

    private void remark(Remark remark) {
        int start = text.length();
        remark.message().lines().forEach(line -> wrap("    ", line));
        if (text.length() > start + 4) {
            text.setCharAt(start + 2, '*');
        }
        hint("    ", remark.advice());
    }

    private void hint(String indent, String advice) {
        if (!advice.isEmpty()) {
            wrap(indent, "Hint: " + advice);
        }
    }

    private void heading(String title) {
        text.append("\n" + title + "\n" + "-".repeat(title.length()) + "\n");
    }

    private void wrap(String indent, String sentence) {
        StringBuilder line = new StringBuilder(indent);
        for (String word : sentence.strip().split("\\s+")) {
            if (line.length() > indent.length() && line.length() + word.length() > WIDTH) {
                text.append(line.toString().stripTrailing()).append('\n');
                line = new StringBuilder(indent);
            }
            line.append(word).append(' ');
        }
        text.append(line.toString().stripTrailing()).append('\n');
    }
}
