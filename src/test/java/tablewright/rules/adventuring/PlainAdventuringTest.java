package tablewright.rules.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.adventuring.Trek.hurt;
import static tablewright.rules.adventuring.Trek.level;
import static tablewright.rules.adventuring.Trek.picking;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.adventuring.ventures.Outing;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.content.Talents;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.RandomTable;

class PlainAdventuringTest {
    private final Figurine mira = level(5, hero("Mira"));

    private Trek trek() {
        return Trek.under(STANDARD, mira);
    }

    @Test
    void aLongRestGivesBackHalfTheHitDiceAndAtLeastOne() {
        var pip = level(1, hero("Pip")).arrivingWith(hurt(3, 0, new HitDice.Spent(8, 1)));
        mira.arrivingWith(hurt(3, 2, new HitDice.Spent(8, 5)));
        var trek = Trek.under(STANDARD, pip, mira).play("long-rest", "");

        assertThat(HitDice.countLeft(trek.the(pip))).isEqualTo(1);
        assertThat(HitDice.countLeft(trek.the(mira))).isEqualTo(2);
        trek.then(mira).isUnhurt();
        assertThat(trek.exhaustion(mira)).isEqualTo(1);
        assertThat(trek.minutes()).isEqualTo(8 * 60);
    }

    @Test
    void hitDiceAreSpentOneAtATimeWithConstitution() {
        picking(HitDice.KEY, "3d10+2d6", mira).score(Ability.CON, 14).arrivingWith(hurt(4, 0));
        var trek = trek().play(
                        "short-rest",
                        "",
                        mira.picks("d6"),
                        mira.d6(3),
                        mira.picks("d10"),
                        mira.d10(9),
                        mira.picks("done"));

        trek.then(mira).hasHitPoints(4 + 5 + 11);
        assertThat(HitDice.of(trek.the(mira))).containsExactly(new HitDice(10, 2, 3), new HitDice(6, 1, 2));
        assertThat(trek.minutes()).isEqualTo(60);
    }

    @Test
    void spendingAsNeededStopsBeforeADieWouldBeWasted() {
        mira.arrivingWith(hurt(18, 0));

        trek().play("short-rest", "hit-dice=as-needed", mira.d8(5), mira.d8(4))
                .then(mira)
                .hasHitPoints(27);
    }

    @Test
    void aSecondLongRestWaitsOutTheDayUnlessItBeginsAtOnce() {
        var trek = trek().play("long-rest", "").pass(6 * 60);

        assertThat(trek.summary("long-rest", "")).contains("a wait of 10 hours");
        assertThat(trek.play("long-rest", "").minutes()).isEqualTo(32 * 60);
        assertThat(trek.play("long-rest", "at-once=1").minutes()).isEqualTo(40 * 60);
    }

    @Test
    void aBrokenRestGivesNothingAndTheDyingCannotRest() {
        mira.arrivingWith(hurt(4, 1));
        trek().play("long-rest", "interrupted=1").then(mira).hasHitPoints(4);

        mira.arrivingWith(new Vitals(0, 0, Life.DYING, 0, 0));
        assertThatThrownBy(() -> trek().play("long-rest", "")).hasMessageContaining("Mira cannot rest");
    }

    @Test
    void aDayOfTravelCoversTwentyFourMilesAndHalfThatInDifficultTerrain() {
        assertThat(trek().play("travel", "").told()).contains("24 miles in 8 hours");
        assertThat(trek().play("travel", "pace=slow hours=3 terrain=1").told()).contains("3 miles in 3 hours");
    }

    @Test
    void hoursPastTheEighthAreAForcedMarchAcrossSeveralJourneys() {
        var trek = trek().play("travel", "hours=7").play("travel", "hours=3", mira.d20(11), mira.d20(11));

        assertThat(trek.told()).contains("saves: 11 against DC 11", "fails: 11 against DC 12");
        assertThat(trek.exhaustion(mira)).isEqualTo(1);
        assertThat(trek.pass(8 * 60).outlook(mira, "travel", "")).isEqualTo("No roll.");
    }

    @Test
    void theNightsOfALongJourneyAreLongRests() {
        mira.arrivingWith(hurt(4, 0));
        var trek = trek().play("travel", "days=3");

        assertThat(trek.told()).contains("72 miles");
        assertThat(trek.minutes()).isEqualTo((2 * 24 + 8) * 60);
        trek.then(mira).isUnhurt();
    }

