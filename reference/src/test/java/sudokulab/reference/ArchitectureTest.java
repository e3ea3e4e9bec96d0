package sudokulab.reference;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokulab.csse413.Ac3;
import sudokulab.formats.assignment.Home;

class ArchitectureTest {
    private static final JavaClasses REFERENCE = ArchConfiguration.withThreadLocalScope(settings -> {
        // The rules read only the names of the classes that are used, so the libraries need not be read.
        settings.setResolveMissingDependenciesFromClassPath(false);
        return new ClassFileImporter().importPath(Home.codeOf(Ac3.class));
    });

    /** For each package but the command line, what it may use besides the kit, the JDK and libraries. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("csse413", ""),
            Map.entry("easylab", ""),
            Map.entry("reference.fast.bands", ""),
            Map.entry("reference.fast.cdcl", ""),
            Map.entry("reference.fast", "reference.fast.bands reference.fast.cdcl"),
            Map.entry("reference.trace", "csse413 easylab"),
            Map.entry("reference.hp41", "reference.trace csse413"),
            Map.entry("reference.explain", "reference.trace csse413 easylab formats.player"),
            Map.entry(
                    "reference.solve",
                    "reference.fast reference.fast.bands reference.trace reference.hp41 formats.files"),
            Map.entry("reference.measure", "formats.assignment"),
            Map.entry("reference.sections", "reference.measure formats.assignment"),
            Map.entry("reference.generate", "reference.sections reference.measure formats.assignment"),
            Map.entry(
                    "reference.verify",
                    "reference.sections reference.measure reference.fast easylab formats.assignment"),
            Map.entry(
                    "reference.course",
                    "reference.generate reference.verify reference.measure reference.fast formats.assignment"));

    @Test
    void eachPackageUsesOnlyThoseBelowIt() {
        MAY_USE.forEach((name, known) -> {
            Stream<String> own =
                    Stream.of((name + " kit formats " + known).split(" ")).map(part -> "sudokulab." + part);
            classes()
                    .that()
                    .resideInAPackage("sudokulab." + name)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(Stream.concat(own, Stream.of("java..", "com..", "org..", ""))
                            .toArray(String[]::new))
                    .check(REFERENCE);
        });
    }

    @Test
    void everyPackageIsListed() {
        assertThat(REFERENCE.stream().map(JavaClass::getPackageName).distinct())
                .map(name -> name.substring("sudokulab.".length()))
                .filteredOn(name -> !name.equals("reference.cli"))
                .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("sudokulab.(**)").should().beFreeOfCycles().check(REFERENCE);
    }

    @Test
    void theTeachingSolversNeedOnlyWhatAStudentHas() {
        noClasses()
                .that()
                .resideInAnyPackage("sudokulab.csse413", "sudokulab.easylab")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sudokulab.formats", "com..", "org..")
                .check(REFERENCE);
    }
}
