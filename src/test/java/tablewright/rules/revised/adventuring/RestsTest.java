package tablewright.rules.revised.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.adventuring.Trek.REVISED;
import static tablewright.rules.adventuring.Trek.hurt;
import static tablewright.rules.adventuring.Trek.level;
import static tablewright.rules.testing.Figurine.hero;

import org.junit.jupiter.api.Test;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.adventuring.Trek;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.features.Weaknesses;
import tablewright.rules.fight.Vitals;
import tablewright.rules.load.Strain;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class RestsTest {
    private static final String NO_DICE = "hit-dice=none";

    private final Figurine mira = level(5, hero("Mira"));
    private final Figurine bran = level(1, hero("Bran"));

    private Trek from(Vitals vitals) {
        return Trek.under(REVISED.with(Topic.DYING, "revised"), mira.arrivingWith(vitals), bran);
    }

    @Test
    @Rule({"revised.rest.short-length", "revised.rest.short-healing"})
    void aShortRestTakesFourHoursAndHealsAPointALevelBesidesHitDice() {
        var trek = from(hurt(10, 0)).play("short-rest", "", mira.picks("d8"), mira.d8(6), mira.picks("done"));

        trek.then(mira).hasHitPoints(10 + 5 + 6);
        assertThat(trek.minutes()).isEqualTo(4 * 60);
    }

    @Test
    void withRevisedHitPointsAHitDieAddsNoConstitution() {
        mira.score(Ability.CON, 18).arrivingWith(hurt(1, 0));

        Trek.under(REVISED.with(Topic.HIT_POINTS, "revised"), mira)
                .play("short-rest", "", mira.picks("d8"), mira.d8(6), mira.picks("done"))
                .then(mira)
                .hasHitPoints(1 + 5 + 6);
    }

    @Test
    @Rule("revised.rest.short-limit")
    void onlyTwoShortRestsCountBetweenLongOnes() {
        var trek = from(hurt(1, 0)).play("short-rest", NO_DICE).play("short-rest", NO_DICE);

        trek.play("short-rest", "").play("short-rest", "").then(mira).hasHitPoints(11);
        trek.play("long-rest", "interrupted=1")
                .play("short-rest", NO_DICE)
                .then(mira)
                .hasHitPoints(16);
    }

    @Test
    void aThirdShortRestRenewsNothing() {
        var trek = from(hurt(30, 0)).play("short-rest", "").play("short-rest", "");
        trek.scene().given(mira, new Strain.Overstrained("lift", 1, 200));

        assertThat(trek.play("short-rest", "").the(mira).effects().has(Strain.Overstrained.class))
                .isTrue();
        trek.play("long-rest", "").then(mira).hasEffects();
    }

    @Test
    @Rule({"revised.rest.long-length", "revised.rest.long-hit-points", "revised.rest.long-hit-dice"})
    void aLongRestTakesADayAndRestoresAllHitPointsAndHalfTheHitDice() {
        bran.arrivingWith(hurt(30, 0, new HitDice.Spent(8, 1)));
        var trek = from(hurt(1, 0, new HitDice.Spent(8, 5))).play("long-rest", "");

        trek.then(mira).isUnhurt();
        assertThat(HitDice.countLeft(trek.the(mira))).isEqualTo(2);
        assertThat(HitDice.countLeft(trek.the(bran))).isEqualTo(1);
        assertThat(trek.minutes()).isEqualTo(24 * 60);
    }

    @Test
    @Rule("revised.rest.interrupted")
    void combatOrCastingCancelsTheHealingOnly() {
        var trek = from(hurt(3, 0, new HitDice.Spent(8, 4)))
                .play("short-rest", "interrupted=1")
                .play("long-rest", "interrupted=1");

        trek.then(mira).hasHitPoints(3);
        assertThat(HitDice.countLeft(trek.the(mira))).isEqualTo(3);
    }

    @Test
    @Rule({"revised.rest.exhausted", "revised.rest.exhaustion-save"})
    void theExhaustedHealOnlyOnceADcTwentySaveHasTakenOffTheLastLevel() {
        var trek = from(hurt(3, 2)).play("short-rest", "").play("long-rest", "", mira.d20(19));
        assertThat(trek.exhaustion(mira)).isEqualTo(2);

        trek.play("long-rest", "", mira.d20(20)).then(mira).hasHitPoints(3);
        assertThat(trek.exhaustion(mira)).isEqualTo(1);

        trek.play("long-rest", "", mira.d20(20)).then(mira).isUnhurt();
    }

    @Test
    @Rule("revised.rest.long-wakes")
    void aLongRestWakesOnlyOneWithNoExhaustion() {
        from(hurt(0, 0)).play("long-rest", "").then(mira).isNot(Condition.UNCONSCIOUS);
        from(hurt(0, 1)).play("long-rest", "", mira.d20(5)).then(mira).is(Condition.UNCONSCIOUS);
    }

    @Test
    @Rule("revised.rest.long-abilities")
    void aLongRestRestoresOnePointOfEachLoweredScoreAndAnAttendantTwo() {
        var trek = from(hurt(30, 0, Weaknesses.of(Ability.STR, 4), Weaknesses.of(Ability.WIS, 1)));

        trek.play("short-rest", "").play("long-rest", "");
        assertThat(trek.the(mira).creature().abilities()).isEqualTo(new Abilities(7, 10, 10, 10, 10, 10));
        trek.play("long-rest", "attendant=bran", bran.check(Skill.MEDICINE, 15));
        assertThat(trek.the(mira).creature().abilities().strength()).isEqualTo(9);
    }

    @Test
    @Rule("revised.rest.assisted")
    void anAttendantsDcFifteenCheckDoublesTheRate() {
        var trek = from(hurt(1, 0, new HitDice.Spent(8, 5)));

        trek.play("short-rest", "attendant=bran", bran.check(Skill.MEDICINE, 14))
                .then(mira)
                .hasHitPoints(6);
        trek.play("short-rest", "attendant=bran", bran.check(Skill.MEDICINE, 15))
                .then(mira)
                .hasHitPoints(16);
        trek.play("long-rest", "attendant=bran", bran.check(Skill.MEDICINE, 15));
        assertThat(HitDice.countLeft(trek.the(mira))).isEqualTo(4);
    }
}
