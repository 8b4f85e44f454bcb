package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.speed.Duels.tie;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class DisarmTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira").wielding(MACE);

    @Test
    @Rule({"speed.disarm.contest", "speed.disarm.attacker-wins"})
    void anAttackerWhoWinsByOnePicksWhereTheWeaponFalls() {
        var scene = fightUnder(SPEED, orc.at(0, 1), mira.at(1, 1));
        assertThat(scene.offeredAfter(disarm(10, 12)))
                .containsExactlyInAnyOrder("A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3");
        scene.when(disarm(10, 12), orc.picks("C3")).then(mira).isUnhurt();
        assertThat(scene.the(mira).effects().ofType(Dropped.class))
                .extracting(Dropped::square)
                .containsExactly(new Square(2, 2));
        assertThat(scene.offeredAfter(orc.endsTurn(), mira.movesTo(1, 0))).doesNotContain("pick-up-0");
    }

    @Test
    @Rule("speed.disarm.attacker-wins")
    void aDroppedWeaponNeitherParriesNorAttacksUntilPickedUp() {
        var scene = fightUnder(SPEED, orc.attacksPerAction(2), mira).when(disarm(10, 12));
        assertThat(scene.askedAfter(orc.attacks()).labels())
                .contains("Parry with bare hands")
                .doesNotContain("Parry with Mace");
        assertThat(scene.offeredAfter(orc.endsTurn())).doesNotContain("attack-0");
        assertThat(scene.offeredAfter(orc.endsTurn(), mira.picks("pick-up-0"))).contains("attack-0");
    }

    @Test
    @Rule({"speed.disarm.contest", "speed.disarm.defender-wins"})
    void aDefenderWhoWinsByOneMayCounterattackAgainstTheAccuracyCheckWithNoDefense() {
        var counter = Cue.all(disarm(10, 14), mira.picks("Counterattack"));
        fightUnder(SPEED, orc, mira).when(counter, mira.attackRoll(7)).then(orc).isUnhurt();
        var scene = fightUnder(SPEED, orc.wearing(LEATHER), mira).when(counter, mira.attackRoll(8), mira.d6(5));
        scene.then(orc).hasLost(5 - 1);
        scene.then(mira).isUnhurt().hasEffects();
    }

    @Test
    @Rule("speed.disarm.defender-wins")
    void theCounterattackTakesTheReaction() {
        fightUnder(SPEED, orc.attacksPerAction(3), mira)
                .when(disarm(10, 14), mira.picks("Keep the reaction"))
                .when(disarm(10, 14), mira.picks("Counterattack"), mira.attackRoll(10), mira.d6(5))
                .when(disarm(10, 14))
                .then(orc)
                .hasLost(5);
    }

    @Test
    @Rule("speed.disarm.tie")
    void aTieEndsTheAttack() {
        fightUnder(SPEED, orc, mira).when(disarm(10, 13)).then(mira).isUnhurt().hasEffects();
    }

    @Test
    @Rule("speed.disarm.contest")
    void bareHandsCannotBeDisarmedAndEitherOfTwoWeaponsCan() {
        var monk = hero("Monk");
        assertThat(fightUnder(SPEED, orc, monk).offeredAfter(orc.attacks(), monk.picks("parry"), tie(orc, monk, 4)))
                .containsExactly("let-stand", "shove");
        var rogue = hero("Rogue").wielding(SHORTSWORD, DAGGER);
        assertThat(fightUnder(SPEED, orc, rogue)
                        .askedAfter(orc.attacks(), rogue.picks("parry"), tie(orc, rogue, 4))
                        .labels())
                .contains("Disarm: Shortsword", "Disarm: Dagger");
    }

    /** The orc's +5 to hit against Mira's +2. */
    private Cue disarm(int orcRoll, int miraRoll) {
        return Cue.all(
                orc.attacks(),
                mira.picks("parry"),
                tie(orc, mira, 3),
                orc.picks("disarm-0"),
                orc.attackRoll(orcRoll),
                mira.attackRoll(miraRoll));
    }
}
