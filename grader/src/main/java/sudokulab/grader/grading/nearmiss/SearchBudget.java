package sudokulab.grader.grading.nearmiss;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import sudokulab.formats.text.Printable;
import sudokulab.grader.execution.Crash;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Start;
import sudokulab.grader.execution.Use;
import sudokulab.grader.execution.child.CompileServer;
import sudokulab.grader.execution.child.EditRunner;
import sudokulab.grader.execution.child.edit.Editor;
import sudokulab.grader.execution.compile.Compilers;
import sudokulab.grader.execution.compile.TooMuchToCompile;
import sudokulab.grader.execution.sandbox.Facts;
import sudokulab.grader.execution.sandbox.Job;
import sudokulab.grader.execution.sandbox.Limits;
import sudokulab.grader.execution.sandbox.Sandbox;
import sudokulab.grader.execution.sandbox.WorkerReply;
import sudokulab.grader.grading.run.Scheduler;

/** The CPU time of one search: that of all its processes together. */
final class SearchBudget {
    /** Of the 20 s that are promised, the rest is for the grader's own JVM and its warm compiler. */
    private static final long MILLIS = 17_000;

    /** Less than this would not start a JVM. */
    private static final long LEAST_MILLIS = 200;

    /** The time is up. */
    static final class Spent extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private final Scheduler scheduler;
    private long left;

    SearchBudget(Scheduler scheduler) {
        this.scheduler = scheduler;
        this.left = Math.round(MILLIS * scheduler.speedFactor());
    }

    Scheduler scheduler() {
        return scheduler;
    }

    long millisLeft() throws Spent {
        if (left < LEAST_MILLIS) {
            throw new Spent();
        }
        return left;
    }

    /** These limits, with no more time than is left. */
    Limits within(Limits limits) throws Spent {
        return limits.withCpuMillis(Math.min(limits.cpuMillis(), millisLeft()));
    }

    /** Makes tries of edits. */
    WorkerReply<EditRunner.Answer> run(Sandbox sandbox, Job job, EditRunner.Request request)
            throws IOException, InterruptedException {
        WorkerReply<EditRunner.Answer> reply =
                scheduler.inTurn(false, () -> sandbox.ask(job, request, EditRunner.Answer.class));
        charge(reply.facts());
        return reply;
    }

    /** Has a compiler list the edits. */
    Editor.Answer edit(Compilers compilers, CompileServer.Request request) throws IOException, InterruptedException {
        Compilers.Budget lent = compilers.within(Duration.ofMillis(millisLeft()));
        try {
            Editor.Answer answer = lent.ask(request, Editor.Answer.class);
            left = lent.left().toMillis();
            if (!answer.failure().isEmpty()) {
                throw new IOException("the edits could not be listed: " + Printable.lines(answer.failure()));
            }
            return answer;
        } catch (TooMuchToCompile limit) {
            throw new Spent();
        }
    }

    /** A program whose runs are paid from this budget. */
    Executable paying(Executable program) {
        return new Paid(program, this);
    }

    private Facts charge(Facts facts) throws Spent {
        left -= facts.cpuMillis();
        if (facts.ending() == Facts.Ending.CPU_LIMIT || facts.ending() == Facts.Ending.ELAPSED_LIMIT) {
            millisLeft();
        }
        return facts;
    }

    private record Paid(Executable program, SearchBudget budget) implements Executable {
        /** Each run may spend all that is left. */
        @Override
        public boolean mayRunSideBySide() {
            return false;
        }

        @Override
        public String name() {
            return program.name();
        }

        @Override
        public String origin() {
            return program.origin();
        }

        @Override
        public Exit run(Start start, Predicate<Facts> done) throws IOException, InterruptedException {
            Limits limits = budget.within(start.limits());
            Exit exit = program.run(
                    new Start(
                            start.folder(),
                            start.arguments(),
                            start.stdin(),
                            limits,
                            start.hookedPuzzle(),
                            start.endAtPrompt()),
                    done);
            budget.charge(exit.facts());
            return exit;
        }

        @Override
        public Optional<Executable> forShortRuns() {
            return program.forShortRuns().map(budget::paying);
        }

        @Override
        public Optional<Crash> crash(String stderr) {
            return program.crash(stderr);
        }

        @Override
        public boolean uses(Use use) {
            return program.uses(use);
        }
    }
}
