package tablewright.rules.features;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/** What one source's modifiers do to one d20 roll. */
record Change(boolean advantage, boolean disadvantage, List<Dice> bonuses) {
    /** Null if they do nothing to it. */
    static @Nullable Change of(Modifying source, Predicate<Roll> concerned) {
        boolean advantage = false;
        boolean disadvantage = false;
        List<Dice> bonuses = List.of();
        var modifiers = source.modifiers();
        for (int i = 0; i < modifiers.size(); i++) {
            var modifier = modifiers.get(i);
            if (modifier instanceof Modifier.Advantage it) {
                advantage |= any(it.rolls(), concerned);
            } else if (modifier instanceof Modifier.Disadvantage it) {
                disadvantage |= any(it.rolls(), concerned);
            } else if (modifier instanceof Modifier.Bonus it && any(it.rolls(), concerned)) {
                bonuses = Lists.plus(bonuses, it.amount());
            }
        }
        return advantage || disadvantage || !bonuses.isEmpty() ? new Change(advantage, disadvantage, bonuses) : null;
    }

    private static boolean any(List<Roll> rolls, Predicate<Roll> concerned) {
        for (int i = 0; i < rolls.size(); i++) {
            if (concerned.test(rolls.get(i))) {
                return true;
            }
        }
        return false;
    }

    void apply(String reason, Consumer<String> addAdvantage, Consumer<String> addDisadvantage) {
        if (advantage) {
            addAdvantage.accept(reason);
        }
        if (disadvantage) {
            addDisadvantage.accept(reason);
        }
    }

    /** The sum of the bonuses, which may be below 0. */
    int roll(Combatant roller, String purpose, Table table) {
        int total = 0;
        for (int i = 0; i < bonuses.size(); i++) {
            total += bonuses.get(i).bonus();
            var terms = bonuses.get(i).terms();
            for (int j = 0; j < terms.size(); j++) {
                var term = terms.get(j);
                total += term.total(table.roll(roller, purpose, term.count(), term.sides()));
            }
        }
        return total;
    }
}
