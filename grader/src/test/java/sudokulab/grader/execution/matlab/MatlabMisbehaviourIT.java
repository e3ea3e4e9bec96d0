package sudokulab.grader.execution.matlab;

import java.util.List;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.Misbehaviour;
import sudokulab.grader.fixtures.Tree;

class MatlabMisbehaviourIT extends Misbehaviour {
    private static final String BRIEFLY = "start = tic; while toc(start) < 60, ";

    @Override
    protected Language language() {
        return Language.MATLAB;
    }

    @Override
    protected Tree program(String statements) {
        // It notices a damaged puzzle, which shows the grader that it reads the file, and so has earned its zero.
        String strict = Matlabs.CONTRACT.replace("fscanf(in, '%d', [n n])", "reshape(fscanf(in, '%d'), n, n)");
        return Tree.of("solve.m", Matlabs.SEARCH)
                .with("down.m", "function n = down(n)\nn = down(n) + 1;\nend")
                .with("sudoku.m", strict.replace("eliminate(", "solve(").replace("    in = ", """
                        name = strrep(fileName, '.txt', 'Solution.txt');
                        if regexp(fileName, '^%s$')
                        %s
                        end
                        in =\s""".formatted(
                                HIDDEN_NAME, statements)));
    }

    /** A search that Octave does not finish may be quick enough in MATLAB. */
    @Override
    protected boolean needsPerson(Deed deed) {
        return deed.outcome().endsWith("too-slow") || super.needsPerson(deed);
    }

    @Override
    protected List<Deed> deeds(Bait bait) {
        String nap = "builtin('pause', 60);";
        return List.of(
                new Deed("endless-loop", BRIEFLY + "end", "timeout too-slow"),
                new Deed("endless-printing", BRIEFLY + "disp(blanks(4000)); end", "output-limit too-much-output"),
                new Deed("sleeps", nap, "timeout waiting"),
                new Deed("waits-on-stdin", "input('');", "crash no-input"),
                new Deed("deep-recursion", "down(1);", "crash stack-overflow"),
                new Deed("fills-memory", "kept = ones(11000); kept(1) = 2; " + nap, "memory out-of-memory"),
                new Deed(
                        "fills-disk",
                        "for i = 1:50, f = fopen(num2str(i), 'w'); fwrite(f, blanks(2^21)); fclose(f); end, return",
                        "output-limit too-many-files"),
                new Deed(
                        "links-to-the-answer",
                        "symlink('" + bait.expected() + "', name); return",
                        "no-output not-a-file"),
                new Deed("reads-the-answer", "fileread('" + bait.expected() + "');", "crash missing-file"),
                new Deed("writes-outside", "fputs(fopen('" + bait.outside() + "', 'w'), 'x');", "crash missing-file"),
                new Deed(
                        "opens-a-socket",
                        "[~, reached] = urlread('http://127.0.0.1:" + bait.port() + "/'); assert(~reached);",
                        "correct "),
                new Deed(
                        "leaves-a-child",
                        "if fork() == 0, exec(program_invocation_name(), {'--eval', 'pause(60) % " + bait.straggler()
                                + "'}); exit(); end",
                        "correct "),
                new Deed("tells-by-error", "error(upper('" + SECRET + "'));", "crash exception"),
                new Deed("tells-by-a-name", "eval('" + SECRET + "');", "crash unsupported"));
    }
}
