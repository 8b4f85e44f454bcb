package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Range;
import tablewright.rules.fight.Life;
import tablewright.rules.items.MagicItems;
import tablewright.rules.sheet.Strike;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

/** Mira has +2 to hit and no bonus to damage. Her foes have AC 10 and +0 on saves. */
@QuarkusTest
class MagicWeaponsTest {
    @Inject
    BuiltInItems builtIn;

    private final Figurine ogre = foe("giant");
    private Hoard hoard;

    @BeforeEach
    void openTheHoard() {
        hoard = Hoard.of(builtIn);
    }

    private Figurine mira(String... items) {
        return hoard.give(Figurine.hero("Mira"), items);
    }

    private static Figurine foe(String type) {
        return Figurine.monster("Foe")
                .hitPoints(100)
                .attack("Club", 0, Attacks.slashing("4"))
                .with(draft -> draft.nature = new Nature(type, 1, 0, 0, Map.of(), false));
    }

    @Test
    void aBonusAddsToHitAndDamageAndBeatsResistanceToPlainWeapons() {
        var mira = mira("longsword.weapon-2");
        var ghost =
                foe("undead").trait(DamageTrait.Kind.RESISTANCE, DamageType.SLASHING, DamageTrait.Against.NONMAGICAL);

        fightUnder(STANDARD, mira, ghost)
                .when(mira.attacks(), mira.attackRoll(5))
                .then(ghost)
                .isUnhurt();
        fightUnder(STANDARD, mira, ghost)
                .when(mira.attacks(), mira.attackRoll(6), mira.d8(4))
                .then(ghost)
                .hasLost(6);
    }

    @Test
    void aFlameTongueBurnsOnlyOnceLitAndOnlyWithItsOwnBlade() {
        var mira = mira("longsword.flame-tongue", "mace");
        var light = mira.picks("Ignite or douse (Flame Tongue, longsword)");

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(15), mira.d8(4))
                .then(ogre)
                .hasLost(4);
        fightUnder(STANDARD, mira, ogre)
                .when(light, mira.attacks(), mira.attackRoll(15), mira.d8(4), mira.d6(2, 3))
                .then(ogre)
                .hasLost(9);
        fightUnder(STANDARD, mira, ogre)
                .when(light, mira.picks("attack-2"), mira.attackRoll(15), mira.d6(4))
                .then(ogre)
                .hasLost(4);
    }

    @Test
    void aSlayerWorksOnlyOnItsPrey() {
        var mira = mira("longsword.giant-slayer");
        var wolf = foe("beast");

        fightUnder(STANDARD, mira, wolf)
                .when(mira.attacks(), mira.attackRoll(15), mira.d8(4))
                .then(wolf)
                .hasLost(5);
        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(15), mira.d8(4), mira.d6(2, 3), ogre.d20(14))
                .then(ogre)
                .hasLost(10)
                .is(Condition.PRONE);
    }

    @Test
    void aViciousWeaponNeedsANaturalTwentyAndItsDiceAreNotDoubled() {
        var mira = mira("longsword.vicious-weapon");
        var ooze = foe("ooze").trait(DamageTrait.Kind.RESISTANCE, DamageType.SLASHING);

        fightUnder(STANDARD, mira, ooze)
                .when(mira.attacks(), mira.attackRoll(20), mira.d8(4, 4), mira.d6(3, 3))
                .then(ooze)
                .hasLost(4 + 3);
        fightUnder(STANDARD, mira, ogre)
                .given(ogre, Condition.PARALYZED)
                .when(mira.attacks(), mira.attackRoll(15, 15), mira.d8(4, 4))
                .then(ogre)
                .hasLost(8);
    }

    @Test
    void aVorpalSwordBeheadsOrDealsSixDice() {
        var mira = mira("longsword.vorpal-sword");
        var stroke = Cue.all(mira.attacks(), mira.attackRoll(20), mira.d8(1, 1));

        fightUnder(STANDARD, mira, ogre)
                .when(stroke, mira.picks("yes"))
                .then(ogre)
                .is(Life.DEAD);
        fightUnder(STANDARD, mira, ogre)
                .when(stroke, mira.picks("no"), mira.d8(2, 2, 2, 2, 2, 2))
                .then(ogre)
                .hasLost(5 + 12);
    }

    @Test
    void aWoundBleedsAsItsVictimsTurnStarts() {
        var mira = mira("longsword.sword-of-wounding");

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(15), mira.d8(4), mira.endsTurn(), mira.d4(3))
                .then(ogre)
                .hasLost(7);
    }

    @Test
    void aScimitarOfSpeedAttacksAgainAsABonusAction() {
        var mira = mira("scimitar-of-speed");

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(15), mira.d6(1))
                .when(mira.picks("Quick cut (Scimitar of Speed)"), mira.attackRoll(15), mira.d6(2))
                .then(ogre)
                .hasLost(3 + 4);
    }

    @Test
    void aStaffOfStrikingSpendsUpToThreeChargesOnAHit() {
        var mira = mira("staff-of-striking");
        var hit = Cue.all(mira.attacks(), mira.attackRoll(15), mira.picks("yes"));
        var scene = fightUnder(STANDARD, mira, ogre);

        assertThat(scene.askedAfter(hit).labels()).containsExactly("1 charge", "2 charges", "3 charges");
        scene.when(hit, mira.picks("3 charges"), mira.d6(1), mira.d6(2, 2, 2))
                .then(ogre)
                .hasLost(4 + 6);
        scene.then(mira).hasEffects("Staff of Striking: 7 of 10 left");
    }

    @Test
    void aMagicArrowAddsToTheBowsBonusAndIsUsedUp() {
        var mira = mira("longbow.weapon-1", "arrow.ammunition-2").at(1, 1);
        var far = ogre.at(9, 1);
        var scene = fightUnder(STANDARD, mira, far).when(mira.picks("attack-1"), mira.attackRoll(5), mira.d8(4));

        scene.then(far).hasLost(4 + 1 + 2);
        assertThat(scene.offeredAfter(mira.endsTurn(), far.endsTurn()))
                .contains("attack-0")
                .doesNotContain("attack-1");
        assertThat(mira.statBlock().attacks())
                .extracting(it -> MagicItems.bringsItsAmmunition(mira.statBlock(), it))
                .containsExactly(false, true);
    }

    @Test
    @Rule("speed.ranged.range-items")
    void aSightLengthensBothRanges() {
        var plain = mira("dagger").at(1, 1);
        var sighted = mira("dagger", "hunters-sight").at(1, 1);
        var sheet = RuleBook.assemble(Scene.SPEED).sheet(sighted.statBlock());
        var thrown =
                sheet.strikes().stream().filter(Strike::isRanged).findFirst().orElseThrow();
        var far = ogre.at(9, 1);

        assertThat(thrown.attack().range()).isEqualTo(new Range(20 + 20, 60 + 60));
        assertThat(thrown.reaches(120)).isTrue();
        fightUnder(STANDARD, plain, far)
                .when(plain.picks("attack-1"), plain.attackRoll(15, 2))
                .then(far)
                .isUnhurt();
        fightUnder(STANDARD, sighted, far)
                .when(sighted.picks("attack-1"), sighted.attackRoll(15), sighted.d4(3))
                .then(far)
                .hasLost(3);
    }
}
