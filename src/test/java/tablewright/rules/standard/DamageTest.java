package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.DamageTrait.Kind.IMMUNITY;
import static tablewright.rules.content.DamageTrait.Kind.RESISTANCE;
import static tablewright.rules.content.DamageTrait.Kind.VULNERABILITY;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.natural;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.CombatantAssert;
import tablewright.rules.testing.Figurine;

class DamageTest {
    private final Figurine mira = hero("Mira");
    private final Figurine orc = monster("Orc");

    @Test
    void damageIsNeverNegative() {
        orc.attack("Nip", 5, slashing("1d4-3")).attacksPerAction(2);
        var scene = fightUnder(STANDARD, orc, mira.arrivingWith(new Vitals(10, 0, Life.UP, 0, 0)));
        scene.when(orc.attacks(), orc.attackRoll(10), orc.d4(1)).then(mira).hasHitPoints(10);
        scene.when(orc.attacks(), orc.attackRoll(10), orc.d4(4)).then(mira).hasHitPoints(9);
    }

    @ParameterizedTest
    @CsvSource({"RESISTANCE, 6", "IMMUNITY, 0", "VULNERABILITY, 26"})
    void aTraitChangesItsOwnTypeOnly(DamageTrait.Kind kind, int fromThirteen) {
        mira.trait(kind, DamageType.FIRE);
        hit(Potency.MUNDANE, fire("13"), slashing("3")).hasLost(fromThirteen + 3);
    }

    @Test
    void resistanceRoundsDownBeforeVulnerabilityDoubles() {
        mira.trait(VULNERABILITY, DamageType.FIRE).trait(RESISTANCE, DamageType.FIRE);
        hit(Potency.MUNDANE, fire("13")).hasLost(12);
    }

    @Test
    void resistanceCountsOnceAndRoundsOnce() {
        mira.trait(RESISTANCE, DamageType.FIRE).trait(RESISTANCE, DamageType.FIRE, DamageTrait.Against.NONMAGICAL);
        hit(Potency.MUNDANE, fire("3"), fire("5")).hasLost(4);
    }

    @ParameterizedTest
    @CsvSource({
        "NONMAGICAL, SILVERED, 0",
        "NONMAGICAL, MAGIC_WEAPON, 9",
        "NONMAGICAL, SPELL, 9",
        "NONMAGICAL_UNLESS_SILVERED, ADAMANTINE, 0",
        "NONMAGICAL_UNLESS_SILVERED, SILVERED, 9",
        "NONMAGICAL_UNLESS_ADAMANTINE, SILVERED, 0",
        "NONMAGICAL_UNLESS_ADAMANTINE, ADAMANTINE, 9",
        "MAGIC_WEAPONS, MAGIC_WEAPON, 0",
        "MAGIC_WEAPONS, SPELL, 9",
        "SPELLS, SPELL, 0",
        "SPELLS, MUNDANE, 9"
    })
    void aTraitWorksOnlyAgainstItsSources(DamageTrait.Against against, Potency source, int taken) {
        mira.trait(IMMUNITY, DamageType.SLASHING, against);
        hit(source, slashing("9")).hasLost(taken);
    }

    @Test
    void armorTakesNothingOff() {
        mira.wearing(PLATE);
        hit(Potency.MUNDANE, slashing("9")).hasLost(9);
    }

    @ParameterizedTest
    @CsvSource({"3, 10, 5", "8, 10, 0", "11, 7, 0"})
    void temporaryHitPointsGoFirst(String damage, int hitPoints, int temporary) {
        mira.hitPoints(20).arrivingWith(new Vitals(10, 8, Life.UP, 0, 0));
        hit(Potency.MUNDANE, slashing(damage)).hasHitPoints(hitPoints).hasTemporary(temporary);
    }

    @Test
    void anAreaIsRolledOnceAndASaveThatMeetsTheDcHalvesItRoundingDown() {
        var tor = hero("Tor").save(Ability.DEX, 5);
        var scene = fightUnder(STANDARD, orc, mira, tor)
                .forcing(orc, fireball(15, "2d6"), mira, tor)
                .when(mira.d20(14), tor.d20(10), orc.d6(6, 5));
        scene.then(mira).hasLost(11);
        scene.then(tor).hasLost(5);
    }

    @Test
    void aMonsterDiesAtZeroAndTheLastToFallEndsTheFight() {
        var scene = fightUnder(STANDARD, mira.attack("Axe", 5, slashing("30")), orc)
                .when(mira.attacks(), mira.attackRoll(10));
        scene.then(orc).is(Life.DEAD).hasHitPoints(0);
        assertThat(scene.fight().result()).contains(Result.PARTY);
    }

    private CombatantAssert hit(Potency potency, Damage... damage) {
        orc.attack(natural("Blow", 10, potency, null, damage));
        return fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(15))
                .then(mira);
    }
}
