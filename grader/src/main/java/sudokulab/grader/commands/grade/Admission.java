package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Names;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.roster.Enrolment;
import sudokulab.grader.grading.term.Arrivals;
import sudokulab.grader.grading.term.Course;
import sudokulab.grader.grading.term.HandEdits;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.intake.Clones;
import sudokulab.grader.intake.Download;
import sudokulab.grader.intake.Submission;
import sudokulab.grader.lms.Adapters;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;
import sudokulab.kit.BadFile;

/**
 * Takes in what one {@code grade} command brings: a download, rosters, settings, and edits by hand. All of it is checked
 * before any is committed, so a command that is refused changes nothing. Use it under the folder's lock.
 *
 * @param only the ids to take from the download; empty for all
 */
record Admission(
        ResultsFolder folder,
        Optional<Path> submissions,
        List<String> only,
        CourseOptions courseOptions,
        RosterOptions rosters,
        Consumer<String> say) {
    /** Runs once all is checked, and may still refuse. What it adds to the record is committed with the rest. */
    interface LastCheck {
        void on(Term term) throws IOException, InterruptedException;
    }

    /** Adds the command's input to the record, and says who is new. */
    Term admit(LastCheck lastCheck) throws IOException, InterruptedException {
        TermRecord record = new TermRecord(folder);
        Rosters before = record.rosters();
        Rosters given = rosters.applyTo(before, say);
        try (Download download = submissions.isEmpty()
                        ? Download.none(Adapters.naming(given))
                        : Download.open(
                                submissions.get(), Adapters.naming(given), Set.of(folder.path()), record.entries());
                Clones clones = new Clones(download.submissions())) {
            List<Submission> taken = select(download.submissions(), record);
            List<Student> students =
                    record.students(taken.stream().map(Submission::student).toList());
            checkSameClass(record, taken);
            Course course = courseOptions.apply(record, folder, taken, !only.isEmpty(), say);
            record.set(checked(record, given, course.rubric(), students));
            Arrivals arrivals = new Arrivals(record, course.rubric(), taken, clones, before);
            Term term = new Term(folder, record, course);
            new HandEdits(term).takeIn();
            List<String> onTime =
                    rosters.onTime() ? term.takeAsOnTime(only.isEmpty() ? record.ids() : only) : List.of();
            lastCheck.on(term);

            arrivals.keepFiles(folder);
            record.commit();
            folder.refuseFormat1();
            tell("Not a submission, so left out", download.ignored());
            tell("New", arrivals.newcomers().size() == students.size() ? List.of() : arrivals.newcomers());
            tell("Handed in again", arrivals.again());
            tell("Taken as on time", onTime);
            tell("Seen before, so a later attempt still counts", arrivals.superseded(term));
            tell("Other members, times or due dates than before", changedByRosters(term, before, arrivals));
            return term;
        }
    }

    private List<Submission> select(List<Submission> all, TermRecord record) throws BadFile {
        Set<String> ids = new TreeSet<>(record.ids());
        all.forEach(submission -> ids.add(submission.student().id()));
        for (String id : only) {
            if (!ids.contains(id)) {
                throw new BadFile(
                        submissions.orElse(folder.path()),
                        "no submission has the id \"" + id + "\". The ids are " + Words.list(List.copyOf(ids), 8)
                                + ".");
            }
        }
        return all.stream()
                .filter(submission ->
                        only.isEmpty() || only.contains(submission.student().id()))
                .toList();
    }

    /** Another assignment's download may use the same ids for other people. */
    private void checkSameClass(TermRecord record, List<Submission> taken) throws IOException {
        Optional<String> doubt = Optional.empty();
        for (Submission submission : taken.stream()
                .filter(one -> record.ids().contains(one.student().id()))
                .toList()) {
            Student now = submission.student();
            Student then = record.newest(now.id()).student();
            if (record.holds(now.id(), submission.attemptKey())) {
                return;
            } else if (!now.name().isEmpty()
                    && !then.name().isEmpty()
                    && !now.name().equals(then.name())
                    && !Names.agree(now.name(), then.name())) {
                doubt = doubt.or(() ->
                        Optional.of("the id " + now.id() + " is " + now.name() + " here, but was " + then.name()));
            }
        }
        if (doubt.isPresent() && only.isEmpty()) {
            throw new BadFile(
                    submissions.orElseThrow(),
                    Printable.lines(doubt.get())
                            + ". Is it the download of another class? If that is one person, take them in with --only.");
        }
    }

    private Rosters checked(TermRecord record, Rosters given, Rubric rubric, List<Student> students) throws BadFile {
        Rosters before = record.rosters();
        Enrolment.checkAnswers(before, given, students);
        if (only.isEmpty() || !folder.started()) {
            Enrolment.check(given, rubric, students);
            if (!rosters.forgets()) {
                Enrolment.checkNoColumnLost(before, given, rubric, students);
            }
            return given;
        } else if (rosters.forgets()) {
            throw new BadFile(folder.path(), "--forget-roster concerns the whole class. Leave out --only.");
        }
        Rosters limited = given.equals(before) ? before : Enrolment.limited(before, given, only, rubric, students);
        List<Student> then =
                Enrolment.of(before, rubric, record.students(List.of())).students();
        for (Student now : Enrolment.of(limited, rubric, students).students()) {
            if (!only.contains(now.id())
                    && then.stream()
                            .noneMatch(was ->
                                    was.id().equals(now.id()) && was.members().equals(now.members()))) {
                throw new BadFile(
                        folder.path(), "that would change the members of " + now.id() + " too. Leave out --only.");
            }
        }
        return limited;
    }

    private static List<String> changedByRosters(Term term, Rosters before, Arrivals arrivals) {
        List<Student> all = term.record().students(List.of());
        Map<String, List<String>> then = new HashMap<>();
        Enrolment.of(before, term.rubric(), all).students().forEach(student -> then.put(student.id(), terms(student)));
        return Enrolment.of(term.record().rosters(), term.rubric(), all).students().stream()
                .filter(student -> !terms(student).equals(then.get(student.id())))
                .map(Student::id)
                .filter(id ->
                        !arrivals.newcomers().contains(id) && !arrivals.again().contains(id))
                .toList();
    }

    private static List<String> terms(Student student) {
        Stream<String> members = student.members().stream()
                .map(member -> (student.team() ? member.id() : "") + member.due() + member.secondDue());
        return Stream.concat(Stream.of(student.submitted()), members)
                .filter(term -> !term.isEmpty())
                .toList();
    }

    private void tell(String what, List<String> who) {
        if (!who.isEmpty()) {
            say.accept(Printable.line(what + ": " + Words.list(who, 40) + ".", 2000));
        }
    }
}
