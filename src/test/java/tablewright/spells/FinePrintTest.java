package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.forecast.Forearming;
import tablewright.rules.spellcasting.SlotsSpent;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

/** The clauses of spells that their level, dice, save and area do not show. */
class FinePrintTest {
    private final Figurine ogre = Rehearsal.foe("Ogre", "giant");

    private static Rehearsal fight(Figurine... figurines) {
        return new Rehearsal(Scene.STANDARD, figurines);
    }

    @Test
    void massHealShares700HitPoints() {
        var mira = Rehearsal.mira(17, "mass-heal");
        var tom = Figurine.hero("Tom").hitPoints(1000);

        var play = fight(mira, tom, ogre).hurts(mira, "50 force").hurts(tom, "900 force");
        play.casts(mira, "mass-heal");

        play.then(mira).hasLost(0);
        play.then(tom).hasLost(900 - 650);
    }

    @Test
    void aWishHealsOrProtects() {
        var mira = Rehearsal.mira(17, "wish");

        fight(mira, ogre)
                .hurts(mira, "90 force")
                .casts(mira, "wish", "Heal up to twenty")
                .then(mira)
                .hasLost(0);
        fight(mira, ogre)
                .casts(mira, "wish", "Give ten a resistance", "Fire")
                .hurts(mira, "20 fire")
                .then(mira)
                .hasLost(10);
    }

    @Test
    void blightDealsItsMostToAPlantAtAnyLevel() {
        var mira = Rehearsal.mira(9, "blight");
        var tree = Rehearsal.foe("Tree", "plant");

        fight(mira, tree).casts(mira, "blight", "level-5").then(tree).hasLost(9 * 8);
    }

    /** Her Intelligence gives +3, and her Strength nothing. */
    @Test
    void telekinesisMustWinWithTheSpellcastingAbility() {
        var mira = Rehearsal.mira(9, "telekinesis");

        fight(mira, ogre)
                .rolling(mira, 10)
                .rolling(ogre, 12)
                .casts(mira, "telekinesis")
                .then(ogre)
                .is(Condition.RESTRAINED);
        fight(mira, ogre)
                .rolling(mira, 10)
                .rolling(ogre, 13)
                .casts(mira, "telekinesis")
                .then(ogre)
                .isNot(Condition.RESTRAINED);
    }

    @Test
    void daylightEndsTheDarknessThatItReaches() {
        var mira = Rehearsal.mira(5, "daylight").at(5, 5);
        var drow = Rehearsal.casting(ogre, 3, "darkness").at(15, 5);
        String there = new Square(15, 5).label();
        var play = fight(mira, drow).casts(drow, "darkness", there);
        assertThat(play.isUnder(drow, "Darkness")).isTrue();

        play.casts(mira, "daylight", new Square(6, 5).label());

        assertThat(play.isUnder(drow, "Darkness")).isFalse();
    }

    @Test
    void hailLiesUntilTheEndOfTheCastersNextTurn() {
        var mira = Rehearsal.mira(7, "ice-storm");
        var play = fight(mira, ogre).casts(mira, "ice-storm", "all-enemies").untilRound(2);
        assertThat(play.isUnder(ogre, "In the Ice Storm")).isTrue();

        assertThat(play.untilRound(3).isUnder(ogre, "In the Ice Storm")).isFalse();
    }

    @Test
    void anAntilifeShellStopsOnlyTheLiving() {
        Map.of("giant", false, "undead", true).forEach((type, entered) -> {
            var mira = Rehearsal.mira(9, "antilife-shell").at(5, 5);
            var foe = Rehearsal.foe("Foe", type).at(10, 5);

            var play = fight(mira, foe).casts(mira, "antilife-shell").does(foe, "move", new Square(6, 5).label());

            assertThat(play.isUnder(foe, "In the Antilife Shell")).isEqualTo(entered);
        });
    }

    @Test
    void glibnessCountsTheDieAs15OnCharismaChecks() {
        var mira = Rehearsal.mira(15, "glibness");
        var play = fight(mira, ogre).casts(mira, "glibness").rolling(mira, 3);

        Map.of(Ability.CHA, 15, Ability.WIS, 3)
                .forEach((ability, total) -> assertThat(Check.of(play.the(mira), ability)
                                .roll("", play.fight(), play)
                                .total())
                        .isEqualTo(total));
    }

    @Test
    void blurDoesNotFoolBlindsight() {
        Map.of(false, true, true, false).forEach((blindsight, fooled) -> {
            var mira = Rehearsal.mira(3, "blur");
            var foe = Rehearsal.foe("Foe", "ooze").with(draft -> draft.sensesUnseen = blindsight);

            var play = fight(mira, foe).casts(mira, "blur").does(foe, "Club");

            assertThat(play.rolls().contains("2d20")).isEqualTo(fooled);
        });
    }

    @Test
    void botsUseStormsWhoseAreasTakeAChoiceOrStay() {
        for (String storm : List.of("fire-storm", "ice-storm")) {
            var fight = fight(Rehearsal.mira(13, storm), ogre, Rehearsal.foe("Troll", "giant"))
                    .fight();
            var used = new ArrayList<String>();
            fight.observeUses((user, ability) -> used.add(ability));

            fight.playOut(BotTable.seeded(1));

            assertThat(used).as(storm).anyMatch(it -> it.endsWith("Storm"));
        }
    }

    @Test
    void aRestedWizardSetsOutUnderMageArmorAndOneInArmorDoesNot() {
        var rules = RuleBook.assemble(Scene.STANDARD);
        var robed = rules.sheet(Rehearsal.mira(1, "mage-armor").statBlock());
        var mailed = rules.sheet(
                Rehearsal.mira(1, "mage-armor").wearing(Gear.CHAIN_MAIL).statBlock());

        var ready = Forearming.of("Mira", robed, Vitals.unhurt(robed), rules);

        assertThat(ready.lasting()).extracting(Effect::label).contains("Mage Armor");
        assertThat(ready.lasting()).hasAtLeastOneElementOfType(SlotsSpent.class);
        assertThat(Forearming.of("Mira", robed, ready, rules)).isEqualTo(ready);
        assertThat(Forearming.of("Mira", mailed, Vitals.unhurt(mailed), rules)).isEqualTo(Vitals.unhurt(mailed));
    }
}
