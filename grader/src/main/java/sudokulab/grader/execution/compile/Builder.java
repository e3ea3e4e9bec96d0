package sudokulab.grader.execution.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudokulab.formats.files.Jars;
import sudokulab.formats.text.Words;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.child.Compilation;
import sudokulab.grader.execution.source.SourceFile;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Unrunnable;

/** Builds one submission. Its sources count before its class files, which may be left over from an earlier version. */
public final class Builder {
    private static final int MAX_PROGRAMS = 32;
    private static final int MAX_ERRORS_SHOWN = 30;
    private static final String LIBRARY_PACKAGES =
            "(junit|picocli|kotlin|org\\.(junit|hamcrest|apache|eclipse|assertj|springframework)|com\\.google)\\..*";

    private final Compiler compiler;
    private final GivenFiles starter;
    private final Path scratch;
    private final int jdk;
    private final Function<Program, Executable> runner;
    private Optional<Compilers> newer = Optional.empty();

    private final List<Program> programs = new ArrayList<>();
    private final List<String> declaredMains = new ArrayList<>();
    private final List<ClassFile> classesSeen = new ArrayList<>();
    private final List<CompileError> fatalErrors = new ArrayList<>();
    private final List<CompileError> allErrors = new ArrayList<>();
    private int compiledMains;

    /**
     * @param scratch where the programs' jars go
     * @param runner makes a program ready to run
     */
    public Builder(Compilers compilers, GivenFiles starter, Path scratch, Function<Program, Executable> runner)
            throws IOException {
        this(compilers.forOneSubmission(), compilers.jdk().version(), starter, scratch, runner);
        newer = compilers.newer();
    }

    Builder(Compiler compiler, int jdk, GivenFiles starter, Path scratch, Function<Program, Executable> runner) {
        this.compiler = compiler;
        this.jdk = jdk;
        this.starter = starter;
        this.scratch = scratch;
        this.runner = runner;
    }

    /** Builds these files, keeping only {@code mainClass} if the instructor named one. Call it once. */
    public Programs build(List<HandedFile> files, Optional<String> mainClass) throws IOException, InterruptedException {
        try {
            return build(files, Sources.of(files), mainClass);
        } catch (TooMuchToCompile limit) {
            return Programs.stoppedBy(Unrunnable.tooMuch(String.valueOf(limit.getMessage())));
        }
    }

    private Programs build(List<HandedFile> files, Sources own, Optional<String> mainClass)
            throws IOException, InterruptedException, TooMuchToCompile {
        List<Binaries> binaries = Binaries.of(files.stream()
                .filter(file -> file.inJar() || file.archives().stream().noneMatch(own.olderArchives()::contains))
                .toList());
        binaries.forEach(place -> declaredMains.add(place.declaredMain()));
        List<Note> notes = new ArrayList<>(own.notes());
        List<SourceFile> sources = withStarter(own.files(), notes);
        starter.tasksNotStarted(sources).ifPresent(notes::add);

        // One more than is built shows that the limit left some out.
        List<SourceGroup> projects = SourceGroup.of(sources, MAX_PROGRAMS + 1);
        compile(projects.subList(0, Math.min(projects.size(), MAX_PROGRAMS)), sources, binaries);
        compiledMains = programs.size();
        if (programs.isEmpty()) {
            boolean sourcesHaveMain = sources.stream().anyMatch(SourceFile::hasMain);
            addBinaries(
                    binaries.stream()
                            .filter(place -> place.deliberate() || !sourcesHaveMain)
                            .toList(),
                    binaries);
        }
        List<Program> chosen = programs.stream()
                .filter(program -> mainClass.isEmpty() || ("." + program.mainClass()).endsWith("." + mainClass.get()))
                .sorted(Comparator.comparingInt(this::rank))
                .toList();
        Optional<Note> obstacle = Optional.empty();
        if (chosen.size() > MAX_PROGRAMS || projects.size() > MAX_PROGRAMS) {
            chosen = chosen.subList(0, Math.min(chosen.size(), MAX_PROGRAMS));
            obstacle = Optional.of(Unrunnable.tooManyPrograms(MAX_PROGRAMS));
        } else if (!fatalErrors.isEmpty()) {
            obstacle = Optional.of(whyNotCompiled(files));
        } else if (programs.isEmpty()) {
            obstacle = Optional.of(Obstacles.noMain(classesSeen, !sources.isEmpty(), files, jdk));
        }
        if (chosen.isEmpty() && !programs.isEmpty()) {
            List<String> mains = programs.stream().map(Program::mainClass).toList();
            obstacle = Optional.of(Unrunnable.noSuchProgram(mainClass.orElse(""), mains));
        }
        return new Programs(
                chosen.stream().map(runner).toList(), obstacle, notes, shown(own.files()), compilerOutput());
    }

    /** The errors alone show only the commonest features of a newer Java. A newer compiler shows them all. */
    private Note whyNotCompiled(List<HandedFile> files) throws IOException, InterruptedException {
        Note note = Obstacles.compileErrors(fatalErrors, files, jdk);
        if (note.is(NoteCode.COMPILE_ERROR) && newer.isPresent()) {
            Builder second = new Builder(newer.get(), starter, Files.createTempDirectory(scratch, "newer"), runner);
            second.build(files, Optional.empty());
            if (second.compiledMains > compiledMains) {
                return Obstacles.compilesOnlyWith(second.jdk, jdk, fatalErrors.get(0));
            }
        }
        return note;
    }

