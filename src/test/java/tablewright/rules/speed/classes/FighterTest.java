package tablewright.rules.speed.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.ogre;
import static tablewright.rules.feats.Cast.stat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.adventuring.ventures.Jump;
import tablewright.rules.build.Built;
import tablewright.rules.build.Decision;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.Rescoring;
import tablewright.rules.content.Skill;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class FighterTest {
    private final Figurine ogre = ogre();
    private final Figurine mira = hero("Mira");

    private static Built fighter(int level) {
        return bare(Built.of("fighter", level), 16, 10, MACE).under("speed").choosing("mariner");
    }

    private static Figurine hurt(Built built, int hitPoints) {
        return mira(built).arrivingWith(new Vitals(hitPoints, 0, Life.UP, 0, 0));
    }

    @Test
    @Rule("speed.fighter.second-wind")
    void secondWindIsABonusActionOnceBetweenRests() {
        var scene = fightUnder(SPEED, hurt(fighter(3), 10), ogre).when(mira.picks("Second Wind"), mira.d10(6));
        scene.then(mira).hasHitPoints(10 + 6 + 3);
        assertThat(scene.the(mira).budget().has(Cost.BONUS_ACTION)).isFalse();
        assertThat(scene.askedAfter(mira.endsTurn(), ogre.endsTurn()).labels()).doesNotContain("Second Wind");
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));
        assertThat(Counters.left(scene.the(mira), "Second Wind")).isOne();
    }

    @Test
    @Rule("speed.fighter.second-wind-reaction")
    void secondWindComesBeforeTheDamageThatWouldDrop() {
        var hit = Cue.all(ogre.attacks(), mira.doesNotDefend(), ogre.attackRoll(10));
        var scene = fightUnder(SPEED, ogre, hurt(fighter(3).wearing(CHAIN_MAIL), 14))
                .when(hit, mira.picks("yes"), mira.d10(6));
        scene.then(mira).is(Life.UP).hasHitPoints(14 + 6 + 3 - (20 - 6));
        scene.when(ogre.endsTurn(), mira.endsTurn(), hit).then(mira).hasHitPoints(0);
        fightUnder(SPEED, ogre, hurt(fighter(3).wearing(CHAIN_MAIL), 15))
                .when(hit)
                .then(mira)
                .hasHitPoints(1);
    }

    @ParameterizedTest
    @CsvSource({"2, 20", "3, 19", "14, 19", "15, 18"})
    @Rule("speed.fighter.improved-critical")
    void aChampionsSpeedRollAndAttackRollAreCriticalSooner(int level, int face) {
        var quick = ogre.save(Ability.DEX, 30);
        var scene = fightUnder(SPEED, mira(fighter(level)), quick);
        var declared = Cue.all(mira.attacks(), quick.picks("dodge"));
        assertThat(scene.toldAfter(declared, mira.speedRoll(face - 1), quick.speedRoll(10), quick.keepsTheWin()))
                .contains("Ogre is faster.");
        assertThat(scene.toldAfter(
                        declared, mira.speedRoll(face), quick.speedRoll(10), mira.attackRoll(face), mira.d6(1, 1)))
                .contains("Mira is faster on a natural " + face + ".", "A critical hit by Mira: the dice are doubled.");
    }

    @Test
    @Rule("speed.fighter.improved-critical")
    void soAreItsSpells() {
        var caster = mira(fighter(3))
                .with(it -> it.attacks =
                        List.of(Attacks.natural("Bolt", 4, Potency.SPELL, new Range(60, 60), Attacks.fire("1d10"))));
        fightUnder(SPEED, caster, ogre)
                .when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(19), mira.d10(4, 5))
                .then(ogre)
                .hasLost(9);
    }

    @Test
    @Rule("speed.fighter.remarkable-athlete")
    void remarkableAthleteHelpsUntrainedChecksAndNeitherSpeedNorSaves() {
        var before = fighter(6);
        var athlete = fighter(7);
        var champion = fightUnder(SPEED, mira(athlete), ogre).the(mira);
        assertThat(Check.of(champion, Skill.STEALTH).passive(champion.fight()).value())
                .isEqualTo(10 + 2);
        assertThat(Check.of(champion, Skill.ATHLETICS).passive(champion.fight()).value())
                .isEqualTo(10 + 3 + 3);
        assertThat(stat(athlete, "Dodge")).isEqualTo(stat(before, "Dodge"));
        assertThat(stat(athlete, "Parry with Mace")).isEqualTo(stat(before, "Parry with Mace"));
        assertThat(athlete.sheet().save(Ability.DEX)).isEqualTo(before.sheet().save(Ability.DEX));
    }

    private static long studies(Built built) {
        return built.outline().decisions().stream()
                .filter(it -> it.id().contains("student-of-war"))
                .mapToLong(it -> it.picked().size())
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"8, 0", "11, 0", "16, 3"})
    @Rule("speed.fighter.student-of-war")
    void studentOfWarTeachesAsManyAsIntelligence(int intelligence, int count) {
        var student = fighter(3).scores(16, 10, 10, intelligence, 10, 10).choosing("battle-master");
        assertThat(studies(student)).isEqualTo(count);
        student.outline().decisions().stream()
                .filter(it -> it.id().contains("student-of-war"))
                .forEach(it -> assertThat(it.options())
                        .extracting(Decision.Offer::key)
                        .contains("skill:arcana", "language:giant", "tool:smiths-tools")
                        .anyMatch(key -> key.contains("vehicle"))
                        .doesNotContain("tool:thieves-tools"));
    }

    @Test
    @Rule("speed.fighter.student-of-war-changes")
    void onlyALastingRiseTeachesMore() {
        var student = fighter(3).scores(16, 10, 10, 13, 10, 10).choosing("battle-master");
        assertThat(studies(student)).isOne();
        var plain = student.statBlock();
        var enchanted = Rescoring.of(plain, Ability.INT, 19);
        assertThat(student.library().rules().sheet(enchanted).creature().talents())
                .isEqualTo(student.sheet().creature().talents());
        assertThat(studies(student.with("linguist"))).isEqualTo(2);
    }

    @Test
    @Rule({"speed.sorcerer.draconic-hit-points", "speed.sorcerer.draconic-reduction"})
    void draconicResilienceGivesHitPointsAndReducesWhatIsNotPhysical() {
        var sorcerer = bare(Built.of("sorcerer", 5), 10, 10).under("speed");
        assertThat(sorcerer.sheet().maxHitPoints()).isEqualTo(6 + 4 * 4 + 5);
        var scene = fightUnder(SPEED, ogre, mira(sorcerer).with(it -> it.spellcasting = Spellcasting.NONE))
                .forcing(ogre, Attacks.fireball(25, "2d6"), mira)
                .when(mira.d20(1), ogre.d6(5, 5));
        scene.then(mira).hasLost(10 - 3);
        scene.when(ogre.attacks(), mira.doesNotDefend(), ogre.attackRoll(10))
                .then(mira)
                .hasLost(7 + 20);
    }

    @Test
    @Rule("speed.fighter.remarkable-jump")
    void remarkableAthleteCountsStrengthOnceMoreInJumps() {
        var champion = fightUnder(SPEED, mira(fighter(7)), ogre).the(mira);
        assertThat(Jump.Kind.RUNNING_JUMP.feet(champion)).isEqualTo(16 + 3);
        assertThat(Jump.Kind.HIGH_JUMP.feet(champion)).isEqualTo(3 + 2 * 3);
    }
}
