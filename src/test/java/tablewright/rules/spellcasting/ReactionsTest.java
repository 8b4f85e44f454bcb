package tablewright.rules.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.chips;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.slotsLeft;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

class ReactionsTest {
    private final Figurine mira = hero("Mira");
    private final Figurine ogre = ogre("Ogre");
    private final Figurine mage = wizard(ogre("Mage"), 9, "fireball", "magic-missile", "cone-of-cold");

    @Test
    void shieldIsOfferedOnlyWhenItCanTurnTheHitAndThenStays() {
        wizard(mira, 1, "shield");
        var scene = fightUnder(STANDARD, ogre.attacksPerAction(3), mira)
                .when(ogre.attacks(), ogre.attackRoll(15))
                .when(ogre.attacks(), ogre.attackRoll(14), mira.picks("level-1"))
                .when(ogre.attacks(), ogre.attackRoll(14));
        scene.then(mira).hasLost(4);
        assertThat(slotsLeft(scene.the(mira))).containsExactly(1);
    }

    @Test
    void shieldStopsMagicMissile() {
        wizard(mira, 1, "shield");
        fightUnder(STANDARD, mage, mira)
                .when(casts(mage, "magic-missile", "level-1"), mira.picks("level-1"))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void hellishRebukeAnswersDamageWithinItsRange() {
        wizard(mira.at(0, 0), 1, "hellish-rebuke");
        fightUnder(STANDARD, ogre.at(1, 0), mira)
                .when(ogre.attacks(), ogre.attackRoll(15), mira.picks("level-1"), ogre.d20(3), mira.d10(4, 5))
                .then(ogre)
                .hasLost(9);
        fightUnder(STANDARD, mage.at(13, 0), mira)
                .when(casts(mage, "magic-missile", "level-1"), mage.d4(1), mage.d4(1), mage.d4(1))
                .then(mira)
                .hasLost(6);
    }

    @Test
    void counterspellIsAskedBeforeTheSpellIsNamedAndTheSlotIsLost() {
        wizard(mira, 5, "counterspell");
        var scene = fightUnder(STANDARD, mage, mira);
        assertThat(scene.toldAfter(casts(mage, "fireball", "level-3"))).isEmpty();

        scene.when(casts(mage, "fireball", "level-3"), mira.picks("level-3"))
                .then(mira)
                .isUnhurt();
        assertThat(scene.playersLog())
                .containsExactly(
                        "Mage begins a spell.", "Mira casts Counterspell.", "Mage's spell is countered, and fails.");
        assertThat(slotsLeft(scene.the(mage))).containsExactly(4, 3, 2, 3, 1);
    }

    @Test
    void theOfferToCounterLooksTheSameWhateverTheSpellsLevel() {
        wizard(mira, 5, "counterspell");
        var scene = fightUnder(STANDARD, mage, mira);
        assertThat(scene.askedAfter(casts(mage, "magic-missile", "level-1")))
                .isEqualTo(scene.askedAfter(casts(mage, "cone-of-cold")));
    }

    @Test
    void aHigherSpellTakesACheckOfTenPlusItsLevel() {
        wizard(mira, 5, "counterspell");
        var scene = fightUnder(STANDARD, mage, mira);
        assertThat(scene.toldAfter(casts(mage, "cone-of-cold"), mira.picks("level-3"), mira.d20(11)))
                .contains("Mira fails: 14 against DC 15.", "Mage casts Cone of Cold.");
        scene.when(casts(mage, "cone-of-cold"), mira.picks("level-3"), mira.d20(12))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void aRefusalLeavesNoTraceAndAHiddenCasterSetsNothingOff() {
        wizard(mira, 5, "counterspell", "magic-missile");
        var lurker = wizard(ogre("Lurker").undiscovered(), 5, "counterspell", "mage-armor");
        var darts = Cue.all(mira.d4(1), mira.d4(1), mira.d4(1));
        var alone = fightUnder(STANDARD, mira, ogre).when(casts(mira, "magic-missile", "level-1"), darts);
        var watched = fightUnder(STANDARD, mira, lurker, ogre)
                .when(casts(mira, "magic-missile", "level-1"), lurker.picks("no"), darts)
                .when(mira.endsTurn(), casts(lurker, "mage-armor", "lurker"));
        assertThat(watched.playersLog()).isEqualTo(alone.playersLog());
    }

    @Test
    void dispellingEndsTheSpellsOnOneTarget() {
        wizard(mira, 5, "dispel-magic");
        var priest = wizard(ogre("Priest"), 1, "bless");
        var scene = fightUnder(STANDARD, priest, mira, ogre)
                .when(casts(priest, "bless"), priest.endsTurn(), casts(mira, "dispel-magic", "ogre"));
        assertThat(chips(scene.the(ogre))).isEmpty();
        assertThat(chips(scene.the(priest))).contains("Bless");
    }
}
