package tablewright.rules.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.fighter;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.orc;
import static tablewright.rules.feats.Cast.strike;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Cost;
import tablewright.rules.testing.Figurine;

class PlainStylesTest {
    private final Figurine orc = orc();

    @Test
    void archeryIsForRangedWeaponsAlone() {
        var archer = fighter(10, 16, LONGBOW, DAGGER).choosing("archery");
        assertThat(strike(archer, "Longbow").toHit().value()).isEqualTo(3 + 2 + 2);
        assertThat(strike(archer, "Dagger (thrown)").toHit().value()).isEqualTo(3 + 2);
    }

    @Test
    void defenseNeedsArmor() {
        var guard = fighter(16, 10, MACE).choosing("defense");
        assertThat(guard.sheet().toBeat().value()).isEqualTo(10);
        assertThat(guard.wearing(CHAIN_MAIL).sheet().toBeat().value()).isEqualTo(17);
    }

    @Test
    void duelingIsForOneWeaponInOneHand() {
        var mira = mira(fighter(16, 10, LONGSWORD).choosing("dueling"));
        fightUnder(STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(10), mira.d8(4))
                .then(orc)
                .hasLost(4 + 3 + 2);
        fightUnder(STANDARD, mira, orc)
                .when(mira.picks("Longsword (two hands)"), mira.attackRoll(10), mira.d10(4))
                .then(orc)
                .hasLost(4 + 3);
    }

    @Test
    void greatWeaponFightingKeepsTheSecondRoll() {
        var mira = mira(fighter(16, 10, GREATSWORD).choosing("great-weapon-fighting"));
        fightUnder(STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(10), mira.d6(3, 2), mira.d6(1))
                .then(orc)
                .hasLost(3 + 1 + 3);
    }

    @Test
    void protectionSpendsTheReactionOnANeighbor() {
        var mira = mira(fighter(16, 10, MACE).shields(SHIELD).choosing("protection"))
                .at(1, 1);
        var tor = hero("Tor").at(1, 0);
        var scene = fightUnder(STANDARD, orc.at(0, 0), mira, tor)
                .when(orc.attacks(), orc.picks(tor), mira.picks("yes"), orc.attackRoll(18, 2));
        scene.then(tor).isUnhurt();
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        assertThat(fightUnder(STANDARD, orc, mira.at(3, 0), tor)
                        .askedAfter(orc.attacks())
                        .kind())
                .isEqualTo("attack roll");
    }

    @ParameterizedTest
    @CsvSource({"5e, 3", "revised, 1"})
    void theOffHandAddsWhatTheWeaponsInForceAdd(String weapons, int modifier) {
        var rules = STANDARD.with(Topic.WEAPON_PROPERTIES, weapons);
        var mira = mira(
                fighter(12, 16, DAGGER, DAGGER).choosing("two-weapon-fighting").under(rules));
        var scene = fightUnder(rules, mira, orc).when(mira.attacks(), mira.attackRoll(1));
        var offHand = scene.askedAfter().labels().stream()
                .filter(it -> it.endsWith("(off hand)"))
                .findFirst()
                .orElseThrow();
        scene.when(mira.picks(offHand), mira.attackRoll(10), mira.d4(2))
                .then(orc)
                .hasLost(2 + modifier);
    }
}
