package tablewright.rules.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.all;
import static tablewright.rules.spellcasting.Casters.casting;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.chips;
import static tablewright.rules.spellcasting.Casters.emptySlots;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.slotsLeft;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.beforeInitiative;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.content.spell.Spellcasting.Progression;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Rest;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Script;
import tablewright.spells.api.SpellList;

class CastingTest {
    private final Figurine mira = hero("Mira");
    private final Figurine tam = hero("Tam").attack("Sword", 0, Damage.parse("6 slashing"));
    private final Figurine ogre = ogre("Ogre");
    private final Figurine troll = ogre("Troll");

    @Test
    void aFireballIsRolledOnceAndHalvedForWhoeverSaves() {
        wizard(mira, 5, "fireball");
        var scene = fightUnder(STANDARD, mira, ogre, troll)
                .when(casts(mira, "fireball", "all-enemies"), ogre.d20(13), troll.d20(12), mira.d6(all(8, 3)));
        scene.then(ogre).hasLost(12);
        scene.then(troll).hasLost(24);
        assertThat(slotsLeft(scene.the(mira))).containsExactly(4, 3, 1);
    }

    @Test
    void aHigherSlotAddsDiceAndTheModifierIsAddedOnce() {
        wizard(mira, 5, "cure-wounds");
        fightUnder(STANDARD, mira, tam, ogre)
                .byHand(dm -> dm.setHitPoints(dm.combatant("tam"), 1))
                .when(casts(mira, "cure-wounds", "level-3", "tam"), mira.d8(1, 2, 3))
                .then(tam)
                .hasHitPoints(1 + 6 + 3);
    }

    @Test
    void aCantripGrowsAtLevelsFiveElevenAndSeventeen() {
        Map.of(4, 1, 5, 2, 11, 3, 17, 4).forEach((level, dice) -> {
            var caster = wizard(hero("Mira"), level, "fire-bolt");
            fightUnder(STANDARD, caster, ogre)
                    .when(casts(caster, "fire-bolt"), caster.attackRoll(5), caster.d10(all(dice, 2)))
                    .then(ogre)
                    .hasLost(2 * dice);
        });
    }

    @Test
    void dartsGoToOneTargetInATapOrAreSplit() {
        wizard(mira, 1, "magic-missile");
        var scene = fightUnder(STANDARD, mira, ogre, troll)
                .when(casts(mira, "magic-missile", "one-ogre", "troll"), mira.d4(1), mira.d4(2), mira.d4(3));
        scene.then(ogre).hasLost(2);
        scene.then(troll).hasLost(3 + 4);
    }

    @Test
    void sleepTakesTheWeakestFirst() {
        wizard(mira, 1, "sleep");
        var scene = fightUnder(STANDARD, mira, ogre.hitPoints(15), troll.hitPoints(9))
                .when(casts(mira, "sleep", "all-enemies"), mira.d8(all(5, 4)));
        scene.then(troll).is(Condition.UNCONSCIOUS);
        scene.then(ogre).isNot(Condition.UNCONSCIOUS);
    }

    @Test
    void damageToTemporaryHitPointsThreatensConcentrationToo() {
        wizard(mira.hitPoints(40), 1, "bless");
        var scene = fightUnder(STANDARD, mira, tam, ogre)
                .when(casts(mira, "bless"))
                .byHand(dm -> dm.grantTemporary(dm.combatant("mira"), Dice.flat(30)));
        assertThat(chips(scene.the(tam))).containsExactly("Bless");

        scene.byHand(hurt(27), mira.d4(1), mira.d20(11));
        assertThat(scene.log()).contains("Mira fails: 12 against DC 13.");
        assertThat(chips(scene.the(tam))).isEmpty();
        assertThat(chips(scene.the(mira))).isEmpty();
    }

    private static Consumer<Referee> hurt(int amount) {
        return dm -> dm.damage(dm.combatant("mira"), List.of(Damage.parse(amount + " fire")), Potency.MUNDANE);
    }

