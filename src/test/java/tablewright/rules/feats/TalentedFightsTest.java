package tablewright.rules.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.monster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.build.Built;
import tablewright.rules.build.Library;
import tablewright.rules.build.content.Talent;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Rack;
import tablewright.rules.testing.RandomCast;

/** Fights of built characters with any feats and styles, under any rules. */
@Tag("engine-only")
class TalentedFightsTest {
    private static final int FIGHTS = Integer.getInteger("fights", 30);
    private static final int STEPS = 60;
    private static final Set<Class<? extends Effect>> STORABLE =
            Set.copyOf(RuleBook.effects().values());
    private static final List<String> PRESETS = List.of("standard", "speed", "revised", "all");
    private static final List<String> CLASSES = List.of("barbarian", "fighter", "monk");
    private static final Map<String, Sheet> SHEETS = new ConcurrentHashMap<>();

    private static List<Talent> featsAndStyles(Library library) {
        return Stream.of(Talent.Kind.FEAT, Talent.Kind.STYLE)
                .flatMap(kind -> library.all(kind).stream())
                .toList();
    }

    /** A third of all that there is, by a mix that the arms decide. */
    private static Sheet talented(String preset, String classKey, int arms) {
        return SHEETS.computeIfAbsent(preset + classKey + arms, key -> {
            var built = Built.of(classKey, 14).under(preset);
            var random = new SplittableRandom(key.hashCode());
            featsAndStyles(built.library()).stream()
                    .filter(it -> random.nextInt(3) == 0)
                    .forEach(it -> built.with(it.key()));
            switch (arms) {
                case 0 -> built.wielding(Gear.LONGSWORD, Gear.JAVELIN).shields(Gear.SHIELD);
                case 1 ->
                    built.wielding(Gear.SHORTSWORD, Gear.RAPIER, Rack.HAND_CROSSBOW)
                            .shields();
                default -> built.wielding(Gear.GLAIVE, Gear.LONGBOW).shields();
            }
            return built.sheet();
        });
    }

    @Test
    void aRestoredFightHasTheSameFutureAndBotsFinishIt() {
        for (long seed = 1; seed <= FIGHTS; seed++) {
            var original = fight(seed);
            FightProperties.play(
                    original, seed, STEPS, () -> original.combatants().forEach(TalentedFightsTest::assertStorable));
            var restored = fight(seed);
            restored.restore(original.save());
            original.playOut(new BotTable(new SplittableRandom(seed)));
            restored.playOut(new BotTable(new SplittableRandom(seed)));
            assertThat(restored.save()).as("seed %d", seed).isEqualTo(original.save());
        }
    }

    private static void assertStorable(Combatant bearer) {
        bearer.effects()
                .all()
                .forEach(it -> assertThat(STORABLE.contains(it.effect().getClass()))
                        .as("%s", it)
                        .isTrue());
    }

    private static Fight fight(long seed) {
        var random = new SplittableRandom(seed);
        var cast = new RandomCast(random);
        String preset = cast.any(PRESETS);
        var rules = Built.library(RuleBook.preset(preset).choices()).rules();
        var combatants = new ArrayList<Combatant>();
        for (String name : List.of("Ash", "Birch")) {
            var sheet = talented(preset, cast.any(CLASSES), random.nextInt(3));
            combatants.add(new Combatant(name, name, Side.PARTY, sheet).with(new Vitals(25, 0, Life.UP, 0, 0)));
        }
        combatants.add(Cast.orc().hitPoints(40).attacksPerAction(2).combatant(rules));
        combatants.add(
                monster("Mage").rangedSpell("Bolt", 6, Attacks.fire("2d10")).combatant(rules));
        return new Fight(
                rules, random.nextBoolean() ? new SquareGrid(BattleMap.empty(10, 10)) : Geometry.NO_MAP, combatants);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed", "revised", "all"})
    void everyFeatAndStyleCanBePickedAndIsOnTheStatBlock(String preset) {
        var library = Built.library(RuleBook.preset(preset).choices());
        for (var talent : featsAndStyles(library)) {
            String race = talent.key().equals("dragon-hide")
                    ? "dragonborn"
                    : talent.key().equals(Flames.KEY) ? "tiefling" : "human";
            var built = Built.of("fighter", 4)
                    .and("wizard", 1)
                    .race(race)
                    .rawScores(14, 14, 14, 14, 14, 14)
                    .under(preset)
                    .choosing(talent.key());
            assertThat(built.outline().breaches()).as(talent.key()).isEmpty();
            assertThat(built.sheet().creature().talents().has(talent.key()))
                    .as(talent.key())
                    .isTrue();
        }
    }
}
