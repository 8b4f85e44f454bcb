package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Arms.GLAIVE;
import static tablewright.rules.speed.Arms.GREATSWORD;
import static tablewright.rules.speed.Arms.HEAVY_CROSSBOW;
import static tablewright.rules.speed.Arms.LIGHT_CROSSBOW;
import static tablewright.rules.speed.Arms.LONGBOW;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PAVISE;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.SPEED;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Nature;
import tablewright.rules.fight.Fight;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.RandomCast;
import tablewright.rules.testing.Scene;

/** Random fights among those who sweep, shoot from rests and hide behind shields, with every maneuver on offer. */
class RandomArmsTest {
    @Test
    void aRestoredFightHasTheSameFutureAndBotsFinishIt() {
        for (long seed = 1; seed <= 16; seed++) {
            var original = fight(seed);
            FightProperties.play(original, seed, 40, () -> {});
            var restored = fight(seed);
            restored.restore(original.save());
            assertThat(FightProperties.play(restored, -seed, 30, () -> {}))
                    .as("seed %d", seed)
                    .isEqualTo(FightProperties.play(original, -seed, 30, () -> {}));

            var bots = BotTable.seeded(seed);
            for (int steps = 0; steps < 20_000 && !restored.isOver(); steps++) {
                restored.stepUntil(Fight.MAX_BOT_ROUNDS, bots);
            }
            assertThat(restored.isOver()).as("seed %d", seed).isTrue();
        }
    }

    private static Fight fight(long seed) {
        var random = new SplittableRandom(seed);
        var cast = new RandomCast(random);
        var choices = cast.any(List.of(
                SPEED,
                SPEED.withAlternative(Sweep.HOW_OFTEN),
                RuleBook.preset("all").choices()));
        boolean onAMap = random.nextBoolean();
        var figurines = new Figurine[4];
        for (int i = 0; i < figurines.length; i++) {
            var one = (i % 2 == 0 ? hero("Hero " + i) : monster("Foe " + i))
                    .strength(random.nextInt(8, 19))
                    .wielding(
                            cast.any(List.of(GREATSWORD, GLAIVE, LONGSWORD, SPEAR, MACE)),
                            cast.any(List.of(LONGBOW, LIGHT_CROSSBOW, HEAVY_CROSSBOW)))
                    .carrying(cast.any(List.of(PAVISE, TOWER_SHIELD)))
                    .attacksPerAction(random.nextInt(1, 3))
                    .with(draft -> draft.nature = Nature.ofCharacter(2));
            Arms.packing(one, "tripod", cast.any(List.of("bipod", "cranequin")));
            figurines[i] = onAMap ? one.at(i % 2, i / 2) : one;
        }
        return Scene.beforeInitiative(choices, figurines).fight();
    }
}
