package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.classes.Party.built;
import static tablewright.rules.classes.Party.hurt;
import static tablewright.rules.classes.Party.mira;
import static tablewright.rules.classes.Party.ofType;
import static tablewright.rules.classes.Party.ogre;
import static tablewright.rules.classes.Party.saveAgainst;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.dice.Dice;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Rest;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

/** The bard, the druid, the sorcerer, the warlock and the wizard. */
class CastersTest {
    private final Figurine ogre = ogre("Ogre");
    private final Figurine friend = Figurine.hero("Friend").wielding(Gear.MACE);

    /** +3 in every mental ability, Dexterity +2, no armor, and a mace. */
    private static Built caster(String classKey, int level) {
        return built(classKey, level, 10, 14, 10, 16, 16, 16)
                .wielding(Gear.MACE)
                .wearing(null)
                .shields();
    }

    private static Figurine druid(int level) {
        var wolf = Figurine.monster("Wolf")
                .hitPoints(11)
                .speed(40)
                .strength(12)
                .attack("Bite", 4, Attacks.slashing("2d4+2"));
        return mira(caster("druid", level)).with(draft -> draft.forms = List.of(wolf.statBlock()));
    }

    @Test
    void bardicInspirationMendsOneMiss() {
        var mira = mira(caster("bard", 1));
        var scene = fightUnder(STANDARD, mira, friend, ogre)
                .when(mira.picks("Inspire"), mira.endsTurn())
                .when(friend.attacks(), friend.attackRoll(5), friend.picks("yes"), friend.d6(3), friend.d6(2));

        scene.then(ogre).hasLost(2);
        scene.then(friend).hasEffects();
        assertThat(Counters.left(scene.the(mira), "Bardic Inspiration")).isEqualTo(2);
    }

    @Test
    void inspirationComesBackWithAShortRestFromFive() {
        assertThat(Stream.of(4, 5).map(level -> {
                    var mira = mira(caster("bard", level));
                    return Counters.find(fightUnder(STANDARD, mira, ogre).the(mira), "Bardic Inspiration")
                            .orElseThrow()
                            .renewedBy();
                }))
                .containsExactly(Rest.LONG, Rest.SHORT);
    }

    @Test
    void cuttingWordsSpoilsAHitOrCutsItsDamage() {
        var mira = mira(caster("bard", 3));
        var attack = Cue.all(ogre.attacks(), ogre.picks(friend));

        fightUnder(STANDARD, ogre, mira, friend)
                .when(attack, ogre.attackRoll(7), mira.picks("yes"), mira.d6(3))
                .then(friend)
                .isUnhurt();
        fightUnder(STANDARD, ogre, mira, friend)
                .when(attack, ogre.attackRoll(19), ogre.d12(6), mira.picks("yes"), mira.d6(3))
                .then(friend)
                .hasLost(7);
    }

    @Test
    void countercharmGivesAlliesAdvantageAgainstFear() {
        var mira = mira(caster("bard", 6));

        fightUnder(STANDARD, mira, friend, ogre)
                .when(mira.picks("Countercharm"))
                .forcing(ogre, saveAgainst(Ability.WIS, 15, Condition.FRIGHTENED), friend)
                .when(friend.d20(2, 15))
                .then(friend)
                .isNot(Condition.FRIGHTENED);
    }

    @Test
    void jackOfAllTradesRoundsDown() {
        var sheet = caster("bard", 5).sheet();

        assertThat(sheet.initiative().value()).isEqualTo(2 + 1);
        assertThat(sheet.skill(Skill.ATHLETICS).value()).isOne();
        assertThat(sheet.skill(Skill.RELIGION).value()).isEqualTo(3 + 3);
    }

