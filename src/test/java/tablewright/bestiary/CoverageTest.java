package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.Creature;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;
import tablewright.spells.api.SpellList;

/** Counts how much of the built-in creatures a fight computes. docs/reference/content.md gives the method. */
@QuarkusTest
class CoverageTest {
    private static final String SPELLCASTING = "Spellcasting";

    private enum Verdict {
        COMPUTED,
        PARTIAL,
        NOTE_ONLY,
        NO_EFFECT
    }

    /** One heading of a stat block, with the features that belong to it. */
    private record Heading(String name, boolean isAttack, List<Feature> parts) {

        boolean isPlain() {
            return name.equals(FormEntry.MULTIATTACK)
                    || (isAttack && inAFight().findAny().isEmpty());
        }

        Verdict verdict() {
            if (!isAttack && inAFight().findAny().isEmpty()) return Verdict.NO_EFFECT;
            if (inAFight().noneMatch(Feature::needsRuling)) return Verdict.COMPUTED;
            return isAttack || inAFight().anyMatch(Heading::computesSomething) ? Verdict.PARTIAL : Verdict.NOTE_ONLY;
        }

        private Stream<Feature> inAFight() {
            return parts.stream().filter(part -> part.use() != Use.FLAVOR);
        }

        private static boolean computesSomething(Feature part) {
            return !part.modifiers().isEmpty() || !part.everyOutcome().allMatch(Acting.Note.class::isInstance);
        }
    }

    @Inject
    BuiltInCreatures builtIn;

    @Test
    void nineTenthsOfWhatAffectsAFightIsWhollyComputed() {
        assertThat(share(headings(it -> true))).isGreaterThanOrEqualTo(90);
    }

    @Test
    void theDocsStateTheCount() throws IOException {
        var all = headings(it -> true);
        var special = headings(it -> !it.isPlain());
        var leastComputedOfEachName = special.stream()
                .sorted(Comparator.comparing((Heading it) -> it.verdict() == Verdict.NO_EFFECT)
                        .thenComparing(Heading::verdict, Comparator.reverseOrder()))
                .collect(Collectors.toMap(Heading::name, it -> it, (first, later) -> first));
        assertThat(Files.readString(Path.of("docs/reference/content.md")))
                .contains(
                        row("Every trait and action", all),
                        row("Without plain attacks and Multiattack", special),
                        row("The same, each name once", List.copyOf(leastComputedOfEachName.values())));
    }

    private List<Heading> headings(Predicate<Heading> counted) {
        return builtIn.entries().values().stream()
                .flatMap(CoverageTest::headingsOf)
                .filter(counted)
                .toList();
    }

    private static Stream<Heading> headingsOf(CreatureEntry entry) {
        var byName = new LinkedHashMap<String, Heading>();
        Stream.concat(
                        entry.attacks().keySet().stream().filter(name -> !name.contains(" (")),
                        entry.multiattack().stream().map(routine -> FormEntry.MULTIATTACK))
                .forEach(name -> byName.put(name, new Heading(name, true, new ArrayList<>())));
        Stream.concat(entry.features().stream(), entry.forms().values().stream().flatMap(it -> it.features().stream()))
                .forEach(feature -> byName.computeIfAbsent(
                                Creature.headingOf(feature), name -> new Heading(name, false, new ArrayList<>()))
                        .parts()
                        .add(feature));
        return Stream.concat(
                byName.values().stream(),
                Stream.ofNullable(entry.spellcasting()).map(CoverageTest::spells));
    }

    private static Heading spells(SpellcastingEntry casting) {
        var features = casting.names()
                .map(name -> SpellList.builtIn().named(name).orElseThrow().feature());
        return new Heading(SPELLCASTING, false, features.toList());
    }

    private static String row(String label, List<Heading> headings) {
        return String.format(
                Locale.US,
                "| %s | %,d | %d | %d | %.1f%% | %d |",
                label,
                count(headings, Verdict.COMPUTED),
                count(headings, Verdict.PARTIAL),
                count(headings, Verdict.NOTE_ONLY),
                share(headings),
                count(headings, Verdict.NO_EFFECT));
    }

    private static double share(List<Heading> headings) {
        return 100.0 * count(headings, Verdict.COMPUTED) / (headings.size() - count(headings, Verdict.NO_EFFECT));
    }

    private static long count(List<Heading> headings, Verdict verdict) {
        return headings.stream().filter(it -> it.verdict() == verdict).count();
    }
}
