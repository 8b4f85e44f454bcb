package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.feature.Vocabulary;
import tablewright.rules.features.Kit;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.items.Boon;
import tablewright.rules.items.Powers;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.spells.api.SpellList;

@QuarkusTest
class MagicItemRowsTest {
    private static final int STEPS = 150;

    @Inject
    BuiltInItems builtIn;

    private Hoard hoard;
    private List<Item> items;

    @BeforeEach
    void openTheHoard() {
        hoard = Hoard.of(builtIn);
        items = builtIn.under(Scene.STANDARD).keySet().stream()
                .map(hoard.shelf()::get)
                .filter(item -> item.magic() != null)
                .toList();
    }

    @Test
    void everyRowLoadsAndCanBeDescribed() {
        assertThat(items).hasSize(362 + 18).allSatisfy(item -> {
            assertThat(item.description()).as(item.key()).isNotBlank();
            assertThat(MagicGear.powersOf(item)).noneMatch(String::isBlank);
            assertThat(item.magic().looksLike()).as(item.key()).isNotEqualTo(item.name());
            assertThat(!item.needsBase() || !hoard.shelf().basesFor(item).isEmpty())
                    .as(item.key())
                    .isTrue();
        });
    }

    @Test
    void powersAreDescribedFromTheirData() {
        assertThat(MagicGear.powersOf(hoard.shelf().get("wand-of-fireballs")))
                .hasSize(3)
                .startsWith("Needs attunement by a spellcaster.", "7 charges; 1d6+1 back at dawn.")
                .last()
                .asString()
                .containsSubsequence("Fireball", "1 charge", "up to 7", "DC 15");
        assertThat(MagicGear.powersOf(hoard.shelf().get("vorpal-sword")))
                .last()
                .asString()
                .containsSubsequence("When the bearer hits", "losing a head kills it?");
    }

    @Test
    void everySpellOfAnItemIsInTheCatalog() {
        assertThat(items.stream().flatMap(it -> it.magic().powers().casts().stream()))
                .hasSizeGreaterThan(80)
                .allMatch(it -> SpellList.builtIn().named(it.spell()).isPresent());
    }

    @Test
    void aBagOfHoldingWeighsTheSameWhenFull() {
        var bag = hoard.shelf().get("bag-of-holding");

        assertThat(bag.weightPounds()).isEqualByComparingTo("15");
        assertThat(bag.capacity().pounds()).isEqualByComparingTo("500");
        assertThat(bag.capacity().weightless()).isTrue();
    }

    @Test
    void powersThatCouldNotWorkAreRefusedWithTheReason() {
        Map.of(
                        "{bonus: 99}", "from -10 to 10",
                        "{regains: 1d6}", "say how many it holds",
                        "{charges: 1, features: {name: Zap, use: action, limit: {charges: 2}, outcomes: {heal: 1}}}",
                                "costs more charges",
                        "{gives: {flying: 30}}", "not a known word")
                .forEach((text, reason) ->
                        assertThatThrownBy(() -> PowersFormat.read(text)).hasMessageContaining(reason));
    }

    /** Each of its actions is used once, as bots would leave many alone, and then bots fight on. */
    @Test
    void botsFightWithEveryItemThatHasPowers() {
        var rulesets = Stream.of(Scene.STANDARD, Scene.SPEED_REVISED)
                .map(RuleBook::assemble)
                .toList();
        for (var item : items) {
            if (item.magic().powers().equals(Powers.NONE)) continue;
            var made = item.needsBase()
                    ? hoard.shelf().onBase(item, hoard.shelf().basesFor(item).get(0))
                    : item;
            var mira = hoard.give(Figurine.hero("Mira").hitPoints(200), made.key(), "shortbow");
            var ogre = Figurine.monster("Ogre").hitPoints(40).attack("Club", 4, Attacks.slashing("2d6"));
            for (var rules : rulesets) {
                var bearer = mira.combatant(rules);
                var fight = new Fight(rules, Geometry.NO_MAP, List.of(bearer, ogre.combatant(rules)));
                var table = new BotTable(new SplittableRandom(item.key().hashCode()));
                fight.step(table);
                for (var deed : Kit.of(bearer).chosen()) {
                    if (!fight.isOver() && deed.isPossible(bearer)) deed.takeEffect(bearer, fight, table);
                }
                for (int step = 0; step < STEPS && !fight.isOver(); step++) {
                    fight.step(table);
                }
                assertThat(fight.isOver() || fight.clock().round() > 1)
                        .as(item.key())
                        .isTrue();
            }
        }
    }

    @Test
    void theManualCountsWhatIsComputedAndHasEveryWord() throws IOException {
        String manual = Files.readString(Paths.get("docs/reference/magic-items.md"));
        var rows = builtIn.under(Scene.STANDARD);
        var counts = items.stream()
                .filter(item -> !rows.get(item.key()).offeredUnder().equals("never"))
                .collect(Collectors.groupingBy(item -> item.magic().powers().coverage(), Collectors.counting()));

        assertThat(counts)
                .allSatisfy((coverage, count) ->
                        assertThat(manual).contains("| " + coverage.label() + " | " + count + " |"));
        assertThat(Vocabulary.words(Boon.class).keySet())
                .allSatisfy(word -> assertThat(manual).contains("`" + word + ":"));
    }
}
