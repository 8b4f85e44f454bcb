package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.FRIGHTENED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;
import static tablewright.rules.content.Skill.PERCEPTION;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class AttackRollTest {
    private static final RuleChoices ONE_TURN_A_ROUND = REVISED.with(Topic.TURNS, RuleChoices.PLAIN);

    private final Figurine orc = monster("Orc").attack("Claw", 4, slashing("5"));
    private final Figurine mira = hero("Mira").naturalArmor(14);

    @Test
    @Rule("revised.attack.roll")
    void anAttackIsTheLowerOfTwoDice() {
        var opening = Cue.all(mira.declares("nothing"), orc.declares("action"), orc.attacks());
        fightUnder(REVISED, orc, mira)
                .when(opening, orc.attackRoll(20, 9))
                .then(mira)
                .isUnhurt();
        fightUnder(REVISED, orc, mira)
                .when(opening, orc.attackRoll(10, 11))
                .then(mira)
                .hasLost(5);
    }

    @Test
    @Rule("revised.attack.not-disadvantage")
    void theSecondDieNeitherCancelsAdvantageNorStandsInForDisadvantage() {
        var plainAdvantage = ONE_TURN_A_ROUND.with(Topic.ADVANTAGE, RuleChoices.PLAIN);
        assertKeeps(fightUnder(plainAdvantage, orc, mira).given(mira, PRONE), 12, 17, 12, 4);
        assertKeeps(fightUnder(plainAdvantage, orc, mira).given(orc, POISONED), 4, 17, 12, 4);
        assertThat(scene().toldAfter(orc.attacks(), orc.attackRoll(3, 9)))
                .noneMatch(line -> line.contains("disadvantage"));
    }

    @Test
    @Rule("revised.attack.no-automatic")
    void aOneCanHitAndATwentyCanMiss() {
        var giant = monster("Giant").attack("Slam", 13, slashing("5"));
        fightUnder(ONE_TURN_A_ROUND, giant, mira)
                .when(giant.attacks(), giant.attackRoll(1, 1))
                .then(mira)
                .hasLost(5);
        mira.naturalArmor(25);
        scene().when(orc.attacks(), orc.attackRoll(20, 20)).then(mira).isUnhurt();
    }

    @Test
    @Rule({"revised.advantage.stacking", "revised.advantage.kept-dice"})
    void e24TwoAdvantagesAndOneDisadvantageRollThreeDiceAndKeepTheSecondHighest() {
        assertKeeps(scene().given(mira, PRONE).given(mira, RESTRAINED).given(orc, POISONED), 12, 17, 12, 4);
    }

    @Test
    @Rule("revised.advantage.stacking")
    void oneOfEachCancels() {
        assertKeeps(scene().given(mira, PRONE).given(orc, POISONED), 6, 17, 6);
    }

    @Test
    @Rule({"revised.advantage.stacking", "revised.advantage.kept-dice"})
    void advantageUsesTheTwoHighestDiceAndDisadvantageTheTwoLowest() {
        assertKeeps(scene().given(mira, PRONE).given(mira, RESTRAINED), 15, 3, 18, 9, 15);
        assertKeeps(scene().given(orc, POISONED).given(orc, FRIGHTENED), 3, 18, 3, 9, 15);
    }

    @Test
    @Rule("revised.advantage.stacking")
    void aCheckRollsOneDieAndOneMoreForEachSource() {
        assertThat(scene().given(orc, POISONED)
                        .given(orc, FRIGHTENED)
                        .toldAfter(orc.picks("search"), orc.check(PERCEPTION, 12, 5, 19)))
                .anyMatch(line -> line.startsWith("Orc, Perception check: 5 "));
    }

    private Scene scene() {
        return fightUnder(ONE_TURN_A_ROUND, orc, mira);
    }

    private void assertKeeps(Scene scene, int kept, int... faces) {
        assertThat(scene.toldAfter(orc.attacks(), orc.attackRoll(faces)))
                .anyMatch(line -> line.endsWith(": " + (kept + 4) + " against AC 14."));
    }
}
