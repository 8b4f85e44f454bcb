package tablewright.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.geometry.Square;

/** What is true of one combatant now. */
public record CombatantAssert(Combatant combatant) {
    public CombatantAssert hasHitPoints(int amount) {
        return has("hit points", combatant.health().hitPoints(), amount);
    }

    /** Counted down from its maximum. */
    public CombatantAssert hasLost(int hitPoints) {
        return has(
                "hit points lost",
                combatant.sheet().maxHitPoints() - combatant.health().hitPoints(),
                hitPoints);
    }

    public CombatantAssert isUnhurt() {
        return hasLost(0);
    }

    public CombatantAssert hasTemporary(int amount) {
        return has("temporary hit points", combatant.health().temporary(), amount);
    }

    public CombatantAssert is(Life life) {
        return has("life", combatant.health().life(), life);
    }

    public CombatantAssert hasDeathSaves(int successes, int failures) {
        var vitals = combatant.health().save();
        return has("successes", vitals.deathSuccesses(), successes).has("failures", vitals.deathFailures(), failures);
    }

    public CombatantAssert is(Condition condition) {
        return has(condition.key(), combatant.has(condition), true);
    }

    public CombatantAssert isNot(Condition condition) {
        return has(condition.key(), combatant.has(condition), false);
    }

    public CombatantAssert hasFeetLeft(int feet) {
        return has("feet left", combatant.feetLeft(), feet);
    }

    public CombatantAssert isAt(int x, int y) {
        return has("square", combatant.square(), new Square(x, y));
    }

    /** By their labels, and no others. */
    public CombatantAssert hasEffects(String... labels) {
        assertThat(combatant.effects().all())
                .as("%s: effects", combatant)
                .extracting(it -> it.effect().label())
                .containsExactlyInAnyOrder(labels);
        return this;
    }

    private CombatantAssert has(String what, Object actual, Object expected) {
        assertThat(actual).as("%s: %s", combatant, what).isEqualTo(expected);
        return this;
    }
}
