package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.acless.Bouts.ACLESS;
import static tablewright.rules.acless.Bouts.bandit;
import static tablewright.rules.acless.Bouts.stat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.geometry.BehindCover;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.maneuvers.ShieldMaster;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

/** The AC-less options under the other defenses, and the Speed Variant's under Dodging and Blocking. */
class CrossingsTest {
    private final Figurine bandit = bandit();
    private final Figurine mira = hero("Mira").strength(14).dexterity(14);

    @Test
    void exactlyTheCombinationsThatMakeSenseAreAllowed() {
        var allowed = new ArrayList<String>();
        for (var defense : RuleBook.options(Topic.DEFENSE)) {
            for (var armor : RuleBook.options(Topic.ARMOR)) {
                for (var shields : RuleBook.options(Topic.SHIELDS)) {
                    var choices = STANDARD.with(Topic.DEFENSE, defense.key())
                            .with(Topic.ARMOR, armor.key())
                            .with(Topic.SHIELDS, shields.key());
                    if (RuleBook.clashes(choices).isEmpty()) {
                        allowed.add(defense.key() + " " + armor.key() + " " + shields.key());
                    }
                }
            }
        }
        assertThat(allowed)
                .containsExactlyInAnyOrder(
                        "5e 5e 5e",
                        "5e 5e acless",
                        "5e revised 5e",
                        "5e revised acless",
                        "speed speed speed",
                        "speed speed acless",
                        "speed acless speed",
                        "speed acless acless",
                        "acless speed speed",
                        "acless speed acless",
                        "acless acless speed",
                        "acless acless acless");
        assertThat(RuleBook.clashes(STANDARD.withAddOn(AcLessDefense.AIMED_STRIKES)))
                .hasSize(1);
    }

    @Test
    @Rule({"acless.defence.dodge-light", "acless.defence.dodge-heavy"})
    void theDodgingModifierGoesOnTheSpeedOfDodgesAndDives() {
        var choices = SPEED.with(Topic.ARMOR, "acless");
        for (String defense : List.of("dodge", "dive")) {
            var declared = Cue.all(bandit.attacks(), mira.picks(defense), bandit.speedRoll(10));
            assertThat(fightUnder(choices, bandit, mira.wearing(LEATHER))
                            .toldAfter(declared, mira.speedRoll(16 - 2 - 2)))
                    .contains("Bandit and Mira tie.");
            assertThat(fightUnder(choices, bandit, mira.wearing(PLATE)).toldAfter(declared, mira.speedRoll(20, 16 - 2)))
                    .contains("Bandit and Mira tie.");
        }
    }

    @Test
    void theSpeedVariantsArmorHasNoDodgingModifier() {
        var choices = ACLESS.with(Topic.ARMOR, "speed");
        assertThat(stat(choices, mira.wearing(LEATHER), "Dodging")).isEqualTo("+2");
        assertThat(stat(choices, mira.wearing(PLATE), "Dodging")).isEqualTo("+2");
    }

    @Test
    @Rule("acless.shield.cover")
    void againstArmorClassAShieldGivesOnlyItsCover() {
        var choices = STANDARD.with(Topic.SHIELDS, "acless");
        assertThat(stat(choices, mira.carrying(TOWER_SHIELD), "AC")).isEqualTo("12");
        fightUnder(choices, bandit, mira)
                .when(bandit.attacks(), bandit.attackRoll(12 + 5 - 6))
                .then(mira)
                .isUnhurt();
        fightUnder(choices, bandit, mira.carrying(SHIELD))
                .given(mira, new BehindCover(Cover.HALF))
                .when(bandit.attacks(), bandit.attackRoll(12 + 2 - 5), bandit.d8(1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    @Rule({"acless.defence.block-negates", "acless.shield.light"})
    void inASpeedContestTheBlockingBonusIsTheShieldsSpeed() {
        var choices = SPEED.with(Topic.SHIELDS, "acless").with(ShieldMaster.TOPIC, "5e");
        var ogre = monster("Ogre").strength(16).attack("Club", 5, slashing("20"));
        var declared = Cue.all(ogre.attacks(), mira.picks("shield-block"), ogre.speedRoll(10));
        var scene = fightUnder(choices, ogre, mira.carrying(SHIELD))
                .when(declared, mira.speedRoll(17 - 4 - 2), mira.keepsTheWin(), ogre.attackRoll(7, 7));
        scene.then(mira).isUnhurt();
        assertThat(scene.log()).anyMatch(line -> line.startsWith("Ogre hits: 12 against Accuracy Check 12"));
        fightUnder(choices, ogre, mira.carrying(BUCKLER))
                .when(declared, mira.speedRoll(17 - 6 - 2), mira.keepsTheWin(), ogre.attackRoll(7, 7))
                .then(mira)
                .hasLost(20 - 14);
    }

    @Test
    void theSpeedVariantsShieldsBlockWithTheirSpeedAndDiceAndGiveNoCover() {
        fightUnder(ACLESS.with(Topic.SHIELDS, "speed"), bandit, mira.carrying(SHIELD))
                .when(
                        bandit.attacks(),
                        bandit.attackRoll(10 - 5),
                        mira.picks("blocking"),
                        mira.d20(11 - 4 - 2),
                        bandit.d8(8),
                        mira.d8(3))
                .then(mira)
                .hasLost(11 - (3 + 2));
    }
}
