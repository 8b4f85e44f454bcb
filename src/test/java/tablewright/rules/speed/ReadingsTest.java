package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.geometry.BehindCover;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

/** Each of the campaign's settings, both ways. */
class ReadingsTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira");

    @Test
    @Rule("speed.contest.attacker-wins")
    void aNaturalTwentyWinsUnlessOnlyTotalsCount() {
        var rolled = Cue.all(orc.attacks(), mira.picks("dodge"), orc.speedRoll(20), mira.speedRoll(19));
        mira.save(Ability.DEX, 7);
        assertThat(fightUnder(SPEED, orc, mira).toldAfter(rolled)).contains("Orc is faster on a natural 20.");
        assertThat(fightUnder(SPEED.withAlternative(Readings.CRITICAL_SPEED), orc, mira)
                        .toldAfter(rolled, mira.keepsTheWin()))
                .contains("Mira is faster.");
    }

    private Cue parried() {
        return Cue.all(orc.attacks(), mira.picks("parry"), defenderWins(orc, mira), orc.attackRoll(10), orc.d8(8));
    }

    @Test
    @DisplayName("E6")
    @Rule("speed.parry.reduction")
    void twoDaggersAddStrengthUnlessFinesseMayAddDexterity() {
        mira.dexterity(16).wielding(DAGGER, DAGGER);
        fightUnder(SPEED, orc, mira)
                .when(parried(), mira.d4(1), mira.d4(3))
                .then(mira)
                .hasLost(11 - 3);
        fightUnder(SPEED.withAlternative(Readings.PARRY_ABILITY), orc, mira)
                .when(parried(), mira.d4(1), mira.d4(3))
                .then(mira)
                .hasLost(11 - (3 + 3));
    }

    @Test
    void onlyTheFinesseWeaponOfTwoAddsDexterity() {
        var scene = fightUnder(
                        SPEED.withAlternative(Readings.PARRY_ABILITY),
                        mira.dexterity(16).wielding(MACE, DAGGER),
                        orc)
                .when(mira.picks("wield"), mira.picks("Mace and Dagger"), mira.endsTurn());
        scene.when(parried(), mira.d6(4), mira.d4(2)).then(mira).hasLost(11 - (2 + 3));
    }

    @Test
    @Rule("speed.accuracy.damage")
    void resistanceComesLastUnlessItComesFirst() {
        mira.wielding(MACE).wearing(LEATHER).trait(DamageTrait.Kind.RESISTANCE, DamageType.SLASHING);
        var resistingFirst = SPEED.withAlternative(Readings.REDUCTION_ORDER);
        fightUnder(SPEED, orc, mira).when(parried(), mira.d6(2)).then(mira).hasLost((11 - 2 - 1) / 2);
        fightUnder(resistingFirst, orc, mira)
                .when(parried(), mira.d6(2))
                .then(mira)
                .hasLost(11 / 2 - 2 - 1);
        fightUnder(resistingFirst, orc, mira)
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(10), orc.d8(8))
                .then(mira)
                .hasLost(11 / 2 - 1);
    }

    private Scene divingFromAFireball() {
        return fightUnder(SPEED.withAlternative(Readings.AREAS), orc, mira).forcing(orc, fireball(15, "20"), mira);
    }

    @Test
    @Rule("speed.block.scope")
    void aDiveAvoidsAnAreaOnlyWhereTheCampaignSaysSo() {
        assertThat(fightUnder(SPEED, orc, mira)
                        .forcing(orc, fireball(15, "20"), mira)
                        .askedAfter()
                        .kind())
                .isEqualTo(Ability.DEX.label() + " save");
        divingFromAFireball()
                .when(mira.picks("dive"), orc.speedRoll(10), mira.speedRoll(17), mira.isRuled("yes"))
                .then(mira)
                .isUnhurt()
                .is(Condition.PRONE)
                .hasFeetLeft(20);
    }

    @Test
    void aDiveThatIsTooSlowOrTooShortLeavesTheSave() {
        divingFromAFireball()
                .when(mira.picks("dive"), orc.speedRoll(10), mira.speedRoll(16), mira.d20(1))
                .then(mira)
                .hasLost(20)
                .hasFeetLeft(25);
        divingFromAFireball()
                .when(mira.picks("dive"), orc.speedRoll(10), mira.speedRoll(17), mira.isRuled("no"), mira.d20(15))
                .then(mira)
                .hasLost(10);
    }

    @Test
    @Rule("speed.accuracy.ac-effects")
    void aRingAddsToTheAccuracyCheckOrElseToDrButCoverAlwaysToTheCheck() {
        mira.armorClassBonus(2).wearing(LEATHER);
        var reducing = SPEED.withAlternative(Readings.BONUSES);
        var eleven = Cue.all(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(6));
        fightUnder(SPEED, orc, mira).when(eleven).then(mira).isUnhurt();
        fightUnder(reducing, orc, mira).when(eleven, orc.d8(8)).then(mira).hasLost(11 - 1 - 2);
        fightUnder(reducing, orc, mira)
                .given(mira, new BehindCover(Cover.HALF))
                .when(eleven)
                .then(mira)
                .isUnhurt();
    }

    @Test
    void theDmCanChangeTheSpeedOfNaturalWeapons() {
        var bear = monster("Bear").size(Size.LARGE).attack("Claws", 5, slashing("4"));
        assertThat(fightUnder(SPEED.with(Readings.NATURAL_WEAPONS, "large", "speed", 7), bear, mira)
                        .toldAfter(bear.attacks(), mira.picks("dodge"), bear.speedRoll(5), mira.speedRoll(12)))
                .contains("Bear and Mira tie.");
    }

    @Test
    void onAMapOnlyDivesThatLeaveTheAreaAreOfferedAndTheDmIsNotAsked() {
        var scene = fightUnder(SPEED.withAlternative(Readings.AREAS), orc.at(0, 5), mira.at(6, 5));
        Function<Script, List<ForcedSave.Result>> breath = script -> new ForcedSave(
                        scene.fight(),
                        scene.the(orc),
                        List.of(scene.the(mira)),
                        fireball(15, "20"),
                        Area.line(60, 5),
                        space -> space.corner().y() == 5)
                .roll(script);
        assertThatThrownBy(() -> breath.apply(new Script().add(mira.picks("dive"), mira.picks("e"))))
                .hasMessageContaining("Which way?");
        assertThat(breath.apply(
                        new Script().add(mira.picks("dive"), mira.picks("n"), orc.speedRoll(2), mira.speedRoll(19))))
                .isEmpty();
        scene.then(mira).isUnhurt().isAt(6, 3);
    }

    @Test
    @Rule("speed.accuracy.ac-effects")
    void soDoesASpellThatIsCastInTheFight() {
        record Hasted() implements Effect {
            @Override
            public String label() {
                return "Hasted";
            }

            @Override
            public void attacked(Blow blow) {
                blow.ward(2, "Haste");
            }
        }
        var eleven = Cue.all(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(6));
        fightUnder(SPEED, orc, mira)
                .given(mira, new Hasted())
                .when(eleven)
                .then(mira)
                .isUnhurt();
        fightUnder(SPEED.withAlternative(Readings.BONUSES), orc, mira)
                .given(mira, new Hasted())
                .when(eleven, orc.d8(8))
                .then(mira)
                .hasLost(11 - 2);
    }
}
