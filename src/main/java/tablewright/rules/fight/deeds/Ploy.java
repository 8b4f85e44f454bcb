package tablewright.rules.fight.deeds;

import java.util.List;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Disengaged;
import tablewright.rules.fight.effects.Distracted;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.fight.geometry.Geometry;

/** Disengage, Help and Hide. What they cost is up to the turn structure. */
public enum Ploy implements Keyed, Deed.Body {
    DISENGAGE("no opportunity attacks") {
        @Override
        public void run(Combatant actor, Fight fight, Table table) {
            fight.apply(actor, new Disengaged(), Expiry.startOfNextTurn(actor));
            table.tell(Line.Kind.DEED, "5e.disengage", "{} disengages.", actor);
        }
    },
    HELP("advantage for an ally's attack") {
        @Override
        public boolean isPossible(Combatant actor, Fight fight) {
            return !enemiesBeside(actor, fight).isEmpty();
        }

        @Override
        public void run(Combatant actor, Fight fight, Table table) {
            var enemy = table.pick(actor, "helped-against", "Help against whom?", enemiesBeside(actor, fight));
            fight.reveal(actor, table);
            fight.apply(enemy, new Distracted(actor.id()), Expiry.startOfNextTurn(actor));
            table.tell(Line.Kind.DEED, "5e.help", "{} distracts {} for an ally.", actor, enemy);
        }
    },
    HIDE("Stealth against passive Perception") {
        @Override
        public void run(Combatant actor, Fight fight, Table table) {
            table.tell(Line.Kind.DEED, "5e.hide", "{} tries to hide.", actor);
            int stealth = fight.check(table, actor, "5e.hide", Skill.STEALTH).total();
            actor.effects().removeAll(Hiding.class);
            boolean noticed = Lists.any(
                    fight.targets(actor.side().opposite()),
                    it -> it.canAct()
                            && Check.of(it, Skill.PERCEPTION).passive(fight).value() >= stealth);
            if (!noticed) {
                actor.effects().add(new Hiding(stealth), Expiry.NEVER);
            }
            table.tell("5e.hide", noticed ? "{} is noticed." : "{} is unseen.", actor);
        }
    };

    private final String hint;

    Ploy(String hint) {
        this.hint = hint;
    }

    public String hint() {
        return hint;
    }

    public boolean isPossible(Combatant actor, Fight fight) {
        return true;
    }

    public static List<Combatant> enemiesBeside(Combatant actor, Fight fight) {
        return Lists.only(
                fight.targets(actor.side().opposite()),
                it -> it.isStanding() && fight.geometry().distance(actor, it, false) <= Geometry.SQUARE_FEET);
    }
}
