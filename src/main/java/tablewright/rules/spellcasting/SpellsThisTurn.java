package tablewright.rules.spellcasting;

import tablewright.rules.content.spell.Spell;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;

/** The bearer has cast a spell on this turn: with a bonus action, or one that rules a bonus action's spell out. */
record SpellsThisTurn(boolean byBonusAction) implements Effect.Bookkeeping {
    private static boolean goesWithABonusSpell(Spell spell, Cost cost) {
        return spell.isCantrip() && cost == Cost.ACTION;
    }

    private static boolean counts(Cost cost, Combatant caster) {
        return (cost == Cost.ACTION || cost == Cost.BONUS_ACTION) && !Obstacles.isOutsideAFight(caster);
    }

    static void note(Spell spell, Cost cost, Combatant caster) {
        if (counts(cost, caster) && !goesWithABonusSpell(spell, cost)) {
            caster.effects()
                    .add(
                            new SpellsThisTurn(cost == Cost.BONUS_ACTION),
                            caster.fight().rules().turns().endOfThisTurn(caster));
        }
    }

    static String obstacle(Spell spell, Cost cost, Combatant caster) {
        boolean barred = counts(cost, caster)
                && !goesWithABonusSpell(spell, cost)
                && caster.effects()
                        .any(effect ->
                                effect instanceof SpellsThisTurn it && (it.byBonusAction || cost == Cost.BONUS_ACTION));
        return barred ? "a bonus action's spell goes only with a cantrip" : "";
    }

    @Override
    public String label() {
        return "Has cast a spell";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }
}
