package sudokulab.grader;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses GRADER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("sudokulab.grader");

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "child, child",
        "text, text",
        "files, text",
        "result, result",
        "assignment, files text",
        "sandbox, child files text",
        "intake, child assignment result files text",
        "intake.archives, files",
        "intake.documents, intake.archives child files text",
        "intake.download, intake.archives result text",
        "source, source",
        "build, intake source sandbox child assignment result files text",
        "toolchain, intake sandbox assignment result",
        "toolchain.python, toolchain sandbox assignment result text",
        "toolchain.script, toolchain intake sandbox assignment result files text",
        "toolchain.java, toolchain build intake sandbox child assignment result files text",
        "toolchain.matlab, toolchain sandbox assignment result text",
        "judge, toolchain sandbox assignment result text",
        "run, toolchain build judge sandbox assignment result files text",
        "tasks, toolchain run build source intake sandbox child assignment result files text",
        "child.edit, child",
        "diagnose, run toolchain build intake sandbox child assignment result files text",
        "score, assignment result text",
        "store, assignment result files text",
        "store.decisions, store assignment result files text",
        "similarity, toolchain.script source intake store assignment result files text",
        "report.publish, similarity report score store assignment result files text",
        "report, similarity source score store assignment result files text",
        "lms, similarity report store assignment result files text",
        "review, report score store assignment result files text",
        "batch, lms diagnose tasks intake toolchain run sandbox judge score report store assignment result files text",
        "student, source build child batch intake run sandbox score report assignment result files text",
        "handout, tasks source student assignment files text",
        "gradescope, tasks handout student batch intake run sandbox score report assignment result files text"
    })
    void eachStageKnowsOnlyWhatComesBeforeIt(String stage, String known) {
        Stream<String> own = Stream.of((stage + " " + known).split(" ")).map(name -> "sudokulab.grader." + name + "..");
        Stream<String> others =
                Stream.of("java..", "javax..", "com..", "org..", "gg..", "sudokulab.kit", "sudokulab.formats");
        classes()
                .that()
                .resideInAPackage("sudokulab.grader." + stage)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(own, others).toArray(String[]::new))
                .check(GRADER);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("sudokulab.grader.(*)..").should().beFreeOfCycles().check(GRADER);
    }

    @Test
    void theSandboxKnowsNothingOfSudoku() {
        noClasses()
                .that()
                .resideInAnyPackage("sudokulab.grader.sandbox", "sudokulab.grader.child..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("sudokulab\\.(formats\\.(?!Internal).*|kit\\.(?!BadFile).*)")
                .check(GRADER);
    }

    @Test
    void runningACommandKnowsNoLanguage() {
        noClasses()
                .that()
                .resideInAPackage("sudokulab.grader.sandbox.process")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("sudokulab\\.grader\\.(?!sandbox\\.(process\\.|Facts|Limits)|files\\.Shutdown).*")
                .check(GRADER);
    }

    /** Only the deprecated forwarders of the first release may name Java's classes. */
    @Test
    void runningAndJudgingKnowNoLanguage() {
        String java = "sudokulab\\.grader\\.(build\\.|child\\.|toolchain\\.java\\.|sandbox\\.(Sandbox|Job|Jdk)).*";
        assertThat(GRADER.stream()
                        .filter(type -> type.getPackageName().matches(".*\\.(run|judge)"))
                        .filter(type -> !type.isAnnotatedWith(Deprecated.class))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> !access.getOrigin().isAnnotatedWith(Deprecated.class))
                        .map(access -> access.getTargetOwner().getName()))
                .isNotEmpty()
                .noneMatch(name -> name.matches(java));
    }

    @Test
    void nobodyTrustsPermissionsAloneToTellWhatCanBeWritten() {
        noClasses()
                .that()
                .doNotHaveSimpleName("AtomicFiles")
                .should()
                .callMethod(Files.class, "isWritable", Path.class)
                .check(GRADER);
    }

    @Test
    void thereIsOneShutdownHook() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Shutdown")
                .should()
                .callMethod(Runtime.class, "addShutdownHook", Thread.class)
                .check(GRADER);
    }

    @Test
    void theScoreTouchesNoFile() {
        noClasses()
                .that()
                .resideInAPackage("sudokulab.grader.score")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..")
                .check(GRADER);
    }

    @Test
    void onlyAChildJvmParsesPdfs() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sudokulab.grader.child..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.pdfbox..", "org.apache.fontbox..")
                .check(GRADER);
    }

    @Test
    void theGraderLoadsNoClassesAndCompilesNothingItself() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sudokulab.grader.child..")
                .and()
                .doNotHaveSimpleName("OwnJar")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("javax\\.tools\\..*|java\\.net\\.URLClassLoader|sudokulab\\.kit\\.Solver")
                .check(GRADER);
    }
}
