package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.revised.WeaponPropertiesTest.RULES;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Rack.FLAIL;
import static tablewright.rules.testing.Rack.LANCE;
import static tablewright.rules.testing.Rack.PIKE;
import static tablewright.rules.testing.Rack.WHIP;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Rack;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class SpecialWeaponsTest {
    private final Figurine mira = hero("Mira").strength(16);
    private final Figurine orc = monster("Orc").hitPoints(60);
    private final Cue nextRound = Cue.all(mira.endsTurn(), orc.endsTurn());

    @Test
    @Rule("revised.special.flail")
    void aFlailHasOneMoreToHitAgainstAShield() {
        var damage = Cue.all(mira.d8(2), mira.d8(1));
        mira.wielding(FLAIL);

        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.attackRoll(4))
                .then(orc)
                .isUnhurt();
        fightUnder(RULES, mira, orc)
                .given(orc, new Flail.Shielded())
                .when(mira.attacks(), mira.attackRoll(4), damage)
                .then(orc)
                .hasLost(5);
        fightUnder(RULES, mira, orc.carrying(SHIELD))
                .when(mira.attacks(), mira.attackRoll(6), damage)
                .then(orc)
                .hasLost(5);
    }

    @Test
    @Rule("revised.special.lance-charge")
    void aLanceDealsTwoD8StraightAfterARideOfTwentyFeet() {
        var horse = hero("Horse")
                .size(Size.LARGE)
                .speed(60)
                .score(Ability.INT, 2)
                .with(draft -> draft.nature = new Nature("beast", 0, 0, 0, Map.of(), false));
        var scene = fightUnder(RULES, mira.wielding(LANCE).attacksPerAction(2), horse, orc)
                .when(mira.picks("mount-horse"), mira.picks("yes"));
        var hits = Cue.all(mira.attacks(), mira.attackRoll(15));

        assertThat(scene.toldAfter(mira.moves(15), hits, mira.d12(5), mira.d12(1)))
                .contains("Orc takes 8 damage.");
        scene.when(mira.moves(20), hits, mira.d8(7, 6), mira.d8(1, 1)).then(orc).hasLost(16);
        scene.when(hits, mira.d12(1), mira.d12(1)).then(orc).hasLost(20);
    }

    @Test
    @Rule("revised.special.lance-unmounted")
    void onFootALanceIsHeavy() {
        mira.wielding(LANCE).size(Size.SMALL);

        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.attackRoll(19, 2))
                .then(orc)
                .isUnhurt();
        assertThat(fightUnder(RULES, mira.carrying(SHIELD), orc).offeredAfter()).doesNotContain("attack-0");
    }

    @Test
    @Rule({"revised.special.net", "revised.special.net-escape"})
    void aNetRestrainsOrTripsOnAFailedAcrobaticsCheck() {
        var casts = mira.attack(Rack.net(2)).picks("Net: restrain or trip");
        var fails = Cue.all(casts, orc.check(Skill.ACROBATICS, 12));
        assertThat(fightUnder(RULES, mira, orc).offeredAfter()).doesNotContain("attack-0");

        fightUnder(RULES, mira, orc)
                .when(casts, orc.check(Skill.ACROBATICS, 13))
                .then(orc)
                .hasEffects();
        fightUnder(RULES, mira, orc)
                .when(fails, mira.picks("trip"), mira.endsTurn(), orc.picks(Moves.STAND_UP))
                .then(orc)
                .hasEffects();
        var scene = fightUnder(RULES, mira, orc).when(fails, mira.picks("restrain"), mira.endsTurn());
        scene.when(orc.picks("Escape the net"), orc.check(Skill.ACROBATICS, 12))
                .then(orc)
                .is(Condition.RESTRAINED);
        scene.when(orc.endsTurn(), mira.endsTurn(), orc.picks("Escape the net"), orc.check(Skill.ACROBATICS, 13))
                .then(orc)
                .hasEffects();
    }

    @Test
    @Rule("revised.special.whip-reach")
    void aWhipReachesFifteenFeet() {
        mira.wielding(WHIP).at(0, 0);

        assertThat(fightUnder(RULES, mira, orc.at(3, 0)).offeredAfter()).contains("attack-0");
        assertThat(fightUnder(STANDARD, mira, orc).offeredAfter()).doesNotContain("attack-0");
        assertThat(fightUnder(RULES, mira, orc.at(4, 0)).offeredAfter()).doesNotContain("attack-0", "snare-0");
    }

    @Test
    @Rule("revised.special.whip-control")
    void aWhipGrapplesTripsOrPushes() {
        mira.wielding(WHIP).at(0, 0);
        var fails = Cue.all(mira.picks("snare-0"), orc.at(3, 0).check(Skill.ACROBATICS, 13));

        fightUnder(RULES, mira, orc)
                .when(mira.picks("snare-0"), orc.check(Skill.ACROBATICS, 14))
                .then(orc)
                .hasEffects();
        fightUnder(RULES, mira, orc).when(fails, mira.picks("trip")).then(orc).is(Condition.PRONE);
        fightUnder(RULES, mira, orc).when(fails, mira.picks("push")).then(orc).isAt(4, 0);
        var scene = fightUnder(RULES, mira, orc).when(fails, mira.picks("grapple"), nextRound);
        scene.then(orc).is(Condition.GRAPPLED);
        assertThat(scene.offeredAfter()).contains("release-orc").doesNotContain("attack-0");
    }

    /** The orc's turn, that many squares from a pike that is set and ready. */
    private Scene braced(int squares) {
        return fightUnder(RULES, mira.wielding(PIKE).at(0, 0), orc.at(squares, 0))
                .when(mira.picks("Set the pike"), nextRound, mira.picks("ready"), mira.picks("Pike"), mira.endsTurn());
    }

    @Test
    @Rule("revised.special.pike-set")
    void settingAPikeTakesTheActionAndLastsUntilAMove() {
        var scene = fightUnder(RULES, mira.wielding(PIKE), orc).when(mira.picks("Set the pike"));

        assertThat(scene.offeredAfter()).doesNotContain("attack-0", "ready");
        scene.then(mira).hasEffects("Pike set");
        scene.when(mira.moves(5)).then(mira).hasEffects();
    }

    @Test
    @Rule({"revised.special.pike-hit", "revised.special.pike-charging", "revised.special.pike-ready"})
    void aChargeOfHalfTheSpeedMeetsTwoD10AndASave() {
        var scene = braced(5);
        var hit =
                Cue.all(orc.movesTo(1, 0), mira.picks("readied"), mira.attackRoll(15), mira.d10(6, 5), mira.d10(1, 1));

        assertThat(scene.toldAfter(hit, orc.d20(13))).contains("Orc saves: 13 against DC 13.");
        scene.when(hit, orc.d20(12)).then(orc).hasLost(14).isAt(2, 0).hasFeetLeft(0);
        scene.when(orc.endsTurn()).then(orc).hasEffects();
    }

    @Test
    @Rule("revised.special.pike-charging")
    void aShorterMoveIsNoCharge() {
        braced(4)
                .when(orc.movesTo(1, 0), mira.picks("readied"), mira.attackRoll(15), mira.d10(6), mira.d10(1))
                .then(orc)
                .hasLost(9)
                .isAt(1, 0);
    }

    @Test
    @Rule("revised.special.pike-ready")
    void onlyAPolearmMasterNeedsNoReadyAction() {
        var setAndCharged = Cue.all(mira.picks("Set the pike"), mira.endsTurn(), orc.movesTo(1, 0));
        mira.wielding(PIKE).at(0, 0);

        fightUnder(RULES, mira, orc.at(5, 0)).when(setAndCharged).then(orc).isUnhurt();
        fightUnder(RULES, mira.with(it -> it.talents = it.talents.with("polearm-master")), orc)
                .when(
                        setAndCharged,
                        mira.picks("readied"),
                        mira.attackRoll(15),
                        mira.d10(6, 5),
                        mira.d10(1, 1),
                        orc.d20(20))
                .then(orc)
                .hasLost(14);
    }

    @Test
    void withNoMapTheDmSaysWhetherItCharged() {
        var scene = fightUnder(RULES, mira.wielding(PIKE), orc)
                .when(mira.picks("Set the pike"), nextRound, mira.picks("ready"), mira.picks("Pike"), mira.endsTurn())
                .untilAsked();

        scene.byHand(dm -> dm.react(scene.the(mira)))
                .when(
                        mira.picks("readied"),
                        orc.isRuled("yes"),
                        mira.attackRoll(15),
                        mira.d10(6, 5),
                        mira.d10(1, 1),
                        orc.d20(1))
                .then(orc)
                .hasEffects("Stopped by a pike");
    }
}
