package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Qualities;
import tablewright.rules.testing.EveryRoll;
import tablewright.rules.testing.Figurine;

class RecklessTest {
    private final Figurine berserker = monster("Berserker").strength(18).wielding(GREATSWORD);
    private final Figurine mira = hero("Mira").strength(16).wielding(MACE).carrying(SHIELD);

    private record Reckless() implements Effect, Qualities.Source {
        @Override
        public String label() {
            return "Reckless";
        }

        @Override
        public boolean gives(Combatant bearer, Quality quality) {
            return quality == Quality.RECKLESS;
        }
    }

    /** A greatsword has the speed of a greataxe. */
    @Test
    @DisplayName("speed-contest.reckless-block")
    void theAttackersSpeedRollHasAdvantage() {
        var scene = fightUnder(SPEED, berserker, mira)
                .given(berserker, new Reckless())
                .untilAsked();
        double wins = new EveryRoll(Map.of("defense", "shield-block"))
                .varyingOnly("speed roll")
                .mean(
                        scene.fight(),
                        outcome -> outcome.lines().stream()
                                        .anyMatch(it -> it.rule().equals("speed.contest.attacker-wins"))
                                ? 1
                                : 0);
        assertThat(wins).isCloseTo(41.0 / 80, within(1e-9));
    }

    @Test
    void itsOwnDefensesHaveDisadvantage() {
        assertThat(fightUnder(SPEED, mira, berserker)
                        .given(berserker, new Reckless())
                        .toldAfter(
                                mira.attacks(),
                                berserker.picks("parry"),
                                mira.speedRoll(5),
                                berserker.speedRoll(20, 1)))
                .contains("Mira is faster.");
    }
}
