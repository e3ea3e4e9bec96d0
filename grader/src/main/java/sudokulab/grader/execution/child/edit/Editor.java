package sudokulab.grader.execution.child.edit;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sudokulab.grader.execution.child.Compilation;
import sudokulab.grader.execution.child.CompileServer;
import sudokulab.grader.execution.child.Javac;

/** Lists the edits that are worth trying on one program, and compiles them all into it. */
public final class Editor {
    private static final List<String> OPTIONS =
            List.of("-g:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");

    /** Of a long program, the edits that cost least are kept. */
    private static final int MAX_EDITS = 6000;

    private static final int MAX_COMPILATIONS = 10;

    private final Javac javac;
    private final List<String> texts;
    private final List<Integer> editable;

    /**
     * The edits of a program, the cheapest first.
     *
     * @param classes the program that holds them all, by entry name; none if the edits are what makes it compile
     * @param failure the stack trace of the editor's own failure, or empty
     */
    public record Answer(List<Switched> edits, Map<String, byte[]> classes, String failure) {}

    /** An edit, as the {@code choice}th at site number {@code site}. */
    public record Switched(Mutant.Change change, int site, int choice) {
        /** The higher, the less likely it is to undo the student's own mistake. */
        public int cost() {
            return change.cost();
        }
    }

    private Editor(Javac javac, List<String> texts, List<Integer> editable) {
        this.javac = javac;
        this.texts = texts;
        this.editable = editable;
    }

    /** The request names each source by where it belongs, as in {@code sudoku/Board.java}. */
    public static Answer answer(CompileServer.Request request) {
        try (Javac javac = new Javac(request.names(), request.libraries(), OPTIONS)) {
            return new Editor(javac, request.texts(), request.editable()).edit();
        } catch (IOException | RuntimeException failure) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            return new Answer(List.of(), Map.of(), trace.toString());
        }
    }

    private Answer edit() throws IOException {
        Javac.Analysis original = javac.analyze(texts);
        if (original.errors().isEmpty()) {
            return weave(edits(original));
        }
        List<Mutant.Change> fixes =
                new CompileFixes(javac, texts, original.errors().get(0)).find();
        return new Answer(fixes.stream().map(fix -> new Switched(fix, 0, 0)).toList(), Map.of(), "");
    }

    private List<Mutant> edits(Javac.Analysis original) {
        List<Mutant> edits = new ArrayList<>();
        int number = 0;
        for (CompilationUnitTree unit : original.units()) {
            if (editable.contains(number)) {
                edits.addAll(edits(new Code(number, texts.get(number), unit, original.trees())));
            }
            number++;
        }
        Set<List<Object>> seen = new HashSet<>();
        return edits.stream()
                .sorted(Comparator.comparingInt(edit -> edit.change().cost()))
                .filter(edit -> seen.add(List.of(edit.site(), edit.alternative())))
                .limit(MAX_EDITS)
                .toList();
    }

    private static List<Mutant> edits(Code code) {
        Scope scope = new Scope(code);
        Insertions insertions = new Insertions(code, scope);
        for (TreePath path : code.paths()) {
            if (path.getParentPath() != null) {
                new OperatorEdits(code).addFor(path);
                new NameEdits(code, scope).addFor(path);
                new StatementEdits(code, scope).addFor(path);
                insertions.addFor(path);
            }
        }
        return code.edits();
    }

    /** javac decides which edits are legal: those that it objects to are left out, and the rest compiled again. */
    private Answer weave(List<Mutant> all) throws IOException {
        Set<Mutant> edits = new LinkedHashSet<>(all);
        for (int round = 0; round < MAX_COMPILATIONS; round++) {
            Weave weave = new Weave(texts, List.copyOf(edits));
            Compilation woven = javac.compile(weave.texts());
            if (woven.errors().isEmpty()) {
                return new Answer(
                        weave.switched(),
                        woven.classes().stream()
                                .collect(Collectors.toMap(Compilation.Output::entry, Compilation.Output::bytes)),
                        "");
            }
            woven.errors().forEach(problem -> weave.blame(problem).forEach(edits::remove));
        }
        throw new IOException("the edits did not compile in " + MAX_COMPILATIONS + " rounds");
    }
}
