package tablewright.rules.revised;

import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.estimates.Leaning;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SaveDice;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.SaveTraining;

/** "Saving Throws" and "Saving Throw Focus": proficiency in all six, focus on the listed ones, and advantage. */
record FocusedSaves(FocusBonus focus, boolean keepsTwoDice, boolean classSavesOnly)
        implements Adjustment, Hooks, SaveDice, SaveTraining, Leaning {
    private static final String SOURCE = "every save";

    static final Ruling ADVANTAGE = new Ruling(
            "revised.save-advantage",
            "Advantage on all saves",
            "It is one source of advantage: it stacks, and one disadvantage cancels it to a single d20.",
            "A save is the higher of two d20s. Each source adds a die, and disadvantage uses the second lowest.");
    static final Ruling CHARACTERS = new Ruling(
            "revised.character-saves",
            "Characters' save bonus",
            "Like creatures, characters add their proficiency bonus to all six saves.",
            "Characters add their proficiency bonus only to the saves of their class.");

    static FocusedSaves under(Settings settings) {
        return new FocusedSaves(
                FocusBonus.under(settings), settings.isAlternative(ADVANTAGE), settings.isAlternative(CHARACTERS));
    }

    @Override
    public Figure save(StatBlock creature, Ability ability, Figure soFar) {
        if (isListed(creature, ability)) {
            return soFar.plus(focus.of(creature), "focus");
        }
        return creature.character() && classSavesOnly ? soFar : soFar.plus(creature.proficiencyBonus(), "proficiency");
    }

    @Override
    public int bonus(StatBlock creature) {
        return focus.of(creature);
    }

    /** A character's save may also be raised a little by an item, which is not proficiency. */
    private static boolean isListed(StatBlock creature, Ability ability) {
        int beyondModifier = creature.save(ability) - creature.modifier(ability);
        return beyondModifier >= (creature.character() ? creature.proficiencyBonus() : 1);
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (keepsTwoDice) {
            save.rollWith(FocusedSaves::higherOfTwo);
        } else {
            save.addAdvantage(SOURCE);
        }
    }

    @Override
    public D20 rollBare(Combatant saver, String rule, String purpose, Edge edge, Fight fight, Table table) {
        return keepsTwoDice
                ? higherOfTwo(
                        table,
                        saver,
                        rule,
                        purpose,
                        Figure.ZERO,
                        edge,
                        fight.rules().advantage().net(edge))
                : fight.roll(table, saver, rule, purpose, Figure.ZERO, edge.withAdvantage(SOURCE));
    }

    private static D20 higherOfTwo(
            Table table, Combatant saver, String rule, String purpose, Figure bonus, Edge edge, int net) {
        int count = 2 + Math.abs(net);
        return D20.keep(table, saver, rule, purpose, bonus, edge, count, net < 0 ? 1 : count - 1);
    }

    @Override
    public double failedSave(double chance) {
        return chance * chance;
    }
}
