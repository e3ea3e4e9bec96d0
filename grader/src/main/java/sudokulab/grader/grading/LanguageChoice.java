package sudokulab.grader.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Languages;
import sudokulab.formats.files.Scratch;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.Programs;
import sudokulab.grader.execution.script.ScriptNotes;
import sudokulab.grader.grading.run.CaseRunner;
import sudokulab.grader.grading.run.Examination;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.grading.run.Runs;
import sudokulab.grader.grading.run.Scheduler;
import sudokulab.grader.grading.tasks.TaskTester.Found;
import sudokulab.grader.intake.Unpacked;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.LanguageFacts;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Ruling;

/**
 * Chooses the language that a submission is graded in. Where it holds code in several, each is tried on the required
 * sections, since only running a file shows whether it is the solver or a helper.
 */
record LanguageChoice(Plan plan, Scheduler scheduler, Toolchains toolchains) {
    /**
     * The programs to grade.
     *
     * @param plan with the time limits of their language
     * @param interpreters of every language that was tried: its version, or why there is none
     * @param passedOver why a program in another language may be the real solver, where this one solves nothing
     */
    record Chosen(Found found, Plan plan, Map<String, String> interpreters, Optional<Note> passedOver) {
        Language language() {
            return found.language();
        }
        /** The key of its runs, given one that knows nothing of interpreters. */
        String keyOfRuns(String key) {
            return key + interpreters.getOrDefault(language().toString(), "");
        }

        /** Its sources, with no program to run before the required grades are in. */
        Programs notRunYet() {
            Note why =
                    new Note(NoteCode.OTHER_LANGUAGE, Note.Kind.REVIEW, "", "", "What it would earn is still to come.");
            return new Programs(
                    List.of(), Optional.of(why), List.of(), found.programs().sources(), "");
        }

        /** The evidence with its language. Runs in a language that the rubric does not allow are set aside. */
        Evidence recordedIn(Evidence run, Programs programs) {
            Evidence evidence = passedOver.map(run::with).orElse(run);
            Language language = language();
            Languages languages = plan.rubric().languages();
            if (languages.allows(language) && interpreters.isEmpty()) {
                return evidence;
            }
            Evidence known = evidence.with(new LanguageFacts(language.title(), interpreters, Optional.empty()));
            if (languages.allows(language)
                    || (evidence.sources().isEmpty()
                            && found.programs().candidates().isEmpty())) {
                return known;
            }
            Optional<Note> unrun = programs.obstacle().filter(note -> note.is(NoteCode.OTHER_LANGUAGE));
            Note note = new Note(
                    NoteCode.OTHER_LANGUAGE,
                    Note.Kind.REVIEW,
                    "Your program is in " + language.title() + ", and the assignment asks for " + languages.titles()
                            + ". The instructor decides what it earns.",
                    "Hand in " + languages.titles() + ".",
                    unrun.map(Note::staff)
                            .orElse("Accept what it would earn, in review or with \"acceptLanguage\": true in"
                                    + " overrides.json; or give a score and a reason there."));
            return unrun.isPresent() ? known.replacing(unrun.get(), note) : known.withholding(note);
        }
    }

    /**
     * How one language's programs did.
     *
     * @param begun false for a starter that nobody has worked on
     * @param review why a person would have to look at them; nothing for scripts that are plainly no solver
     */
    private record Trial(Found built, long passes, boolean flawless, boolean begun, Optional<Note> review) {
        boolean beats(Trial other) {
            return passes > other.passes || (begun && !other.begun);
        }
    }

    Chosen choose(Unpacked unpacked, Ruling.HowToRun ruling, Scratch folder) throws IOException, InterruptedException {
        Optional<Note> refusal = unpacked.notes().stream()
                .filter(note -> note.kind() == Note.Kind.REVIEW)
                .findFirst();
        if (refusal.isPresent()) {
            return chosen(toolchains.refused(refusal.get(), folder), Map.of(), Optional.empty());
        }
        Languages rubric = plan.rubric().languages();
        List<Language> languages = Toolchains.languagesOf(unpacked.files());
        if (ruling.mainClass().isPresent()) {
            languages = List.of(Language.ofFile(ruling.mainClass().get())
                    .filter(languages::contains)
                    .orElse(languages.get(0)));
        }
        Map<String, String> interpreters = new TreeMap<>();
        Optional<Note> notebook = ScriptNotes.notebook(unpacked.files());
        Optional<Trial> best = Optional.empty();
        List<Trial> trials = new ArrayList<>();
        for (Language language : languages.stream()
                .sorted(Comparator.comparing(language -> !rubric.allows(language)))
                .toList()) {
            // Points that are earned in an allowed language are never traded for ones that wait for a person.
            if (best.filter(trial -> trial.flawless
                            || (trial.passes > 0 && rubric.allows(trial.built.language()) && !rubric.allows(language)))
                    .isPresent()) {
                break;
            }
            Found built = toolchains.build(language, unpacked.files(), ruling.mainClass(), folder);
            if (language != Language.JAVA) {
                interpreters.put(
                        language.toString(), toolchains.interpreter(language).description());
            }
            if (languages.size() == 1 && notebook.isEmpty()) {
                return chosen(built, interpreters, Optional.empty());
            }
            Trial trial = trial(built, ruling, folder);
            trials.add(trial);
            best = best.filter(earlier -> !trial.beats(earlier)).or(() -> Optional.of(trial));
        }
        Trial winner = best.orElseThrow();
        if (notebook.isPresent() && !winner.begun) {
            return chosen(toolchains.refused(notebook.get(), folder), interpreters, Optional.empty());
        }
        Optional<Note> passedOver = trials.stream()
                .filter(other -> winner.passes == 0 && !other.equals(winner))
                .flatMap(other -> other.review.stream()
                        .map(why -> why.saying("There is also code in "
                                + other.built.language().title() + ", which may be the solver. " + why.message())))
                .findFirst();
        return chosen(winner.built, interpreters, passedOver.or(() -> notebook.filter(any -> winner.passes == 0)));
    }

    private Chosen chosen(Found built, Map<String, String> interpreters, Optional<Note> passedOver) {
        return new Chosen(built, plan.forLanguage(built.language()), interpreters, passedOver);
    }

    private Trial trial(Found built, Ruling.HowToRun ruling, Scratch folder) throws IOException, InterruptedException {
        Plan timed = plan.forLanguage(built.language());
        CaseRunner runner = new CaseRunner(timed, scheduler, folder);
        Runs runs = new Examination(timed, built.programs(), ruling, runner).run(false);
        List<CaseRun> cases = runs.cases();
        long passes = cases.stream().filter(CaseRun::passed).count();
        boolean untouched = passes == 0
                && !built.anyTaskWritten()
                && cases.stream().anyMatch(run -> run.judgement().is(JudgementCode.NOT_STARTED));
        boolean noSolver = runs.notes().stream().anyMatch(note -> note.is(NoteCode.NO_MAIN))
                && built.programs().candidates().stream().noneMatch(Executable::fallback);
        Optional<Note> review = runs.notes().stream()
                .filter(note -> note.kind() == Note.Kind.REVIEW && !noSolver)
                .findFirst();
        return new Trial(built, passes, passes == cases.size(), !untouched, review);
    }
}