    @Test
    void concentrationEndsWithAnotherSpellOrWhenTheLastTargetSaves() {
        wizard(mira, 3, "bless", "hold-person");
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(casts(mira, "bless", "level-1"), mira.endsTurn(), ogre.endsTurn())
                .when(casts(mira, "hold-person"), ogre.d20(12));
        assertThat(chips(scene.the(mira))).containsExactly("Concentrating: Hold Person");
        scene.then(ogre).is(Condition.PARALYZED);

        scene.when(mira.endsTurn(), ogre.d20(13)).then(ogre).isNot(Condition.PARALYZED);
        assertThat(chips(scene.the(mira))).isEmpty();
    }

    @Test
    void theDmEndsASpellByLiftingItsConcentration() {
        wizard(mira, 1, "bless");
        var scene = fightUnder(STANDARD, mira, tam, ogre)
                .when(casts(mira, "bless"))
                .byHand(dm -> dm.lift(dm.combatant("mira"), "Concentrating: Bless"));
        assertThat(chips(scene.the(tam))).isEmpty();
    }

    @Test
    void aSpellCanGiveAnActionThatKeepsItsLevel() {
        wizard(mira, 7, "spiritual-weapon");
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(casts(mira, "spiritual-weapon", "level-4"), mira.attackRoll(4), mira.endsTurn(), ogre.endsTurn())
                .when(mira.picks("feature-0"), mira.attackRoll(5), mira.d8(2, 2));
        scene.then(ogre).hasLost(7);
        assertThat(slotsLeft(scene.the(mira))).containsExactly(4, 3, 3, 0);
    }

    @Test
    void aSpellThatCannotBeCastSaysWhyAndSpendsNothing() {
        wizard(mira.at(0, 0), 5, "fireball", "hold-person", "revivify")
                .with(draft -> draft.spellcasting =
                        draft.spellcasting.and(new Spellcasting(List.of(), List.of(), Map.of("revivify", 0))));
        var scene = fightUnder(STANDARD, mira, ogre.at(13, 0)).untilAsked();
        scene.when(casts(mira, "hold-person"), casts(mira, "revivify"));
        assertThat(slotsLeft(scene.the(mira))).containsExactly(4, 3, 2);

        emptySlots(scene.the(mira));
        scene.when(casts(mira, "fireball"));
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isTrue();
        assertThat(String.join("\n", scene.log()))
                .contains("Hold Person: no fitting target within 60 feet.")
                .contains("Revivify: its material is missing")
                .contains("Fireball: no slot of level 3 or higher is left.");
    }

    @Test
    void aBonusActionsSpellGoesOnlyWithACantrip() {
        wizard(mira, 3, "misty-step", "magic-missile", "fire-bolt");
        var scene = fightUnder(STANDARD, mira, ogre).when(casts(mira, "misty-step"), casts(mira, "magic-missile"));
        assertThat(scene.log()).last().asString().contains("goes only with a cantrip");
        scene.when(casts(mira, "fire-bolt"), mira.attackRoll(10), mira.d10(7))
                .then(ogre)
                .hasLost(7);
    }

    @Test
    void aSpellThatIsNotAutomatedIsPaidForKeptUpAndLeftToTheDm() {
        wizard(mira, 1, "silent-image");
        var scene = fightUnder(STANDARD, mira, ogre).when(casts(mira, "silent-image"), mira.endsTurn());
        assertThat(slotsLeft(scene.the(mira))).containsExactly(1);
        assertThat(chips(scene.the(mira))).containsExactly("Concentrating: Silent Image");
        assertThat(scene.log()).anyMatch(it -> it.startsWith("Mira's Silent Image"));
    }

