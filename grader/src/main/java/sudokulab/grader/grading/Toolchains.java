package sudokulab.grader.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
import sudokulab.grader.grading.tasks.TaskTester.Found;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.Unrunnable;

/** Builds a submission in any one language. Any number of threads may use it. */
public record Toolchains(Plan plan, JavaToolchain java, TaskTester tasks) {
    /** One for each interpreted language. */
    public static final List<ScriptLanguage> SCRIPTS = List.of(new PythonToolchain(), new MatlabToolchain());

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

    Found build(Language language, List<HandedFile> files, Optional<String> entryPoint, Scratch folder)
            throws IOException, InterruptedException {
        if (language == Language.JAVA) {
            return tasks.find(
                    java.build(files, entryPoint, folder.child().path()), files, entryPoint.isPresent(), folder);
        }
        List<HandedFile> own = ScriptSources.among(files, language);
        Optional<List<Evidence.Source>> sources = ScriptSources.read(own);
        Interpreters.Lookup lookup = interpreter(language);
        if (sources.isEmpty()) {
            Note why = Unrunnable.tooMuch("There are more sources than the grader reads.");
            return tasks.find(Programs.stoppedBy(why), language);
        } else if (lookup.interpreter().isEmpty()) {
            Note why = ScriptNotes.cannotRun(own.get(0).name(), language, lookup.description());
            return tasks.find(new Programs(List.of(), Optional.of(why), List.of(), sources.get(), ""), language);
        }
        Path scratch = folder.child().path();
        ScriptProject project = new ScriptProject(
                lookup.interpreter().get(), sources.get(), entryPoint, plan.rubric(), plan.strict(), scratch);
        return tasks.find(script(language).build(project), language);
    }

    /** Of a submission in which nothing is to be run. */
    Found refused(Note why, Scratch folder) throws IOException, InterruptedException {
        return tasks.find(Programs.stoppedBy(why), List.of(), false, folder);
    }

    /** Would every interpreter that this evidence rests on be found again as it was then? */
    boolean unchangedSince(Evidence earlier) throws IOException, InterruptedException {
        for (ScriptLanguage script : SCRIPTS) {
            Optional<String> then = earlier.language()
                    .map(facts -> facts.interpreters().get(script.language().toString()));
            if (then.isPresent()
                    && !then.get().equals(interpreter(script.language()).description())) {
                return false;
            }
        }
        return true;
    }

    /** For any language but Java. */
    Interpreters.Lookup interpreter(Language language) throws IOException, InterruptedException {
        return Interpreters.find(script(language), java.sandbox().isolation());
    }

    private static ScriptLanguage script(Language language) {
        return SCRIPTS.stream()
                .filter(script -> script.language() == language)
                .findFirst()
                .orElseThrow();
    }
}
