package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Size;
import tablewright.rules.fight.AttackDie;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class InterceptionTest {
    private final Figurine archer = monster("Archer").dexterity(16).wielding(LONGBOW);
    private final Figurine mira = hero("Mira");
    private final Figurine tor = hero("Tor").strength(14).carrying(SHIELD);

    /** All in one row, in feet from the attacker. */
    private Scene row(Figurine attacker, int bearerFeet, int targetFeet) {
        return fightUnder(SPEED, attacker.at(0, 0), mira.at(targetFeet / 5, 0), tor.at(bearerFeet / 5, 0));
    }

    private Cue shot() {
        return Cue.all(archer.attacks(), archer.picks(mira));
    }

    private Cue intercepts(Figurine attacker) {
        return Cue.all(tor.picks("Intercept"), attacker.speedRoll(2), tor.speedRoll(19));
    }

    private static void assertOffered(Script.Asked asked, boolean offered) {
        assertThat(asked.kind()).isEqualTo(offered ? "intercept" : "defense");
    }

    @Test
    @DisplayName("E9")
    @Rule({"speed.intercept.reach", "speed.intercept.position"})
    void aBearerBetweenAReachAttackerAndItsTargetBlocksAndTakesTheRest() {
        var pikeman = monster("Pikeman").strength(16).wielding(GLAIVE);
        var scene = row(pikeman, 5, 10)
                .when(
                        pikeman.attacks(),
                        pikeman.picks(mira),
                        intercepts(pikeman),
                        tor.keepsTheWin(),
                        pikeman.attackRoll(18, 5),
                        pikeman.d10(9),
                        tor.d8(3));
        scene.then(tor).hasLost(9 + 3 - (3 + 2));
        scene.then(mira).isUnhurt();
    }

    @Test
    @Rule("speed.intercept.position")
    void onlyAnAwareAllyWithAShieldOnTheLineCanTry() {
        assertOffered(
                fightUnder(SPEED, archer.at(0, 0), mira.at(4, 0), tor.at(3, 1)).askedAfter(shot()), false);
        assertOffered(row(archer, 10, 20).given(tor, Condition.BLINDED).askedAfter(shot()), false);
        assertOffered(row(archer, 10, 20).given(tor, Condition.GRAPPLED).askedAfter(shot()), false);
        assertOffered(row(archer, 10, 20).given(mira, Condition.STUNNED).askedAfter(shot()), true);
        tor.carrying();
        assertOffered(row(archer, 10, 20).askedAfter(shot()), false);
    }

    @Test
    @Rule("speed.intercept.position")
    void ifTheBearerLosesOrDeclinesTheTargetDefendsAsUsualAndNobodyElseTries() {
        var second = hero("Second").carrying(SHIELD).at(3, 0);
        var scene = fightUnder(SPEED, archer.at(0, 0), mira.at(4, 0), tor.at(2, 0), second);
        var afterALoss = scene.askedAfter(shot(), tor.picks("Intercept"), attackerWins(archer, tor));
        assertThat(List.of(afterALoss.who(), afterALoss.kind())).containsExactly("mira", "defense");
        assertThat(scene.askedAfter(shot(), tor.picks("Let it pass")).who()).isEqualTo("second");
    }

    @Test
    @DisplayName("E10")
    @Rule("speed.intercept.ranged-near")
    void aShotFromTwentyFeetCanBeMetAnywhereOnItsLine() {
        row(archer, 10, 20)
                .when(shot(), intercepts(archer), archer.attackRoll(18, 5), archer.d8(8), tor.d8(1))
                .then(tor)
                .hasLost(11 - 3);
    }

    @ParameterizedTest(name = "E11: {0} ft. along {1} ft.")
    @CsvSource({"5, 60, true", "55, 60, true", "30, 60, false", "10, 25, false"})
    @Rule("speed.intercept.ranged-far")
    void aLongerShotCanBeMetOnlyNextToEitherEnd(int bearerFeet, int targetFeet, boolean offered) {
        assertOffered(row(archer, bearerFeet, targetFeet).askedAfter(shot()), offered);
    }

    @ParameterizedTest(name = "E15: {0} ft. along")
    @CsvSource({"5, true", "10, false", "15, true"})
    @Rule("speed.intercept.volley")
    void aVolleyCanBeMetOnlyNextToEitherEnd(int bearerFeet, boolean offered) {
        assertOffered(row(archer, bearerFeet, 20).askedAfter(archer.picks("volley"), archer.picks(mira)), offered);
    }

    @Test
    @DisplayName("E14")
    @Rule("speed.intercept.projectile")
    void aSpellsProjectileTreatsTheBearerAsItsTarget() {
        var mage = monster("Mage").rangedSpell("Fire Bolt", 5, fire("12"));
        tor.size(Size.SMALL).trait(DamageTrait.Kind.RESISTANCE, DamageType.FIRE);
        var cast = Cue.all(mage.attacks(), mage.picks(mira), intercepts(mage));
        row(mage, 10, 20).when(cast, mage.attackRoll(18, 5)).then(tor).isUnhurt();
        var scene = row(mage, 10, 20).when(cast, mage.attackRoll(18, 6), tor.d8(2));
        scene.then(tor).hasLost((12 - 4) / 2);
        scene.then(mira).isUnhurt();
    }

    @Test
    void aRaisedShieldInterceptsWithNoSpeedRoll() {
        var asked = row(archer, 10, 20)
                .given(tor, new RaisedShield(0, null, archer.id(), "Archer"))
                .askedAfter(shot(), tor.picks("Intercept"));
        assertThat(asked.kind()).isEqualTo(AttackDie.PURPOSE);
    }

    @Test
    void withNoMapOnlyABearerWhoSaidSoIsAskedAndOnlyAboutShotsAndReach() {
        archer.wielding(MACE);
        assertOffered(fightUnder(SPEED, archer, mira, tor).askedAfter(shot()), false);
        var scene = fightUnder(SPEED, tor, archer, mira).when(tor.picks("stand-in-front"), tor.endsTurn());
        scene.then(tor).hasEffects("In front of Mira");
        assertOffered(scene.askedAfter(shot()), true);
        assertOffered(scene.askedAfter(archer.picks("Mace"), archer.picks(mira)), false);
        assertThat(scene.offeredAfter()).doesNotContain("volley");
        scene.when(archer.endsTurn(), mira.endsTurn(), tor.picks("step-aside"), tor.endsTurn());
        assertOffered(scene.askedAfter(shot()), false);
    }

    /** The bearer blocks 7, and everyone fails the save. */
    private void bolt(Scene scene, Figurine mage, String damage, Figurine... targets) {
        var effect = new SaveEffect("Bolt", Ability.DEX, 15, fire(damage), true, null, true, Potency.SPELL);
        var script = new Script().add(tor.picks("shield-block"), mage.speedRoll(2), tor.speedRoll(19), tor.d8(5));
        Stream.of(targets).forEach(it -> script.add(it.d20(1)));
        var caught = Stream.of(targets).map(scene::the).toList();
        new ForcedSave(scene.fight(), scene.the(mage), caught, effect, Area.line(100, 5), null).roll(script);
        script.assertFinished();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"E12, 20, 20, 13", "E13, 6, 6, 0"})
    @Rule({"speed.intercept.line-spell", "speed.intercept.line-stopped"})
    void aBlockedLineIsWeakerOrEndsFromTheShieldOn(String example, String damage, int inFront, int fromTheShieldOn) {
        var mage = monster("Mage").at(0, 0);
        var scout = hero("Scout").at(2, 0);
        var scene = fightUnder(SPEED, mage, scout, tor.at(6, 0), mira.at(12, 0));
        bolt(scene, mage, damage, scout, tor, mira);
        scene.then(scout).hasLost(inFront);
        scene.then(tor).hasLost(fromTheShieldOn);
        scene.then(mira).hasLost(fromTheShieldOn);
    }

    @Test
    void withNoMapTheShieldedAllyIsBehindInALine() {
        var mage = monster("Mage");
        var scout = hero("Scout");
        var scene = fightUnder(SPEED, mage, scout, tor, mira).given(tor, new InFront("mira", "Mira"));
        bolt(scene, mage, "20", mira, tor, scout);
        scene.then(mira).hasLost(13);
        scene.then(scout).hasLost(20);
    }

    @ParameterizedTest
    @CsvSource({"VOLLEY, 10, false", "VOLLEY, 15, true", "PIERCES, 15, false"})
    @Rule({"speed.intercept.volley", "speed.intercept.projectile"})
    void anAttackCanBeAVolleyByNatureOrPierceWhateverIsInItsWay(Attack.Tag tag, int bearerFeet, boolean offered) {
        var mage = monster("Mage")
                .attack(new Attack(
                        "Missile",
                        5,
                        Ability.INT,
                        0,
                        new Range(60, 60),
                        List.of(fire("4")),
                        null,
                        null,
                        null,
                        Potency.SPELL,
                        "",
                        Set.of(tag)));
        assertOffered(row(mage, bearerFeet, 20).askedAfter(mage.attacks(), mage.picks(mira)), offered);
    }
}
