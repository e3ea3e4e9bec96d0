package sudokulab.benchmark.grading;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** The measures on a class with the usual mix of solvers, and the bundled rubric. */
record UsualClass(Workbench bench) {
    static final int SIZE = 120;

    /** The shell loop needs nearly two minutes for a plain backtracker, so it gets only the start of the class. */
    private static final int LOOP_SIZE = 4;

    private static final int REPEAT_SIZE = 7;

    void againstFirstRelease() throws IOException, InterruptedException {
        Path submissions = bench.classes().realistic(bench.work().resolve("class"), SIZE);
        Path out = bench.work().resolve("class-out");
        Path firstOut = bench.work().resolve("class-out-4feff89");
        Workbench.Timing ours = bench.grade(submissions, out);
        double again = bench.grade(submissions, out).seconds();
        double first = bench.grader(bench.firstRelease(), "grade", submissions, "--out", firstOut, "--hidden", hidden())
                .seconds();
        double required = ours.at("Done with the required sections");
        double whole = ours.at("Done with the extra credit");
        Map<String, List<Object>> before = Workbench.outcomes(firstOut);
        List<String> changed = Workbench.outcomes(out).entrySet().stream()
                .filter(now -> !now.getValue().equals(before.get(now.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        Workbench.report(
                required <= first / 4,
                "report with all required grades of %d: %.0f s = %.3f of 4feff89's %.0f s; target 0.25",
                SIZE,
                required,
                required / first,
                first);
        Workbench.report(
                whole <= first / 1.5,
                "whole class: %.0f s = %.2fx as fast as 4feff89; target 1.5x. Then %.0f s for tasks and near misses",
                whole,
                first / whole,
                ours.seconds() - whole);
        Workbench.report(changed.isEmpty(), "other scores or verdicts than 4feff89's: %s; target none", changed);
        Workbench.report(
                again < 0.03 * ours.seconds(),
                "unchanged regrade: %.1f s = %.1f%% of the first run; target 3%%",
                again,
                100 * again / ours.seconds());
    }

    void againstShellLoop() throws IOException, InterruptedException {
        Path work = bench.work();
        Path submissions = bench.classes().realistic(work.resolve("loop"), LOOP_SIZE);
        double ours = bench.grade(submissions, work.resolve("loop-out")).at("Done with the extra credit");
        Path script = Files.writeString(work.resolve("loop.sh"), MadeUpClass.resource("loop.sh"));
        List<Object> command = new ArrayList<>(List.of("sh", script, submissions, hidden(), work.resolve("loop-work")));
        for (JsonNode section : bench.classes().rubric().get("sections")) {
            if (section.has("seconds")) {
                command.add(
                        section.get("id").asText() + ":" + section.get("seconds") + ":" + section.get("heapMegabytes"));
            }
        }
        double loop = bench.time(command, bench.checkout(), 0).seconds();
        Workbench.report(
                loop >= 8 * ours,
                "shell loop on the first %d: %.0f s against %.1f s = %.1fx; target 8x",
                LOOP_SIZE,
                loop,
                ours,
                loop / ours);
    }

    void repeat() throws IOException, InterruptedException {
        Path submissions = bench.classes().realistic(bench.work().resolve("repeat"), REPEAT_SIZE);
        Set<Map<String, List<Object>>> outcomes = new HashSet<>();
        AtomicBoolean busy = new AtomicBoolean(true);
        try {
            for (int round = 0; round < 11; round++) {
                for (int core = 0; core < Workbench.CORES && round == 1; core++) {
                    new Thread(() -> {
                                while (busy.get()) {
                                    Thread.onSpinWait();
                                }
                            })
                            .start();
                }
                Path out = bench.work().resolve("repeat-out-" + round);
                bench.grade(submissions, out);
                outcomes.add(Workbench.outcomes(out));
            }
        } finally {
            busy.set(false);
        }
        Workbench.report(
                outcomes.size() == 1,
                "gradings of %d, one alone and ten with every core busy: %d distinct set of scores and verdicts; target 1",
                REPEAT_SIZE,
                outcomes.size());
    }

    private Path hidden() {
        return bench.checkout().resolve("testdata/hidden/csse413");
    }
}