    @Test
    void aLongSpellIsCarriedIntoTheNextFightAndEndsThereWithItsConcentration() {
        wizard(mira, 3, "shield-of-faith", "aid");
        var first = fightUnder(STANDARD, mira, tam, ogre)
                .when(casts(mira, "shield-of-faith", "tam"), mira.endsTurn(), tam.endsTurn(), ogre.endsTurn())
                .when(casts(mira, "aid"));
        mira.withId("mira2").arrivingWith(first.fight().combatants().get(0).vitals());
        tam.arrivingWith(first.the(tam).vitals());

        var second = fightUnder(STANDARD, mira, tam, ogre);
        second.then(tam).hasHitPoints(35);
        assertThat(chips(second.the(tam))).containsExactly("Shield of Faith", "Aid");
        second.given(mira, Condition.STUNNED);
        assertThat(chips(second.the(tam))).containsExactly("Aid");
    }

    @Test
    void aRitualTakesTenMinutesMoreAndNoSlot() {
        var alarm = List.of(SpellList.builtIn().get("alarm"));
        var source = new Spellcasting.Source(
                "wizard", 1, Progression.FULL, Spellcasting.Power.of(Ability.INT), List.of(), alarm, List.of());
        mira.with(draft -> draft.spellcasting = new Spellcasting(List.of(source), List.of(), Map.of()));
        var caster = beforeInitiative(STANDARD, mira).the(mira);
        var minutes = new ArrayList<Integer>();

        Spellbook.castOutsideAFight(caster, "alarm", minutes::add, new Script());
        assertThat(minutes).containsExactly(11);
        assertThat(slotsLeft(caster)).containsExactly(2);
    }

    @Test
    void slotsFollowTheClassAloneAndTheCasterLevelOfSeveral() {
        var paladin = casting(hero("Ada"), "paladin", Progression.HALF, 5);
        var both = wizard(casting(hero("Bo"), "paladin", Progression.HALF, 3), 3);
        var warlock = wizard(casting(hero("Cy"), "warlock", Progression.PACT, 5), 1);
        var scene = fightUnder(STANDARD, paladin, both, warlock, ogre);
        assertThat(slotsLeft(scene.the(paladin))).containsExactly(4, 2);
        assertThat(slotsLeft(scene.the(both))).containsExactly(4, 3);

        emptySlots(scene.the(warlock));
        scene.byHand(dm -> dm.rest(scene.the(warlock), Rest.SHORT));
        assertThat(slotsLeft(scene.the(warlock))).containsExactly(0, 2);
        assertThat(Slots.payments(scene.the(warlock)))
                .extracting(Payment::level)
                .containsExactly(3);
    }

    @Test
    void aBotBlastsACrowdAndOtherwiseUsesItsCantrip() {
        wizard(mira, 5, "fireball", "fire-bolt", "cure-wounds");
        var scene = fightUnder(STANDARD, mira, ogre, troll).untilAsked();
        var table = BotTable.seeded(1);
        var before = scene.fight().save();
        scene.fight().step(table);
        assertThat(slotsLeft(scene.the(mira))).containsExactly(4, 3, 1);

        scene.fight().restore(before);
        emptySlots(scene.the(mira));
        scene.fight().step(table);
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
    }

    @Test
    void aSpellThatNeedsSightCannotPickTheInvisible() {
        wizard(mira, 3, "magic-missile");
        var scene = fightUnder(STANDARD, mira, ogre)
                .given(ogre, Condition.INVISIBLE)
                .when(casts(mira, "magic-missile"));
        assertThat(scene.log()).anyMatch(it -> it.contains("Magic Missile: no fitting target"));
        scene.then(ogre).isUnhurt();
    }

    @Test
    void fullHandsPutAWeaponAwayForGesturesButHaveNoTimeForThatInAReaction() {
        wizard(mira.wielding(Gear.LONGSWORD).carrying(Gear.SHIELD), 1, "shield", "magic-missile");
        var scene = fightUnder(STANDARD, ogre, mira).when(ogre.attacks(), ogre.attackRoll(13), ogre.endsTurn());
        scene.then(mira).hasLost(4);
        scene.when(casts(mira, "magic-missile"), mira.d4(1), mira.d4(1), mira.d4(1));
        assertThat(scene.log()).contains("Mira puts away Longsword to free a hand.");
        assertThat(scene.the(mira).hands().weapons()).isEmpty();
    }
}
