package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.Notation;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.choices.Preset;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Size;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.RandomTable;

/** Two of each creature against three heroes who are about a match for them. */
@QuarkusTest
@Tag("engine-only")
class BotsPlayEveryCreatureTest {
    private static final int MAP_SIDE = 16;
    private static final int MOST_TRIES = 200;
    private static final int RANDOM_STEPS = 300;

    /** Nothing in these fights is underwater, throws a rock, or has a reaction taken by hand. */
    private static final Set<String> NOT_PROVOKED = Set.of("Ink Cloud (Poison)", "Rock Catching", "Shield");

    private static final Feature SCARE = Notation.read(Notation.parse("""
            name: Scare
            use: bonus-action
            affects: {picked: 60}
            outcomes: {save: {ability: wis, dc: 20, damage: 1 psychic, failure: {effect: {conditions: frightened, ends: {rounds: 1}}}}}
            """), Feature.class);

    @Inject
    BuiltInCreatures builtIn;

    @Test
    void everyFightEnds() {
        long seed = 0;
        var cutOff = new ArrayList<String>();
        for (var preset : RuleBook.presets()) {
            var rules = RuleBook.assemble(preset.choices());
            for (var creature : everyForm()) {
                if (!isDue(preset, ++seed)) continue;
                var fight = fight(rules, creature, seed);
                try {
                    fight.playOut(BotTable.seeded(seed));
                } catch (RuntimeException fault) {
                    throw new AssertionError(creature.key() + " under " + preset.key() + ", seed " + seed, fault);
                }
                if (fight.clock().round() >= Fight.MAX_BOT_ROUNDS) {
                    cutOff.add(creature.key() + " under " + preset.key());
                }
            }
            seed++;
        }
        // Bots do not know to burn a troll that is down.
        assertThat(cutOff).allMatch(fight -> fight.startsWith("troll "));
    }

    @Test
    void everyActionAndTriggerGoesOffInSomeFight() {
        var rules = RuleBook.assemble(RuleBook.preset("standard").choices());
        var neverFired = new TreeSet<String>();
        for (var creature : builtIn.all()) {
            var waiting = new HashSet<String>();
            creature.statBlock().features().stream()
                    .filter(BotsPlayEveryCreatureTest::isActive)
                    .map(Feature::name)
                    .filter(name -> !NOT_PROVOKED.contains(name))
                    .forEach(waiting::add);
            for (long seed = 1; seed <= MOST_TRIES && !waiting.isEmpty(); seed++) {
                var fight = fight(rules, creature, seed);
                if (seed % 7 == 0) {
                    // The strongest never fall otherwise.
                    fight.combatants().get(0).with(new Vitals(1, 0, Life.UP, 0, 0));
                }
                strikeOff(waiting, seed % 4 < 2 ? playedByBots(fight, seed) : playedAtRandom(fight, seed));
            }
            waiting.forEach(name -> neverFired.add(creature.key() + ": " + name));
        }
        assertThat(neverFired).isEmpty();
    }

    /** Every creature plays with no house rule and with all of them, and under a quarter of the other presets. */
    private static boolean isDue(Preset preset, long seed) {
        return preset.key().equals("standard") || preset.key().equals("all") || seed % 4 == 0;
    }

    /** A rider is not announced, and nobody here switches a situation on. */
    private static boolean isActive(Feature feature) {
        boolean announced = feature.trigger() != null
                || !Set.of(Use.PASSIVE, Use.ATTACK, Use.INCLUDED, Use.FLAVOR).contains(feature.use());
        return announced && feature.requires().stream().noneMatch(Requirement.Situation.class::isInstance);
    }

    private static List<Line> playedByBots(Fight fight, long seed) {
        var table = new Listening(seed);
        fight.playOut(table);
        return table.log;
    }

    private static List<Line> playedAtRandom(Fight fight, long seed) {
        var table = new RandomTable(fight, new SplittableRandom(seed));
        for (int i = 0; i < RANDOM_STEPS && !fight.isOver(); i++) {
            fight.step(table);
        }
        return table.log();
    }

    private static void strikeOff(Set<String> waiting, List<Line> log) {
        log.stream()
                .filter(line ->
                        line.rule().equals("features.use") || line.rule().equals("features.legendary"))
                .forEach(line -> waiting.removeIf(name ->
                        line.text().endsWith(" " + name + ".") || line.text().endsWith(": " + name + " applies.")));
    }

    private List<Creature> everyForm() {
        return builtIn.all().stream()
                .flatMap(creature -> Stream.concat(
                        Stream.of(creature),
                        creature.forms().stream()
                                .map(form -> builtIn.find(form.key()).orElseThrow())))
                .toList();
    }

    /** Every other fight is on a map, and every fifth is an ambush. */
    static Fight fight(Ruleset rules, Creature creature, long seed) {
        var combatants = new ArrayList<Combatant>();
        for (var id : List.of("first", "second")) {
            combatants.add(new Combatant(id, creature.name(), Side.FOES, rules.sheet(creature.statBlock())));
        }
        heroes(creature)
                .map(hero -> hero.combatant(rules))
                .forEach(hero -> combatants.add(seed % 5 == 0 ? hero.surprised() : hero));
        var geometry = seed % 2 == 0 ? Geometry.NO_MAP : new SquareGrid(BattleMap.empty(MAP_SIDE, MAP_SIDE));
        return new Fight(rules, geometry, combatants);
    }

    /** Between them they have a sword, fire, cold, fear and a spell that nothing is immune to. */
    private static Stream<Figurine> heroes(Creature creature) {
        int challenge = (int) creature.statBlock().nature().challenge();
        int toHit = 5 + challenge / 2;
        String dice = (1 + challenge / 2) + "d6 ";
        return Stream.of(
                        Figurine.hero("Mira").strength(18).wielding(Gear.LONGSWORD),
                        Figurine.hero("Pip")
                                .size(Size.SMALL)
                                .touchSpell("Frostfire", toHit, Damage.parse("1d4 fire"), Damage.parse(dice + "cold")),
                        Figurine.hero("Oda")
                                .with(draft -> draft.features = List.of(SCARE))
                                .rangedSpell("Bolt", toHit, Damage.parse("1d6+" + (1 + challenge * 2) + " force")))
                .map(hero -> hero.hitPoints(15 + 12 * challenge).save(Ability.CON, challenge / 3));
    }

    /** Bots who keep a log. */
    private static final class Listening extends BotTable {
        private final List<Line> log = new ArrayList<>();

        Listening(long seed) {
            super(new SplittableRandom(seed));
        }

        @Override
        public boolean listening() {
            return true;
        }

        @Override
        public void report(Line line) {
            log.add(line);
        }
    }
}
