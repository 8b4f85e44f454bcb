package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.spellcasting.Casters;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;

class RaceTraitsTest {
    private final Figurine ogre = Figurine.monster("Ogre").hitPoints(100).attack("Axe", 5, Attacks.slashing("1d12+4"));

    /** A barbarian of 14 hit points with Armor Class 12 and a mace at +5, for 1d6+3. */
    private static Figurine mira(String race) {
        var block = Built.of("barbarian", 1)
                .race(race)
                .scores(16, 10, 14, 10, 10, 10)
                .wielding(Gear.MACE)
                .statBlock();
        return Figurine.hero("Mira").with(draft -> {
            draft.abilities = block.abilities();
            draft.hitPoints = block.hitPoints();
            draft.attacks = block.attacks();
            draft.features = block.features();
            draft.damageTraits = block.damageTraits();
        });
    }

    @Test
    void aHalfOrcsCriticalHitRollsOneMoreDie() {
        var mira = mira("half-orc");

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(20), mira.d6(1, 2), mira.d6(4))
                .then(ogre)
                .hasLost(1 + 2 + 4 + 3);
    }

    @Test
    void aHalfOrcStaysUpOnce() {
        var mira = mira("half-orc");

        fightUnder(STANDARD, ogre, mira)
                .when(ogre.attacks(), ogre.attackRoll(15), ogre.d12(12))
                .then(mira)
                .hasHitPoints(1);
    }

    @Test
    void sleepPassesOverAnElfAndTakesTheNextWeakest() {
        var elf = mira("elf");
        var human = Figurine.hero("Tam").hitPoints(15);
        Casters.wizard(ogre, 1, "sleep");

        var scene = fightUnder(STANDARD, ogre, elf, human)
                .when(Casters.casts(ogre, "sleep", "all-enemies"), ogre.d8(Casters.all(5, 4)));

        scene.then(elf).isNot(Condition.UNCONSCIOUS);
        scene.then(human).is(Condition.UNCONSCIOUS);
    }

    @Test
    void aHalflingRollsAOneAgain() {
        var mira = mira("halfling");

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(1), mira.d20(15), mira.d6(4))
                .then(ogre)
                .hasLost(4 + 3);
    }

    @Test
    void aDwarfSavesAgainstPoisonWithAdvantageAndTakesHalf() {
        var mira = mira("dwarf");
        var venom =
                new SaveEffect("Venom", Ability.CON, 20, Damage.parse("8 poison"), false, null, false, Potency.MUNDANE);

        fightUnder(STANDARD, ogre, mira)
                .forcing(ogre, venom, mira)
                .when(mira.d20(2, 3))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void aDragonbornsBreathGrowsAtLevelsSixElevenAndSixteen() {
        var dice = Stream.of(5, 6, 11, 16, 20)
                .map(level -> Built.of("fighter", level).race("dragonborn").statBlock().features().stream()
                        .filter(it -> it.name().equals("Breath Weapon"))
                        .map(it -> ((Rolled.Save) it.outcomes().get(0))
                                .damage()
                                .get(0)
                                .dice()
                                .toString())
                        .findFirst()
                        .orElseThrow());

        assertThat(dice).containsExactly("2d6", "3d6", "4d6", "5d6", "5d6");
    }
}