    @Test
    void nobodyMarchesWithMoreThanTheyCanCarry() {
        picking(Encumbrance.POUNDS, 151, mira);

        assertThat(trek().play("travel", "").minutes()).isZero();
        assertThat(trek().play("travel", "loads=on-mounts-or-carts").minutes()).isEqualTo(8 * 60);
    }

    @Test
    void strengthSetsJumpsAndLoads() {
        mira.strength(16);

        assertThat(trek().outlook(mira, "jump", "")).isEqualTo("Up to 16 ft.");
        assertThat(trek().outlook(mira, "jump", "run-up=5")).isEqualTo("Up to 8 ft.");
        assertThat(trek().outlook(mira, "jump", "kind=high-jump")).isEqualTo("Up to 6 ft.");
        assertThat(trek().play("jump", "feet=20").told()).contains("4 ft. short");
        trek().play("jump", "rough-landing=1", mira.check(Skill.ACROBATICS, 9))
                .then(mira)
                .is(Condition.PRONE);
        assertThat(trek().play("lift", "pounds=480").told()).contains("can lift 480 lb.");
        assertThat(trek().play("lift", "pounds=481").told()).contains("cannot shift");
    }

    @Test
    void aFallDealsADieForEachTenFeetUpToTwenty() {
        trek().play("fall", "feet=39", mira.d6(2, 3, 4)).then(mira).hasLost(9).is(Condition.PRONE);
        trek().play("fall", "feet=9").then(mira).isUnhurt().isNot(Condition.PRONE);
        assertThat(trek().outlook(mira, "fall", "feet=1500")).startsWith("20d6");
    }

    @Test
    void aMonkSlowsTheFall() {
        mira.with(draft -> draft.talents = new Talents(Map.of("monk", 4), Map.of()).with("slow-fall"));

        trek().play("fall", "feet=40", mira.d6(6, 6, 6, 5)).then(mira).hasLost(3);
    }

    @Test
    void aFailedClimbCanEndInAFall() {
        assertThat(trek().play("climb", "feet=30").told()).contains("30 ft. in 2 rounds");
        trek().play("climb", "dc=12 fall=10", mira.d20(11), mira.d6(4))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void brawnMeansAthleticsAndPassiveScoresMoveByFive() {
        mira.skill(Skill.BRAWN, 5).skill(Skill.INFLUENCE, 4);
        var trek = trek();
        var sheet = trek.the(mira).sheet();

        assertThat(SkillList.of(sheet).skills()).hasSize(18);
        assertThat(sheet.skill(Skill.ATHLETICS).value()).isEqualTo(5);
        assertThat(sheet.skill(Skill.GRAPPLE).value()).isEqualTo(5);
        assertThat(sheet.skill(Skill.PERSUASION).value()).isEqualTo(4);
        assertThat(trek.outlook(mira, "check", "roll=perception edge=advantage"))
                .endsWith("Passive 15.");
    }

    @Test
    void noVentureFailsOnAnyFormUnderAnyPreset() {
        var random = new SplittableRandom(5);
        for (var preset : RuleBook.presets()) {
            var rules = RuleBook.assemble(preset.choices());
            for (var venture : Ventures.inForce(rules)) {
                for (int i = 0; i < 8; i++) {
                    picking(Encumbrance.POUNDS, random.nextInt(320), mira)
                            .arrivingWith(hurt(random.nextInt(16), random.nextInt(5)));
                    var party =
                            List.of(mira.combatant(rules), level(2, hero("Pip")).combatant(rules));
                    playAtRandom(venture, new Fight(rules, Geometry.NO_MAP, party), random);
                    assertThat(party).allMatch(it -> it.health().hitPoints() <= it.maxHitPoints());
                }
            }
        }
    }

    private static void playAtRandom(Venture venture, Fight fight, SplittableRandom random) {
        var filled = new HashMap<String, String>();
        for (var field : venture.fields()) {
            filled.put(
                    field.key(),
                    switch (field.kind()) {
                        case NUMBER, TICK ->
                            Integer.toString(random.nextInt(field.least(), Math.min(300, field.most()) + 1));
                        case CHOICE ->
                            field.values()
                                    .get(random.nextInt(field.values().size()))
                                    .key();
                        case TEXT, COMPANION -> "pip";
                    });
        }
        var given = Particulars.of(venture, filled);
        try {
            venture.summary(given, fight);
        } catch (BadInput clashing) {
            assertThat(venture.key()).isEqualTo("lift");
            return;
        }
        fight.combatants().forEach(it -> venture.outlook(it, given, fight));
        new Outing(fight, new RandomTable(fight, random), minutes -> {}).undertake(venture, given);
    }
}
