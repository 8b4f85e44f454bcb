package tablewright.rules.adventuring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.sheet.Figure;

/** Spending Hit Dice at the end of a short rest, one at a time. */
public final class Recuperation {
    private static final String RULE = "5e.rest.hit-dice";

    private final Combatant rester;
    private final Fight fight;
    private final Table table;
    private final Figure bonus;

    public Recuperation(Combatant rester, Fight fight, Table table) {
        this.rester = rester;
        this.fight = fight;
        this.table = table;
        this.bonus = fight.rules().all(HitDice.WithoutConstitution.class).isEmpty()
                ? Figure.ZERO.plus(Ability.CON, rester.creature())
                : Figure.ZERO;
    }

    public void spend(Respite.Spending spending) {
        boolean spentAny = false;
        for (var next = next(spending); next.isPresent(); next = next(spending)) {
            roll(next.get());
            spentAny = true;
        }
        if (spentAny) {
            for (var companion : fight.combatants()) {
                Resting.hooks(companion).forEach(hook -> hook.hitDiceSpent(companion, rester, fight, table));
            }
        }
    }

    private Optional<HitDice> next(Respite.Spending spending) {
        int missing = rester.maxHitPoints() - rester.health().hitPoints();
        var open = HitDice.of(rester).stream().filter(it -> it.left() > 0).toList();
        if (missing <= 0 || open.isEmpty() || Stream.of(rester.hooks()).anyMatch(Hooks::barsHealing)) {
            return Optional.empty();
        }
        return switch (spending) {
            case NONE -> Optional.empty();
            case AS_NEEDED ->
                open.stream()
                        .filter(it -> it.sides() / 2 + bonus.value() < missing)
                        .findFirst();
            case ASKED -> ask(open);
        };
    }

    private Optional<HitDice> ask(List<HitDice> open) {
        var options = new ArrayList<Labeled<Optional<HitDice>>>();
        for (var dice : open) {
            String label = "Spend d" + dice.sides() + (bonus.value() == 0 ? "" : bonus.signed());
            options.add(new Labeled<>("d" + dice.sides(), label + " (" + dice.left() + " left)", Optional.of(dice)));
        }
        options.add(new Labeled<>("done", "No more", Optional.empty()));
        String prompt = "Spend a Hit Die? " + rester + " has " + rester.health().hitPoints() + " of "
                + rester.maxHitPoints() + " hit points.";
        return table.pick(rester, "hit-die", prompt, options).value();
    }

    private void roll(HitDice dice) {
        dice.setLeft(dice.left() - 1, rester);
        int rolled = new Tally(table, rester, "Hit Die")
                .roll(Dice.of(1, dice.sides()))
                .add(bonus)
                .report(RULE);
        int least = Resting.hooks(rester).stream()
                .mapToInt(hook -> hook.leastFromHitDie(rester))
                .max()
                .orElse(0);
        Resting.heal(Math.max(least, rolled), RULE, rester, fight, table);
    }
}