    private List<SourceFile> withStarter(List<SourceFile> own, List<Note> notes) {
        List<SourceFile> given = starter.missingFrom(own);
        if (!given.isEmpty()) {
            String names = Words.list(given.stream().map(SourceFile::name).toList(), 4);
            String message = "Files of the starter were missing, and were added: " + names + ".";
            notes.add(Note.of(NoteCode.STARTER_FILES, Note.Kind.REPAIR, message, "Hand in the whole src folder."));
        }
        List<SourceFile> sources = new ArrayList<>(own);
        sources.addAll(given);
        return sources;
    }

    private void compile(List<SourceGroup> projects, List<SourceFile> sources, List<Binaries> binaries)
            throws IOException, InterruptedException, TooMuchToCompile {
        Set<String> declared =
                sources.stream().flatMap(file -> file.types().stream()).collect(Collectors.toSet());

        List<Path> library = projects.isEmpty() ? List.of() : library("sources", binaries, declared);

        for (SourceGroup project : projects) {
            GroupBuild build = new GroupBuild(project);
            build.compile(compiler, library);
            fatalErrors.addAll(build.fatalErrors());
            allErrors.addAll(build.allErrors());
            ClassBundle bundle = new ClassBundle();
            Path jar = scratch.resolve("compiled-" + programs.size());
            for (Compilation.Output output : build.classes()) {
                ClassFile type = ClassFile.read(output.bytes())
                        .orElseThrow(() -> new IOException("the classes of JDK " + jdk + " cannot be read"));
                bundle.add(type, output::bytes);
                classesSeen.add(type);
                if (type.startsOn(jdk) && isNew(type, build.sourceOf(output), project)) {
                    String origin = build.sourceOf(output).path();
                    programs.add(new Program(
                            type.className(), origin, bundle, jar, library, build.repairs(), build.compiled()));
                }
            }
        }
    }

    /** A main that stands in several projects counts once, in the first: the one built around it, or nearest to it. */
    private boolean isNew(ClassFile type, SourceFile source, SourceGroup project) {
        return source.equals(project.files().get(0))
                || programs.stream()
                        .noneMatch(known -> known.origin().equals(source.path())
                                && known.mainClass().equals(type.className()));
    }

    private void addBinaries(List<Binaries> usable, List<Binaries> all) throws IOException {
        List<Path> library = all.size() > 1 && !usable.isEmpty() ? library("binaries", all, Set.of()) : List.of();
        List<Note> repairs = new ArrayList<>();
        if (!fatalErrors.isEmpty()) {
            String message = "Your jar was run, since the sources do not compile: "
                    + fatalErrors.get(0).brief() + ".";
            repairs.add(Note.of(
                    NoteCode.JAR_USED, Note.Kind.REPAIR, message, "Hand in the sources that the jar was built from."));
        }
        for (Binaries place : usable) {
            Path jar = scratch.resolve("handed-" + programs.size());
            // A jar's other mains count only where they stand beside its declared one, and not in a bundled library.
            String home =
                    place.declaredMain().contains(".") ? place.declaredMain().replaceFirst("\\..*", ".") : "";
            for (ClassFile type : place.bundle().classes()) {
                if (!type.className().matches(LIBRARY_PACKAGES)) {
                    classesSeen.add(type);
                    if (type.startsOn(jdk) && (type.className().startsWith(home) || !declares(place))) {
                        programs.add(new Program(
                                type.className(), place.place(), place.bundle(), jar, library, repairs, List.of()));
                    }
                }
            }
        }
    }

    private boolean declares(Binaries place) {
        return place.bundle().classes().stream()
                .anyMatch(type -> type.className().equals(place.declaredMain()) && type.startsOn(jdk));
    }

    /** One jar of the handed-in classes that this JDK can run and that no source replaces; or none. */
    private List<Path> library(String name, List<Binaries> binaries, Set<String> declared) throws IOException {
        ClassBundle library = new ClassBundle();
        binaries.forEach(place ->
                library.addAll(place.bundle(), type -> type.java() <= jdk && !declared.contains(type.topLevel())));
        return library.entries().isEmpty()
                ? List.of()
                : List.of(Jars.write(scratch.resolve("library-for-" + name + ".jar"), library.entries()));
    }

    private int rank(Program program) {
        String name = program.mainClass().substring(program.mainClass().lastIndexOf('.') + 1);
        if (program.mainClass().equals(starter.mainClass())) {
            return 0;
        } else if (declaredMains.contains(program.mainClass())) {
            return 1;
        } else if (name.matches("(?i).*(test|scratch|generat|old|gui|frame|check).*")) {
            return 4;
        }
        return name.matches("(?i).*(main|sud[ou]k|solv|driver|run|app).*") ? 2 : 3;
    }

    static List<Evidence.Source> shown(List<SourceFile> sources) {
        return sources.stream()
                .map(file -> new Evidence.Source(file.path(), file.classPath(), file.text()))
                .toList();
    }

    private String compilerOutput() {
        return (fatalErrors.isEmpty() ? allErrors : fatalErrors)
                .stream()
                        .map(CompileError::full)
                        .distinct()
                        .limit(MAX_ERRORS_SHOWN)
                        .collect(Collectors.joining());
    }
}
