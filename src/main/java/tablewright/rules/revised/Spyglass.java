package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.supplies.Packed;

/** "Spyglass". The bearer is looking through one, for as long as one check takes. */
record Spyglass() implements Effect {
    private static final String RULE = "revised.gear.spyglass";
    private static final String HINT = "Perception with advantage, at up to 10 times the distance";

    static List<Deed> inAFight(Combatant actor) {
        return Packed.has(actor.creature(), "spyglass")
                ? List.of(Deed.action("spyglass", "Search with the spyglass", HINT, through(Actions::search)))
                : List.of();
    }

    static List<Deed> byHand(Combatant owner) {
        Deed.Body look = (it, fight, table) -> fight.check(table, it, RULE, Skill.PERCEPTION);
        return Packed.has(owner.creature(), "spyglass") && owner.canAct()
                ? List.of(new SimpleDeed("spyglass", "Look through the spyglass", HINT, Cost.NOTHING, through(look)))
                : List.of();
    }

    private static Deed.Body through(Deed.Body looking) {
        return (actor, fight, table) -> {
            table.tell(Line.Kind.DEED, RULE, "{} raises a spyglass, which magnifies up to 10 times.", actor);
            actor.effects().add(new Spyglass(), Expiry.END_OF_ROUND);
            looking.run(actor, fight, table);
            actor.effects().removeAll(Spyglass.class);
        };
    }

    @Override
    public String label() {
        return "Looking through a spyglass";
    }

    @Override
    public void checking(Check check) {
        if (check.skill() == Skill.PERCEPTION) {
            check.addAdvantage("spyglass");
        }
    }
}
