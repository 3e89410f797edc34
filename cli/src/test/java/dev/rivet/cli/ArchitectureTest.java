package dev.rivet.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/// Holds the code to the module table in docs/architecture.md.
final class ArchitectureTest {
    private static final Map<String, List<String>> DEPENDS_ON =
            Map.of(
                    "core", List.of(),
                    "ir", List.of("core"),
                    "assembler", List.of("core"),
                    "compiler", List.of("ir", "assembler"),
                    "linker", List.of("core"),
                    "simulator", List.of("core"),
                    "libc", List.of(),
                    "driver", List.of("compiler", "linker", "simulator", "libc"),
                    "conformance", List.of("driver"),
                    "cli", List.of("conformance"));

    private static final JavaClasses CLASSES =
            new ClassFileImporter()
                    .withImportOption(new ImportOption.DoNotIncludeTests())
                    .withImportOption(
                            place -> !place.contains("-tests.jar") && !place.contains("-test-"))
                    .importPackages("dev.rivet");

    @Test
    void modulesUseOnlyThoseBeforeThem() {
        for (String module : DEPENDS_ON.keySet()) {
            List<String> allowed = reachable(module).toList();
            String[] forbidden =
                    DEPENDS_ON.keySet().stream()
                            .filter(other -> !allowed.contains(other))
                            .map(ArchitectureTest::packages)
                            .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(packages(module))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(forbidden)
                    .check(CLASSES);
        }
    }

    @Test
    void onlyTheCommandLinePrintsExitsOrParsesOptions() {
        var stages = noClasses().that().resideOutsideOfPackage(packages("cli"));
        stages.should(GeneralCodingRules.ACCESS_STANDARD_STREAMS).check(CLASSES);
        stages.should().callMethod(System.class, "exit", int.class).check(CLASSES);
        stages.should().dependOnClassesThat().resideInAPackage("picocli..").check(CLASSES);
    }

    @Test
    void nothingHasStaticMutableState() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    @Test
    void checkersShareNoCodeWithWhatTheyCheck() {
        noClasses()
                .that()
                .resideInAPackage("dev.rivet.conformance.relax..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.rivet.linker.relax..")
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .filteredOn(pack -> !pack.isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }

    private static Stream<String> reachable(String module) {
        return Stream.concat(
                Stream.of(module),
                DEPENDS_ON.get(module).stream().flatMap(ArchitectureTest::reachable));
    }

    private static String packages(String module) {
        return "dev.rivet." + module + "..";
    }
}
