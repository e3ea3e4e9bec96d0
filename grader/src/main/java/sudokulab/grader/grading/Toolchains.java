package sudokulab.grader.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.java.JavaToolchain;
import sudokulab.grader.execution.matlab.MatlabToolchain;
import sudokulab.grader.execution.python.PythonToolchain;
import sudokulab.grader.execution.script.Interpreters;
import sudokulab.grader.execution.script.ScriptLanguage;
import sudokulab.grader.execution.script.ScriptNotes;
import sudokulab.grader.execution.script.ScriptProject;
import sudokulab.grader.execution.script.ScriptSources;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.tasks.TaskTester;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;

/** Builds a submission in any one language. Any number of threads may use it. */
public record Toolchains(Plan plan, JavaToolchain java, TaskTester tasks) {
    /** One for each interpreted language. */
    public static final List<ScriptLanguage> SCRIPTS = List.of(new PythonToolchain(), new MatlabToolchain());

    /**
     * A submission's programs in one language.
     *
     * @param interpreter by the language's name, its version or why there is none; empty for Java
     */
    record Built(Language language, TaskTester.Found found, Map<String, String> interpreter) {
        Programs programs() {
            return found.programs();
        }
    }

    /** The languages that these files hold code in; Java, if there is no other, since its toolchain says what is wrong. */
    static List<Language> languagesOf(List<HandedFile> files) {
        List<Language> languages = new ArrayList<>();
        SCRIPTS.stream()
                .map(ScriptLanguage::language)
                .filter(language -> !ScriptSources.among(files, language).isEmpty())
                .forEach(languages::add);
        if (languages.isEmpty()
                || files.stream().anyMatch(file -> file.name().matches("(?is).*\\.(java(\\.txt)?|class)"))) {
            languages.add(0, Language.JAVA);
        }
        return languages;
    }

    Built build(Language language, List<HandedFile> files, Optional<String> entryPoint, Scratch folder)
            throws IOException, InterruptedException {
        for (ScriptLanguage script : SCRIPTS) {
            if (script.language() == language) {
                Interpreters.Lookup lookup = interpreter(script);
                Programs programs = build(script, lookup, ScriptSources.among(files, language), entryPoint, folder);
                return new Built(
                        language, tasks.find(programs, language), Map.of(language.toString(), lookup.description()));
            }
        }
        Programs programs = java.build(files, entryPoint, folder.child().path());
        return new Built(language, tasks.find(programs, files, entryPoint.isPresent(), folder), Map.of());
    }

    /** Of a submission in which nothing is to be run. */
    Built refused(Note why, Scratch folder) throws IOException, InterruptedException {
        return new Built(Language.JAVA, tasks.find(Programs.stoppedBy(why), List.of(), false, folder), Map.of());
    }

    /** Would every interpreter that this evidence rests on be found again as it was then? */
    boolean unchangedSince(Evidence earlier) throws IOException, InterruptedException {
        for (ScriptLanguage script : SCRIPTS) {
            Optional<String> then = earlier.language()
                    .map(facts -> facts.interpreters().get(script.language().toString()));
            if (then.isPresent() && !then.get().equals(interpreter(script).description())) {
                return false;
            }
        }
        return true;
    }

    private Interpreters.Lookup interpreter(ScriptLanguage script) throws IOException, InterruptedException {
        return Interpreters.find(script, java.sandbox().isolation());
    }

    private Programs build(
            ScriptLanguage script,
            Interpreters.Lookup lookup,
            List<HandedFile> own,
            Optional<String> entryPoint,
            Scratch folder)
            throws IOException, InterruptedException {
        Optional<List<Evidence.Source>> sources = ScriptSources.read(own);
        if (sources.isEmpty()) {
            return Programs.stoppedBy(ScriptNotes.tooMuch());
        } else if (lookup.interpreter().isEmpty()) {
            Note why = ScriptNotes.cannotRun(own.get(0).name(), script.language(), lookup.description());
            return new Programs(List.of(), Optional.of(why), List.of(), sources.get(), "");
        }
        return script.build(new ScriptProject(
                lookup.interpreter().get(),
                sources.get(),
                entryPoint,
                plan.rubric(),
                plan.strict(),
                folder.child().path()));
    }
}
