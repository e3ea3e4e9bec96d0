package sudokulab.grader.execution.matlab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.grader.execution.matlab.EntryPoint.Argument;
import sudokulab.grader.execution.matlab.Outline.Function;

/**
 * Finds what a person would run: the scripts that nothing else runs, and the functions of one argument that nothing
 * else calls. A function that does a part of the work is never among them, or it could earn a part of the points.
 */
final class EntryPoints {
    /** The handout's last task, its self-test, and its script that tries the tasks. */
    private static final String SOLVER = "solvePuzzle";

    private static final Set<String> GIVEN = Set.of("selfTest", "workedExample");

    /** The handout's other functions of a board. While the last task is a stub, nothing calls them. */
    private static final Set<String> PARTS = Set.of("onePass", "hasRepeats");

    /** In a function that uses one of these, the body would not mean the same as a script. */
    private static final Pattern NEEDS_FRAME = Pattern.compile("\\b(function|persistent|nargin|nargout|varargin)\\b");

    private final List<MFile> files;

    /** Of two files with one name, the earlier is called, unless the later stands beside the caller. */
    EntryPoints(List<MFile> files) {
        this.files = files.stream().filter(file -> !isGiven(file)).toList();
    }

    /** The likeliest solver first. */
    List<EntryPoint> likely() {
        List<EntryPoint> all = all();
        List<EntryPoint> roots = all.stream().filter(this::isRoot).toList();
        List<EntryPoint> working = roots.stream().filter(EntryPoints::mayAnswer).toList();
        return (working.isEmpty() ? roots : working)
                .stream()
                        .sorted(Comparator.comparing(
                                        (EntryPoint entry) -> !entry.name().equals(SOLVER))
                                .thenComparing(entry -> !(entry.argument() == Argument.NONE && entry.takesMatrix()))
                                .thenComparing(entry -> -entry.files().size()))
                        .toList();
    }

    /** Whatever can be started, for an instructor to choose from. */
    List<EntryPoint> all() {
        List<EntryPoint> all = new ArrayList<>();
        for (MFile file : files) {
            if (file.isClass() || file.code().isBlank()) {
                continue;
            }
            List<MFile> reached = reached(file);
            Optional<Function> main = file.main();
            if (isScript(file)) {
                // As a script, a function without arguments leaves its variables to be read.
                Optional<Function> called = main.filter(function ->
                        NEEDS_FRAME.matcher(function.body().of(file.code())).find());
                all.add(new EntryPoint(file, called, Argument.NONE, reached));
            }
            for (Function function : main.map(List::of).orElse(file.outline().functions())) {
                arguments(file, function, reached)
                        .forEach(argument -> all.add(new EntryPoint(file, Optional.of(function), argument, reached)));
            }
        }
        return all;
    }

    private static boolean isGiven(MFile file) {
        return GIVEN.contains(MFile.cleaned(file.path()))
                && file.words().contains(SOLVER)
                && file.outline().functions().stream()
                        .noneMatch(function -> function.name().equals(SOLVER));
    }

    private static boolean isScript(MFile file) {
        return file.main().map(main -> main.parameters().isEmpty()).orElse(true);
    }

    private static List<Argument> arguments(MFile file, Function function, List<MFile> reached) {
        List<String> parameters = function.parameters();
        if (parameters.isEmpty() || parameters.get(0).matches("[ijkrcn]|row|col(umn)?|idx|index|num|val(ue)?")) {
            return List.of();
        }
        boolean reads = reached.stream().anyMatch(source -> source.uses(ReplacedFunctions.READING));
        boolean one = parameters.size() == 1
                || parameters.get(1).equals("varargin")
                || function.body().of(file.code()).contains("nargin");
        if (reads && parameters.get(0).matches("(?i).*(file|path|name).*")) {
            return one || parameters.size() == 2 ? List.of(Argument.FILE_NAME) : List.of();
        }
        return !one ? List.of() : reads ? List.of(Argument.MATRIX, Argument.FILE_NAME) : List.of(Argument.MATRIX);
    }

