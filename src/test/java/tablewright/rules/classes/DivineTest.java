package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.classes.Party.built;
import static tablewright.rules.classes.Party.figurine;
import static tablewright.rules.classes.Party.hurt;
import static tablewright.rules.classes.Party.mira;
import static tablewright.rules.classes.Party.ofType;
import static tablewright.rules.classes.Party.ogre;
import static tablewright.rules.classes.Party.saveAgainst;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.dice.BadInput;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Life;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

/** The cleric and the paladin. */
class DivineTest {
    private final Figurine ogre = ogre("Ogre");
    private final Figurine friend = Figurine.hero("Friend").hitPoints(40);

    /** Strength, Wisdom and Charisma +3, and a mace. */
    private static Built devout(String classKey, int level) {
        return built(classKey, level, 16, 10, 14, 10, 16, 16).wielding(Gear.MACE);
    }

    @Test
    void layOnHandsSpendsWhatItHeals() {
        var mira = mira(devout("paladin", 3));
        var scene = fightUnder(STANDARD, mira, friend, ogre).byHand(hurt(friend, "30 fire"));

        scene.when(mira.picks("lay-on-hands"), mira.picks("10")).then(friend).hasLost(20);
        assertThat(Counters.left(scene.the(mira), "Lay on Hands")).isEqualTo(5);
    }

    @Test
    void layOnHandsCuresPoisonOutsideAFightUntilItIsSpent() {
        var mira = mira(devout("paladin", 1));
        var scene = Scene.beforeInitiative(STANDARD, mira, friend).given(friend, Condition.POISONED);
        var paladin = scene.the(mira);

        AtLeisure.use(paladin, new Script().add(mira.picks("lay-on-hands-cure"), mira.picks(friend)));

        scene.then(friend).isNot(Condition.POISONED);
        Counters.set(paladin, "Divine Sense", 0);
        assertThatThrownBy(() -> AtLeisure.use(paladin, new Script())).isInstanceOf(BadInput.class);
    }

    @Test
    void aSecondLevelSmiteDealsFourDiceToUndead() {
        var mira = mira(devout("paladin", 5));
        var wight = ofType(ogre, "undead", 3);
        var scene = fightUnder(STANDARD, mira, wight).untilAsked();
        var second = Slots.payments(scene.the(mira)).get(1);

        scene.when(mira.attacks(), mira.attackRoll(10), mira.picks(second.key()), mira.d6(1), mira.d8(2, 2, 2, 2))
                .then(wight)
                .hasLost(4 + 8);
        assertThat(Slots.spentLevels(scene.the(mira))).containsExactly(2);
    }

    @Test
    void improvedDivineSmiteNeedsNoSlot() {
        var mira = mira(devout("paladin", 11));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(10), mira.picks("no"), mira.d6(1), mira.d8(7))
                .then(ogre)
                .hasLost(11);
    }

    @Test
    void theAuraOfProtectionReachesTenFeetAndCountsOnce() {
        var mira = mira(devout("paladin", 6)).at(0, 0);
        var second = figurine("Second", devout("paladin", 6)).at(0, 1);
        var far = Figurine.hero("Far").at(3, 0);
        var scene = fightUnder(STANDARD, mira, second, friend.at(2, 0), far, ogre.at(9, 9));
        var hex = saveAgainst(Ability.INT, 13, Condition.POISONED);

        scene.forcing(ogre, hex, friend, far).when(friend.d20(10), far.d20(10));
        scene.then(friend).isNot(Condition.POISONED);
        scene.then(far).is(Condition.POISONED);
        scene.forcing(ogre, hex, friend).when(friend.d20(9)).then(friend).is(Condition.POISONED);
    }

    @Test
    void theAuraOfCourageSparesAnAllyFear() {
        var mira = mira(devout("paladin", 10));
        var bully = figurine("Bully", built("barbarian", 10, 16, 10, 10, 10, 10, 20))
                .combatant(RuleBook.assemble(STANDARD));
        var dragon = ogre.with(draft -> draft.features = bully.creature().features());
        var scene = fightUnder(STANDARD, dragon, mira, friend);

        scene.when(dragon.picks("Intimidating Presence"), dragon.picks(friend));

        scene.then(friend).isNot(Condition.FRIGHTENED);
    }

    @Test
    void sacredWeaponAddsCharismaAndMagic() {
        var mira = mira(devout("paladin", 3));
        var ghost = ogre.trait(DamageTrait.Kind.IMMUNITY, DamageType.BLUDGEONING, DamageTrait.Against.NONMAGICAL);

        fightUnder(STANDARD, mira, ghost)
                .when(mira.picks("Sacred Weapon"), mira.endsTurn(), ghost.endsTurn())
                .when(mira.attacks(), mira.attackRoll(2), mira.picks("no"), mira.d6(1))
                .then(ghost)
                .hasLost(4);
    }

    @Test
    void aHolyNimbusBurnsEnemiesAsTheirTurnsStart() {
        var mira = mira(devout("paladin", 20));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("Holy Nimbus"), mira.endsTurn())
                .untilAsked()
                .then(ogre)
                .hasLost(10);
    }

    @Test
    void turnUndeadDestroysTheWeakAndTurnsTheRest() {
        var mira = mira(devout("cleric", 5));
        var zombie = ofType(ogre("Zombie"), "undead", 0.5);
        var ghoul = ofType(ogre("Ghoul"), "undead", 1);
        var scene = fightUnder(STANDARD, mira, zombie, ghoul, ogre)
                .when(mira.picks("Turn Undead"), zombie.d20(13), ghoul.d20(13));

        scene.then(zombie).is(Life.DEAD);
        scene.then(ghoul).hasEffects("Turned");
        scene.byHand(hurt(ghoul, "1 fire")).then(ghoul).hasEffects();
        assertThat(Counters.left(scene.the(mira), "Channel Divinity")).isZero();
    }

    @Test
    void preserveLifeStopsAtHalf() {
        var mira = mira(devout("cleric", 4));

        fightUnder(STANDARD, mira, friend, ogre)
                .byHand(hurt(friend, "35 fire"))
                .when(mira.picks("preserve-life"))
                .then(friend)
                .hasHitPoints(20);
    }

    @Test
    void aClericWhoIsAlsoAPaladinChannelsAsACleric() {
        var mira = mira(devout("cleric", 6).and("paladin", 3));

        assertThat(Counters.left(fightUnder(STANDARD, mira, ogre).the(mira), "Channel Divinity"))
                .isEqualTo(2);
    }

    @Test
    void divineStrikeHasTwoDiceAtFourteen() {
        var mira = mira(devout("cleric", 14));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(10), mira.d6(1), mira.d8(2, 3))
                .then(ogre)
                .hasLost(4 + 5);
    }

    @Test
    void purityOfSpiritHampersAndDefiesAFiend() {
        var mira = mira(devout("paladin", 15));
        var fiend = ofType(ogre, "fiend", 5);

        fightUnder(STANDARD, fiend, mira)
                .when(fiend.attacks(), fiend.attackRoll(20, 2))
                .forcing(fiend, saveAgainst(Ability.INT, 30, Condition.CHARMED), mira)
                .when(mira.d20(1))
                .then(mira)
                .isUnhurt()
                .isNot(Condition.CHARMED);
    }
}
