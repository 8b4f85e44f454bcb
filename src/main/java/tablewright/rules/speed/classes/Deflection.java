package tablewright.rules.speed.classes;

import tablewright.rules.classes.DeflectMissiles;
import tablewright.rules.content.Ability;
import tablewright.rules.feats.Knack;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** "Deflect Missiles": with Strength if that is better, and with Wisdom against a spell, which ki can send back. */
record Deflection() implements Knack, Hooks {
    private static final String RULE = "speed.monk.deflect";

    @Override
    public void takingHit(Blow blow, Harm harm, Table table) {
        var monk = blow.target();
        if (!blow.strike().isRanged()) {
            return;
        }
        if (!blow.strike().attack().isSpell()) {
            DeflectMissiles.deflect(blow, harm, monk.creature().abilities().best(Ability.DEX, Ability.STR), table);
        } else if (DeflectMissiles.deflect(blow, harm, Ability.WIS, table)) {
            blow.foil();
            table.tell(RULE, "The spell has no effect on {}.", monk);
            offerRedirection(monk, blow.strike(), table);
        }
    }

    private static void offerRedirection(Combatant monk, Strike spell, Table table) {
        var toHit = Figure.ZERO
                .plus(Ability.WIS, monk.creature())
                .plus(monk.creature().proficiencyBonus(), "proficiency");
        var attack =
                spell.attack().using(Ability.WIS, toHit.value() - spell.attack().toHit());
        var back = new Strike(-1, -1, attack, spell.mode(), spell.name(), toHit, spell.damage(), spell.changes());
        if (Counters.left(monk, Monks.KI) > 0
                && AttackDeed.isPossible(monk, back, monk.fight())
                && table.agrees(
                        monk, "throw-back", "Redirect " + spell.name() + "?", "Redirect it, for 1 ki", "No", true)) {
            Counters.spend(monk, Monks.KI, 1);
            table.tell(RULE, "{} redirects the spell.", monk);
            var blow = new AttackDeed(monk.sheet(), back, Cost.NOTHING).aim(monk, monk.fight(), table);
            blow.resolve(table);
            if (blow.hasLanded()) {
                table.tell(
                        Line.Kind.RULING,
                        "fight.ruling",
                        "Apply to {} whatever {} does besides damage.",
                        blow.target(),
                        spell.name());
            }
        }
    }
}
