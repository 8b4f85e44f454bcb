package tablewright;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.persistence.Entity;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiPredicate;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> MODULES = List.of(
            "rules",
            "platform",
            "campaigns",
            "play",
            "equipment",
            "spells",
            "bestiary",
            "characters",
            "encounters",
            "downtime",
            "exchange",
            "sample");

    /** The parts of the engine that every document builds on. Any other package in it is a document. */
    private static final List<String> ENGINE_CORE = List.of(
            "dice",
            "content",
            "sheet",
            "paper",
            "fight",
            "bots",
            "choices",
            "features",
            "movement",
            "gear",
            "items",
            "wealth",
            "supplies",
            "build",
            "classes",
            "feats",
            "adventuring",
            "spellcasting",
            "downtime",
            "forecast",
            "estimates");

    /** The options of plain 5e, which house rules may build on. */
    private static final List<String> PLAIN_OPTIONS = List.of("standard", "maneuvers", "load");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("tablewright");

    @Test
    void everyClassIsInAKnownModuleAndANullMarkedPackage() {
        assertThat(PRODUCT.stream().map(ArchitectureTest::module).distinct()).isSubsetOf(MODULES);
        assertThat(PRODUCT.stream()
                        .map(JavaClass::getPackage)
                        .filter(part -> !part.isAnnotatedWith(NullMarked.class))
                        .distinct())
                .isEmpty();
    }

    @Test
    void aModuleUsesOnlyLowerModules() {
        assertNoUse((user, used) -> MODULES.indexOf(module(used)) > MODULES.indexOf(module(user)));
    }

    @Test
    void aModuleIsUsedOnlyThroughItsApi() {
        assertNoUse((user, used) -> !module(used).equals(module(user))
                && !module(used).equals("rules")
                && !part(used).equals("api"));
    }

    @Test
    void noApiExposesAnEntity() {
        noClasses()
                .that()
                .resideInAPackage("..api..")
                .should()
                .beAnnotatedWith(Entity.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheRuleBookNamesAHouseRuleDocument() {
        assertNoUse((user, used) -> isDocument(used)
                && !PLAIN_OPTIONS.contains(part(used))
                && !isRuleBook(user)
                && !(isDocument(user) && part(user).equals(part(used))));
    }

    @Test
    void theEnginesCoreNamesNoDocumentAtAll() {
        assertNoUse((user, used) -> module(user).equals("rules")
                && ENGINE_CORE.contains(part(user))
                && (isDocument(used) || isRuleBook(used)));
    }

    @Test
    void theEngineUsesOnlyTheJdkWithoutIoOrClock() {
        classes()
                .that()
                .resideInAPackage("tablewright.rules..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "tablewright.rules..",
                        "java.lang..",
                        "java.util..",
                        "java.math..",
                        "java.text..",
                        "org.jspecify..",
                        "")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage("tablewright.rules..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Date.class, Calendar.class, Runtime.class, ProcessBuilder.class, ThreadLocalRandom.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.util.logging..")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .check(PRODUCT);
    }

    private static void assertNoUse(BiPredicate<JavaClass, JavaClass> forbidden) {
        assertThat(PRODUCT.stream()
                        .flatMap(user -> user.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("tablewright."))
                        .filter(use -> forbidden.test(use.getOriginClass(), use.getTargetClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    private static boolean isDocument(JavaClass type) {
        return module(type).equals("rules") && !part(type).isEmpty() && !ENGINE_CORE.contains(part(type));
    }

    private static boolean isRuleBook(JavaClass type) {
        return type.getName().startsWith("tablewright.rules.RuleBook");
    }

    private static String module(JavaClass type) {
        return segment(type, 1);
    }

    private static String part(JavaClass type) {
        return segment(type, 2);
    }

    private static String segment(JavaClass type, int index) {
        var segments = type.getPackageName().split("\\.", -1);
        return index < segments.length ? segments[index] : "";
    }
}
