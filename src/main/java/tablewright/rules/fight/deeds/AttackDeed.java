package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** One attack: part of the Attack action, an off-hand blow or a reaction. */
public record AttackDeed(Sheet sheet, Strike strike, Cost cost) implements Deed {

    @Override
    public String key() {
        return "attack-" + strike.index();
    }

    @Override
    public String label() {
        return strike.name();
    }

    @Override
    public String hint() {
        var hint = new StringBuilder(strike.toHit().signed() + " to hit, " + strike.damageText());
        for (var stat : sheet.strikeStats(strike)) {
            hint.append(", ")
                    .append(Character.toLowerCase(stat.label().charAt(0)))
                    .append(stat.label(), 1, stat.label().length())
                    .append(' ')
                    .append(stat.value());
        }
        return hint.toString();
    }

    @Override
    public void perform(Combatant actor, Fight fight, Table table) {
        aim(actor, fight, table).resolve(table);
    }

    /** Picks the target and pays for the attack, which is not yet declared. */
    public Blow aim(Combatant actor, Fight fight, Table table) {
        var targets = Targets.of(actor, strike, fight);
        var target = targets.size() == 1 ? targets.get(0) : table.choose(actor, new TargetQuestion(strike, targets));
        if (cost == Cost.ACTION) {
            actor.budget().spendAttack(strike);
        } else {
            actor.budget().spend(cost);
        }
        return new Blow(fight, actor, target, strike);
    }

    @Override
    public boolean isAffordable(Combatant actor) {
        return cost == Cost.ACTION ? actor.budget().hasAttack() : actor.budget().has(cost);
    }

    /** Whether the actor has this strike to hand and someone to use it on. */
    public static boolean isPossible(Combatant actor, Strike strike, Fight fight) {
        return actor.canMake(strike) && !Targets.of(actor, strike, fight).isEmpty();
    }
}
