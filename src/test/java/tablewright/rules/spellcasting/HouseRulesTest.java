package tablewright.rules.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

/** Spells against the defenses of the other documents. */
class HouseRulesTest {
    private final Figurine mira = hero("Mira");
    private final Figurine ogre = ogre("Ogre");

    @Test
    @Rule("speed.contest.attacker-spell")
    void aSpellAttacksSpeedIsItsAttackBonus() {
        wizard(mira, 1, "fire-bolt");
        var scene = fightUnder(SPEED, mira, ogre);
        assertThat(scene.toldAfter(casts(mira, "fire-bolt"), ogre.picks("dodge"), mira.speedRoll(9), ogre.speedRoll(2)))
                .contains("Mira, speed roll: 9 + 5 spell attack = 14", "Mira is faster.");
    }

    @Test
    @Rule("speed.intercept.line-spell")
    void aShieldIsOfferedAgainstALineSpell() {
        wizard(mira.at(0, 0), 5, "lightning-bolt");
        var scene = fightUnder(SPEED, mira, ogre.at(3, 0).strength(16).carrying(Gear.SHIELD));
        assertThat(scene.askedAfter(casts(mira, "lightning-bolt")).labels()).anyMatch(it -> it.contains("Block"));
    }

    @Test
    @Rule("speed.accuracy.ac-effects")
    void withNoArmorClassMageArmorIsThreePointsOfDr() {
        wizard(mira, 1, "mage-armor");
        var scene = fightUnder(SPEED, mira, ogre).when(casts(mira, "mage-armor"));
        assertThat(scene.the(mira).sheet().damageReduction().value()).isEqualTo(3);
        assertThat(scene.the(mira).sheet().toBeat().value()).isEqualTo(10);
    }
}
