package tablewright.rules.revised.spellcasting;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Figure;

/** "Concentration Checks": an ability check with the spell attack bonus, against 15 plus the spell's level. */
record SpellcastingCheck() implements Concentration.Rule {
    private static final int BASE_DC = 15;
    private static final Derivation<Spellcasting.Power> POWER =
            Derivation.of(sheet -> SpellFigures.usualPower(sheet.creature()));

    private static final Derivation<Figure> BONUS =
            Derivation.of(sheet -> SpellFigures.attack(sheet, sheet.derived(POWER)));

    @Override
    public boolean holds(Combatant caster, int spellLevel, int damage, @Nullable Figure fallback, Table table) {
        return passes(
                "revised.casting.concentration-check", "to keep concentrating", spellLevel, fallback, caster, table);
    }

    static boolean passes(
            String rule, String aim, int spellLevel, @Nullable Figure fallback, Combatant caster, Table table) {
        int difficulty = BASE_DC + spellLevel;
        var power = caster.sheet().derived(POWER);
        var bonus = fallback == null || caster.creature().spellcasting().castsAnything()
                ? caster.sheet().derived(BONUS)
                : fallback;
        table.tell(rule, "{} must make a concentration check {}: DC {}.", caster, aim, difficulty);
        int total = Check.of(caster, power.ability(), "concentration check", bonus)
                .roll(rule, caster.fight(), table)
                .total();
        table.tell(
                rule,
                "{} {}: {} against DC {}.",
                caster,
                total >= difficulty ? "succeeds" : "fails",
                total,
                difficulty);
        return total >= difficulty;
    }
}
