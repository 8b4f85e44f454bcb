package tablewright.rules.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.block.BlockPointsTest.BLOCK;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.EveryRoll;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

/** Exact odds that were worked out apart from the engine, against every fall of the engine's dice. */
class BlockOddsTest {
    private static final int HIT_POINTS = 1000;

    private final Figurine orc = monster("Orc").attack("Sword", 5, Damage.of("1d8+3", DamageType.SLASHING));
    /** AC 15, and a check of +5. */
    private final Figurine mira = hero("Mira").dexterity(20).hitPoints(HIT_POINTS);

    @Test
    @DisplayName("block-pool.critical-check")
    void aCriticalHit() {
        var scene = withPoints(3);
        double blocked = new EveryRoll(Map.of())
                .startingWith(List.of(new int[] {20}))
                .mean(scene.fight(), outcome -> lost(scene) == 0 ? 1 : 0);
        assertThat(blocked).isCloseTo(169 / 400.0, within(1e-9));
    }

    @Test
    @DisplayName("block-pool.four-attacks")
    void fourAttacks() {
        assertThat(meanDamage(4, 2)).isCloseTo(35_986_719 / 4_000_000.0, within(1e-9));
    }

    @Test
    @DisplayName("block-pool.unhurt")
    void threeAttacks() {
        assertThat(chanceUnhurt(3, 2)).isCloseTo(592_805_547 / 1_280_000_000.0, within(1e-9));
    }

    private double meanDamage(int attacks, int points) {
        if (attacks == 0) {
            return 0;
        }
        double[] later = IntStream.rangeClosed(0, points)
                .mapToDouble(left -> meanDamage(attacks - 1, left))
                .toArray();
        var scene = withPoints(points);
        return new EveryRoll(Map.of()).mean(scene.fight(), outcome -> lost(scene) + later[left(scene)]);
    }

    private double chanceUnhurt(int attacks, int points) {
        if (attacks == 0) {
            return 1;
        }
        double[] later = IntStream.rangeClosed(0, points)
                .mapToDouble(left -> chanceUnhurt(attacks - 1, left))
                .toArray();
        var scene = withPoints(points);
        return new EveryRoll(Map.of()).mean(scene.fight(), outcome -> lost(scene) > 0 ? 0 : later[left(scene)]);
    }

    private Scene withPoints(int points) {
        var vitals = new Vitals(HIT_POINTS, 0, Life.UP, 0, 0).with(0, List.of(new BlockPoints(points, 0, 0, false)));
        return fightUnder(BLOCK, orc, mira.arrivingWith(vitals)).untilAsked();
    }

    private int lost(Scene scene) {
        return HIT_POINTS - scene.the(mira).health().hitPoints();
    }

    private int left(Scene scene) {
        return scene.the(mira).effects().first(BlockPoints.class).total();
    }
}
