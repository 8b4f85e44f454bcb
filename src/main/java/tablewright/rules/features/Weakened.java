package tablewright.rules.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;

/** One of the bearer's ability scores is lower until it rests, and so is every listed bonus that rests on it. */
record Weakened(Ability ability, int amount) implements Effect.Reshaping, Resting.Sapping {
    @Override
    public String label() {
        return ability.label() + " -" + amount;
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        int[] scores = Arrays.stream(Ability.values())
                .mapToInt(it -> Math.max(0, creature.abilities().score(it) - (it == ability ? amount : 0)))
                .toArray();
        var lower = new Abilities(scores[0], scores[1], scores[2], scores[3], scores[4], scores[5]);
        int change = lower.modifier(ability) - creature.modifier(ability);
        return creature.changed(draft -> {
            draft.abilities = lower;
            draft.saves = new HashMap<>(draft.saves);
            draft.saves.replaceAll((it, bonus) -> it == ability ? bonus + change : bonus);
            draft.skills = new HashMap<>(draft.skills);
            draft.skills.replaceAll((it, bonus) -> it.ability() == ability ? bonus + change : bonus);
            draft.attacks = draft.attacks.stream()
                    .map(it -> it.ability() == ability ? weaker(it, change) : it)
                    .toList();
        });
    }

    private static Attack weaker(Attack attack, int change) {
        var damage = new ArrayList<>(attack.damage());
        if (!damage.isEmpty() && !attack.isSpell()) {
            damage.set(0, damage.get(0).withDice(damage.get(0).dice().plus(change)));
        }
        return new Attack(
                attack.name(),
                attack.toHit() + change,
                attack.ability(),
                attack.reach(),
                attack.range(),
                damage,
                plus(attack.twoHandedDice(), change),
                plus(attack.rangedDice(), change),
                attack.weapon(),
                attack.potency(),
                attack.note(),
                attack.tags());
    }

    private static @Nullable Dice plus(@Nullable Dice dice, int change) {
        return dice == null ? null : dice.plus(change);
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return Optional.empty();
    }

    @Override
    public Optional<Effect> restored(int points) {
        return amount > points ? Optional.of(new Weakened(ability, amount - points)) : Optional.empty();
    }
}
