package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.acless.Bouts.ACLESS;
import static tablewright.rules.acless.Bouts.HIDE;
import static tablewright.rules.acless.Bouts.STUDDED;
import static tablewright.rules.acless.Bouts.bandit;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Map;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tablewright.rules.testing.EveryRoll;
import tablewright.rules.testing.Figurine;

/** Exact odds that were worked out apart from the engine, against every fall of the engine's dice. */
class AcLessOddsTest {
    private static final int HIT_POINTS = 1000;

    private final Figurine mira = hero("Mira").hitPoints(HIT_POINTS);

    @Test
    @DisplayName("acless-defence.dodge-studded")
    void dodgeStudded() {
        mira.dexterity(16).wearing(STUDDED);
        assertThat(mean(bandit(), "dodging", lost -> lost)).isCloseTo(2479.0 / 800, within(1e-9));
    }

    @Test
    @DisplayName("acless-defence.buckler")
    void buckler() {
        mira.strength(12).dexterity(14).wearing(LEATHER).carrying(BUCKLER);
        var ogre = monster("Ogre").attack("Club", 7, slashing("3d8+5"));
        assertThat(mean(ogre, "blocking", lost -> lost)).isCloseTo(27_131.0 / 2560, within(1e-9));
    }

    /** She is too clumsy ever to dodge instead, and every hit gets through DR 2. */
    @Test
    @DisplayName("acless-defence.tower-weak")
    void towerWeak() {
        mira.strength(12).dexterity(1).wearing(HIDE).carrying(TOWER_SHIELD);
        assertThat(mean(bandit(), "blocking", Integer::signum)).isCloseTo(1049.0 / 2000, within(1e-9));
    }

    private double mean(Figurine attacker, String defense, ToIntFunction<Integer> ofHitPointsLost) {
        var scene = fightUnder(ACLESS, attacker, mira).untilAsked();
        var health = scene.the(mira).health();
        return new EveryRoll(Map.of("defense", defense))
                .mean(scene.fight(), outcome -> ofHitPointsLost.applyAsInt(HIT_POINTS - health.hitPoints()));
    }
}