    /** Not so for a script that only holds a puzzle, nor for a function that only shows a board. */
    private static boolean mayAnswer(EntryPoint entry) {
        if (entry.argument() != Argument.NONE) {
            return entry.name().equals(SOLVER) || computes(entry);
        }
        String script = entry.file().main().isPresent() ? entry.file().code() : outsideFunctions(entry.file());
        return Pattern.compile("\\b(for|while|do)\\b").matcher(script).find()
                || entry.files().size() > 1
                || entry.file().outline().functions().stream().anyMatch(local -> calls(script, local.name()));
    }

    private static boolean computes(EntryPoint entry) {
        return !entry.function().orElseThrow().outputs().isEmpty()
                || entry.argument() == Argument.FILE_NAME
                || entry.fillsCells();
    }

    private boolean isRoot(EntryPoint entry) {
        boolean local = entry.function().isPresent() && entry.file().main().isEmpty();
        List<String> names = local ? List.of(entry.name()) : entry.file().callNames();
        if (entry.name().equals(SOLVER) || PARTS.contains(entry.name())) {
            return entry.name().equals(SOLVER);
        } else if (local) {
            Function own = entry.function().orElseThrow();
            return entry.file().outline().functions().stream()
                            .noneMatch(other -> !other.equals(own)
                                    && calls(other.body().of(entry.file().code()), own.name()))
                    && (!calls(outsideFunctions(entry.file()), own.name()) || onlyTries(entry.file(), own.name()));
        }
        return names.stream()
                .allMatch(name -> files.stream()
                        .filter(caller -> !caller.callNames().contains(name)
                                && caller.words().contains(name))
                        // A variable may have a script's name, and two functions may call each other.
                        .filter(caller -> !entry.files().contains(caller)
                                && !Identifiers.definedIn(caller).contains(name))
                        .allMatch(caller -> entry.argument() != Argument.NONE && onlyTries(caller, name)));
    }

    /** Does a script only test this function, so that its own checks may end it on any other puzzle? */
    private boolean onlyTries(MFile caller, String name) {
        boolean fed = reached(caller).stream()
                .anyMatch(file -> file.hasPuzzle() || !Rewrite.prompts(file).isEmpty());
        return isScript(caller)
                && (!fed || caller.uses(Set.of("assert", "error")))
                && call(name).matcher(caller.code()).results().noneMatch(found -> isPartOfWork(caller, found.start()));
    }

    private static boolean isPartOfWork(MFile caller, int place) {
        return caller.outline().loops().stream().anyMatch(loop -> loop.holds(place))
                || caller.outline().functions().stream()
                        .anyMatch(function -> !function.parameters().isEmpty()
                                && function.body().holds(place));
    }

    private List<MFile> reached(MFile start) {
        List<MFile> nearest = files.stream()
                .sorted(Comparator.comparing((MFile file) -> !file.folder().equals(start.folder())))
                .toList();
        List<MFile> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            MFile caller = reached.get(i);
            caller.words().stream()
                    .sorted()
                    .filter(word -> !start.callNames().contains(word))
                    .flatMap(word -> called(word, nearest).stream())
                    .filter(file -> !reached.contains(file))
                    .forEachOrdered(reached::add);
        }
        return reached;
    }

    private static Optional<MFile> called(String name, List<MFile> files) {
        return Stream.concat(
                        files.stream().filter(file -> MFile.cleaned(file.path()).equals(name)),
                        files.stream().filter(file -> file.callNames().contains(name)))
                .findFirst();
    }

    private static String outsideFunctions(MFile file) {
        return OctaveFolder.without(
                file.code(),
                file.outline().functions().stream().map(Function::whole).toList());
    }

    private static boolean calls(String code, String name) {
        return call(name).matcher(code).find();
    }

    private static Pattern call(String name) {
        return Pattern.compile("(?<![\\w.])" + name + "\\b");
    }
}
