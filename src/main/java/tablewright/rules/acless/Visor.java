package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/** A heavy helmet covers the face only with its visor down, which hinders sight. It is down until it is raised. */
public record Visor() implements Hooks {
    private static final String RULE = "acless.piece.visor";

    private static final Deed RAISE = new SimpleDeed(
            "raise-visor",
            "Raise the visor",
            "see better, and bare the face",
            Cost.INTERACTION,
            (actor, fight, table) -> {
                fight.apply(actor, new Raised(), Expiry.NEVER);
                table.tell(Line.Kind.DEED, RULE, "{} raises the visor.", actor);
            });

    private static final Deed LOWER = new SimpleDeed(
            "lower-visor",
            "Lower the visor",
            "cover the face, and see worse",
            Cost.INTERACTION,
            (actor, fight, table) -> {
                actor.effects().removeAll(Raised.class);
                table.tell(Line.Kind.DEED, RULE, "{} lowers the visor.", actor);
            });

    public record Raised() implements Effect {
        @Override
        public String label() {
            return "Visor raised";
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }
    }

    static boolean isRaised(Combatant wearer) {
        return wearer.effects().has(Raised.class) && Piece.HELMET.isHeavyOn(wearer.creature());
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return List.of(isRaised(actor) ? LOWER : RAISE);
    }

    @Override
    public void checking(Check check) {
        if (check.skill() == Skill.PERCEPTION && !isRaised(check.roller())) {
            check.addDisadvantage("lowered visor");
        }
    }
}
