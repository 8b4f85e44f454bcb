package tablewright.rules.features;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;

/** The modifiers that their bearer may use once it has seen a roll. */
public final class SecondChances {
    /** The kind of question, which a standing choice can answer. */
    public static final String KIND = "second-chance";

    private static final String RULE = "features.second-chance";
    private static final int LEAST_RELIABLE = 10;
    private static final int LEAST_GLIB = 15;
    private static final int WEAK_CHECK = 12;

    private SecondChances() {}

    static void onFailedSave(Modifying source, SavingThrow save, Table table) {
        var saver = save.saver();
        if (source.lists(Quality.ALWAYS_SAVES) && source.appliesAt(Moment.of(save))) {
            save.succeedAnyway();
            table.tell(RULE, "{} is unaffected: {}.", saver, source.reason(saver));
        }
        for (var modifier : source.modifiers()) {
            if (save.margin() >= 0 || !save.isRolled()) {
                return;
            }
            if (modifier instanceof Modifier.SpareDie it
                    && Lists.any(it.rolls(), roll -> Modifiers.concerns(roll, save))
                    && source.appliesAt(Moment.of(save))
                    && wants(
                            source,
                            saver,
                            "Add " + it.amount(),
                            "The save failed.",
                            mayDo(it, -save.margin()),
                            table)) {
                save.addToTotal(roll(it, source, saver, table), table);
            } else if (modifier instanceof Modifier.Rerolls it
                    && Lists.any(it.saves(), roll -> Modifiers.concerns(roll, save))
                    && source.appliesAt(Moment.of(save))
                    && wants(source, saver, "Roll again", "The save failed.", true, table)) {
                save.reroll(table);
            }
        }
    }

    /** Adding to the roll and taking from the number to beat come to the same. */
    static void onMiss(Modifying source, Blow blow, D20 roll, Table table) {
        var attacker = blow.attacker();
        var die = blow.fight().rules().attackDie();
        for (var modifier : source.modifiers()) {
            if (modifier instanceof Modifier.CriticalFrom it
                    && roll.natural() >= it.face()
                    && die.hits(new D20(20, roll.total()), Integer.MAX_VALUE)
                    && source.appliesAt(Moment.of(attacker, blow))) {
                blow.makeSure();
            } else if (modifier instanceof Modifier.SpareDie it
                    && Lists.any(it.rolls(), kind -> Modifiers.concerns(kind, blow.strike()))
                    && die.hits(roll, Integer.MIN_VALUE)
                    && source.appliesAt(Moment.of(attacker, blow))
                    && wants(
                            source,
                            attacker,
                            "Add " + it.amount(),
                            "A " + roll.total() + " would miss.",
                            mayDo(it, blow.toBeat().value() - roll.total()),
                            table)) {
                blow.raiseToBeat(-roll(it, source, attacker, table), source.reason(attacker));
            }
        }
    }

    private static D20 countedAs(int face, D20 roll, Combatant roller, Table table) {
        var raised = new D20(face, roll.total() + face - roll.natural());
        table.tell(RULE, "{} counts the die as {}, for a total of {}.", roller, face, raised.total());
        return raised;
    }

    static D20 onCheck(Modifying source, Check check, D20 seen, Table table) {
        var roller = check.roller();
        var roll = seen;
        if (roll.natural() < LEAST_RELIABLE && isProficient(check) && source.gives(roller, Quality.RELIABLE)) {
            roll = countedAs(LEAST_RELIABLE, roll, roller, table);
        }
        if (roll.natural() < LEAST_GLIB && check.ability() == Ability.CHA && source.gives(roller, Quality.GLIB)) {
            roll = countedAs(LEAST_GLIB, roll, roller, table);
        }
        for (var modifier : source.modifiers()) {
            if (modifier instanceof Modifier.SpareDie it
                    && Lists.any(it.rolls(), kind -> Modifiers.concerns(kind, check))
                    && source.appliesAt(Moment.of(roller))
                    && roll.total() < check.difficulty().orElse(Integer.MAX_VALUE)
                    && wants(
                            source,
                            roller,
                            "Add " + it.amount(),
                            "Your " + check.purpose() + " is " + roll.total() + ".",
                            check.skill() != null && roll.total() < WEAK_CHECK,
                            table)) {
                roll = new D20(roll.natural(), roll.total() + roll(it, source, roller, table));
                table.tell(RULE, "{} now has a total of {}.", roller, roll.total());
            }
        }
        return roll;
    }

    private static boolean isProficient(Check check) {
        var creature = check.roller().creature();
        return check.ownBonus() >= creature.modifier(check.ability()) + creature.proficiencyBonus();
    }

    /** Bots keep a die that has a poor chance of making up the gap. */
    private static boolean mayDo(Modifier.SpareDie die, int gap) {
        return gap <= die.amount().mean() + 1;
    }

    private static boolean wants(
            Modifying source, Combatant bearer, String offer, String situation, boolean usually, Table table) {
        String name = source.reason(bearer);
        if (!table.agrees(bearer, KIND, situation + " Use " + name + "?", offer, "No", usually)) {
            return false;
        }
        source.spend(bearer);
        table.tell(Line.Kind.DEED, RULE, "{} uses {}.", bearer, name);
        return true;
    }

    private static int roll(Modifier.SpareDie die, Modifying source, Combatant bearer, Table table) {
        return new Tally(table, bearer, source.reason(bearer))
                .roll(die.amount())
                .report(RULE);
    }
}
