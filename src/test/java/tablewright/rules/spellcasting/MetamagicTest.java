package tablewright.rules.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.all;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.talented;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Side;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class MetamagicTest {
    private final Figurine mira = hero("Mira").score(Ability.CHA, 14);
    private final Figurine tam = hero("Tam");
    private final Figurine ogre = ogre("Ogre");
    private final Figurine troll = ogre("Troll");

    private void sorcerer(Metamagic metamagic, String... spells) {
        var points = new Feature(
                Metamagic.POINTS, Use.INCLUDED, 0, null, new Limit.PerDay(5), null, null, null, null, false, null);
        talented(wizard(mira, 5, spells), metamagic.key()).with(draft -> draft.features = List.of(points));
    }

    private int pointsLeft(Scene scene) {
        return Counters.left(scene.the(mira), Metamagic.POINTS);
    }

    @Test
    void aTwinnedSpellHasTwoTargetsAndCostsItsLevel() {
        sorcerer(Metamagic.TWINNED, "hold-person");
        var scene = fightUnder(STANDARD, mira, ogre, troll)
                .when(casts(mira, "hold-person", "Twinned Spell", "all-enemies"), ogre.d20(1), troll.d20(1));
        scene.then(troll).is(Condition.PARALYZED);
        assertThat(pointsLeft(scene)).isEqualTo(3);
    }

    @Test
    void aQuickenedSpellTakesTheBonusAction() {
        sorcerer(Metamagic.QUICKENED, "fireball");
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("Quickened Spell"), casts(mira, "fireball"), ogre.d20(1), mira.d6(all(8, 1)));
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isTrue();
        assertThat(scene.the(mira).budget().has(Cost.BONUS_ACTION)).isFalse();
        assertThat(pointsLeft(scene)).isEqualTo(3);
    }

    @Test
    void anEmpoweredSpellRollsItsLowestDiceAgain() {
        sorcerer(Metamagic.EMPOWERED, "burning-hands");
        fightUnder(STANDARD, mira, ogre)
                .when(
                        casts(mira, "burning-hands", "Empowered Spell", "level-1"),
                        ogre.d20(1),
                        mira.d6(3, 1, 2),
                        mira.d6(6, 5))
                .then(ogre)
                .hasLost(3 + 6 + 5);
    }

    @Test
    void aHeightenedSpellGivesDisadvantageAndACarefulOneSparesAllies() {
        sorcerer(Metamagic.HEIGHTENED, "hold-person");
        fightUnder(STANDARD, mira, ogre)
                .when(casts(mira, "hold-person", "Heightened Spell", "level-2"), ogre.d20(20, 2))
                .then(ogre)
                .is(Condition.PARALYZED);

        talented(wizard(mira, 0, "fireball"), Metamagic.CAREFUL.key());
        fightUnder(STANDARD, mira, tam, ogre)
                .when(casts(mira, "fireball", "Careful Spell", "tam", "done"), tam.d20(1), mira.d6(all(8, 2)))
                .then(tam)
                .hasLost(8);
    }

    @Test
    void aDistantSpellIsTakenWhereNothingElseReaches() {
        sorcerer(Metamagic.DISTANT, "hold-person");
        var scene = fightUnder(STANDARD, mira.at(0, 0), ogre.at(24, 0))
                .when(casts(mira, "hold-person", "level-2"), ogre.d20(1));
        assertThat(scene.log()).contains("Mira casts Hold Person, with Distant Spell.");
    }

    @Test
    void aSubtleSpellCannotBeCountered() {
        sorcerer(Metamagic.SUBTLE, "misty-step");
        wizard(ogre, 5, "counterspell");
        var scene = fightUnder(STANDARD, mira, ogre).when(casts(mira, "misty-step", "Subtle Spell"));
        assertThat(scene.log()).contains("Mira teleports.");
    }

    @Test
    void anEvokerSparesAlliesAddsIntelligenceAndOverchannels() {
        talented(wizard(mira, 5, "fireball"), "sculpt-spells", "empowered-evocation", "overchannel");
        var overchanneled = Cue.all(casts(mira, "fireball", "Overchannel", "ogre", "tam"), ogre.d20(1));
        var scene = fightUnder(STANDARD, mira.hitPoints(100), tam, ogre.hitPoints(200))
                .when(overchanneled);
        scene.then(ogre).hasLost(48 + 3);
        scene.then(tam).isUnhurt();

        scene.when(mira.endsTurn(), tam.endsTurn(), ogre.endsTurn(), overchanneled, mira.d12(all(6, 2)));
        scene.then(mira).hasLost(12);
    }

    @Test
    void aLifeClericHealsMoreAndHealsItself() {
        talented(wizard(mira, 1, "cure-wounds"), "disciple-of-life", "blessed-healer", "supreme-healing");
        var scene = fightUnder(STANDARD, mira, tam, ogre);
        scene.fight().targets(Side.PARTY).stream().toList().forEach(it -> scene.byHand(dm -> dm.setHitPoints(it, 1)));
        scene.when(casts(mira, "cure-wounds", "tam")).then(tam).hasHitPoints(1 + 8 + 3 + 3);
        scene.then(mira).hasHitPoints(1 + 3);
    }

    @Test
    void invocationsAddToEachBeam() {
        talented(
                wizard(mira.at(0, 0), 5, "eldritch-blast"),
                "eldritch-invocation-agonizing-blast",
                "eldritch-invocation-repelling-blast",
                "eldritch-invocation-eldritch-spear");
        var beam = Cue.all(mira.attackRoll(10), mira.d10(5));
        fightUnder(STANDARD, mira, ogre.at(40, 0))
                .when(casts(mira, "eldritch-blast"), beam, beam)
                .then(ogre)
                .hasLost(2 * (5 + 2))
                .isAt(44, 0);
    }
}