    @Test
    void aBeastsHitPointsGoFirstAndTheRestCarriesOver() {
        var mira = druid(2);
        var scene = fightUnder(STANDARD, mira, ogre).when(mira.picks("wild-shape"));
        var shaped = scene.the(mira).creature();

        assertThat(List.of(shaped.speed(), shaped.abilities().strength(), shaped.save(Ability.WIS)))
                .containsExactly(40, 12, 5);
        assertThat(Qualities.has(scene.the(mira), Quality.NO_SPELLS)).isTrue();
        scene.byHand(hurt(mira, "8 fire")).then(mira).isUnhurt();
        scene.byHand(dm -> dm.heal(scene.the(mira), Dice.flat(2)));
        scene.byHand(hurt(mira, "9 fire")).then(mira).hasLost(4).hasEffects("Wild Shape: 1 of 2 left");
    }

    @Test
    void aShapeLastsIntoTheNextFight() {
        var mira = druid(2);
        var after = fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("wild-shape"))
                .the(mira)
                .vitals();

        var next = fightUnder(STANDARD, mira.arrivingWith(after), ogre);

        assertThat(next.the(mira).speed()).isEqualTo(40);
        next.byHand(hurt(mira, "10 fire")).then(mira).isUnhurt();
    }

    @Test
    void aDruidInABeastsShapeBites() {
        var mira = druid(2);

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("wild-shape"), mira.endsTurn(), ogre.endsTurn())
                .when(mira.picks("Bite"), mira.attackRoll(6), mira.d4(1, 2))
                .then(ogre)
                .hasLost(5);
    }

    @Test
    void aBeastMustSaveToAttackThroughNaturesSanctuary() {
        var mira = druid(14);
        var bear = ofType(ogre, "beast", 1);

        fightUnder(STANDARD, bear, mira)
                .when(bear.attacks(), bear.d20(15))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void arcaneRecoveryGivesBackHalfTheLevelRoundedUp() {
        var mira = mira(caster("wizard", 5));
        var scene = fightUnder(STANDARD, mira, ogre);
        var wizard = scene.the(mira);
        Slots.reserves(wizard.sheet()).forEach(it -> Slots.set(wizard, it, 0));

        scene.byHand(dm -> dm.rest(wizard, Rest.SHORT), mira.picks("level-2"), mira.picks("level-1"));
        scene.byHand(dm -> dm.rest(wizard, Rest.SHORT));

        assertThat(Slots.reserves(wizard.sheet()).stream().map(it -> Slots.left(wizard, it)))
                .containsExactly(1, 1, 0);
    }

    @Test
    void aThirdLevelSlotCostsFiveSorceryPoints() {
        var mira = mira(caster("sorcerer", 6));
        var scene = fightUnder(STANDARD, mira, ogre).when(mira.picks("make-slot"), mira.picks("level-3"));
        var sorcerer = scene.the(mira);

        assertThat(Counters.left(sorcerer, "Sorcery Points")).isOne();
        assertThat(Slots.left(sorcerer, Slots.reserves(sorcerer.sheet()).get(2)))
                .isEqualTo(4);
    }

    @Test
    void sorcerousRestorationGivesFourPoints() {
        var mira = mira(caster("sorcerer", 20));
        var scene = fightUnder(STANDARD, mira, ogre);
        Counters.set(scene.the(mira), "Sorcery Points", 3);

        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));

        assertThat(Counters.left(scene.the(mira), "Sorcery Points")).isEqualTo(7);
    }

    @Test
    void draconicScalesAreArmorClassOrReduction() {
        assertThat(caster("sorcerer", 3).sheet().toBeat().value()).isEqualTo(13 + 2);
        assertThat(caster("sorcerer", 3).sheet().maxHitPoints()).isEqualTo(6 + 4 + 4 + 3);
        assertThat(caster("sorcerer", 3)
                        .under("acless")
                        .sheet()
                        .damageReduction()
                        .value())
                .isEqualTo(3);
    }

    @Test
    void droppingAnEnemyBlessesAFiendsWarlock() {
        var mira = mira(caster("warlock", 2));
        var rat = Figurine.monster("Rat").hitPoints(1);

        fightUnder(STANDARD, mira, rat, ogre)
                .when(mira.picks("Mace"), mira.picks(rat), mira.attackRoll(15), mira.d6(3))
                .then(mira)
                .hasTemporary(3 + 2);
    }

    @Test
    void theDarkOnesLuckAddsToAFailedSave() {
        var mira = mira(caster("warlock", 6));

        fightUnder(STANDARD, mira, ogre)
                .forcing(ogre, saveAgainst(Ability.STR, 15, Condition.PRONE), mira)
                .when(mira.d20(8), mira.picks("yes"), mira.d10(7))
                .then(mira)
                .isNot(Condition.PRONE);
    }

    @Test
    void fiendishResilienceChangesWithARest() {
        var mira = mira(caster("warlock", 10));
        var scene = fightUnder(STANDARD, mira, ogre);

        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT), mira.picks("cold"));

        scene.byHand(hurt(mira, "9 cold"))
                .byHand(hurt(mira, "9 fire"))
                .then(mira)
                .hasLost(4 + 9);
    }

    @Test
    void songOfRestAddsADieForThoseWhoSpentHitDice() {
        var mira = mira(caster("bard", 9));
        var scene = fightUnder(STANDARD, mira, friend, ogre).byHand(hurt(friend, "20 fire"));

        new SongOfRest().hitDiceSpent(scene.the(mira), scene.the(friend), scene.fight(), new Script().add(mira.d8(7)));

        scene.then(friend).hasLost(13);
    }

    @Test
    void peerlessSkillSpendsAnInspirationOnTheBardsOwnCheck() {
        var mira = mira(caster("bard", 15));
        var scene = fightUnder(STANDARD, mira, ogre);

        var roll = Check.of(scene.the(mira), Ability.STR)
                .roll("5e.check", scene.fight(), new Script().add(mira.d20(5), mira.picks("yes"), mira.d12(12)));

        assertThat(roll.total()).isEqualTo(5 + 2 + 12);
        assertThat(Counters.left(scene.the(mira), "Bardic Inspiration")).isEqualTo(2);
    }

    @Test
    void aDraconicPresenceFrightensForAsLongAsTheSorcererConcentrates() {
        var mira = mira(caster("sorcerer", 18));
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("Draconic Presence"), mira.picks("yes"), mira.endsTurn(), ogre.d20(16));

        scene.then(ogre).is(Condition.FRIGHTENED);
        assertThat(scene.the(mira).effects().all())
                .anyMatch(it -> it.effect().label().equals("Aura of fear"));
        scene.byHand(hurt(mira, "2 fire"), mira.d20(1));
        scene.when(ogre.endsTurn(), mira.endsTurn()).untilAsked().then(ogre).isNot(Condition.FRIGHTENED);
    }

    @Test
    void dragonWingsFlyAtWalkingSpeed() {
        var mira = mira(caster("sorcerer", 14));
        var scene = fightUnder(STANDARD, mira, ogre).when(mira.picks("Dragon Wings"));

        assertThat(scene.the(mira).creature().nature().speed(Nature.Gait.FLY)).isEqualTo(30);
    }

    @Test
    void whoeverIsHurledThroughHellLosesATurn() {
        var mira = mira(caster("warlock", 14));
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(
                        mira.picks("Mace"),
                        mira.attackRoll(15),
                        mira.d6(1),
                        mira.picks("yes"),
                        mira.d10(2, 2, 2, 2, 2, 2, 2, 2, 2, 2));

        scene.then(ogre).hasLost(1 + 20);
        assertThat(scene.offeredAfter(mira.endsTurn())).doesNotContain("attack-0", "move");
    }

    @Test
    void anEldritchMasterRenewsPactSlotsOutsideAFight() {
        var mira = mira(caster("warlock", 20));
        var warlock = Scene.beforeInitiative(STANDARD, mira).the(mira);
        var pact = Slots.reserves(warlock.sheet()).get(0);
        Slots.set(warlock, pact, 0);

        AtLeisure.use(warlock, new Script().add(mira.picks("eldritch-master")));

        assertThat(Slots.left(warlock, pact)).isEqualTo(4);
    }
}
