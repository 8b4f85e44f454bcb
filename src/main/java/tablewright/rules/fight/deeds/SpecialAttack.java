package tablewright.rules.fight.deeds;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Something done with one attack of the Attack action. It is a deed of its own, so that a plain attack asks nothing. */
public record SpecialAttack(String key, String label, String hint, Body body) implements Deed {
    /** Asks what else the attack needs, and attaches its hooks. */
    public interface Preparation {
        void prepare(Blow blow, Table table);
    }

    /** An attack with one of the strikes that suit it. Empty if the actor has none, or nobody to use it on. */
    public static Optional<Deed> variant(
            String key,
            String label,
            String hint,
            Combatant actor,
            Fight fight,
            Predicate<Strike> suits,
            Preparation preparation) {
        return attacks(actor, fight, suits).isEmpty()
                ? Optional.empty()
                : Optional.of(variant(key, label, hint, suits, preparation));
    }

    /** Likewise, for an actor who is known to have such a strike and somebody to use it on. */
    public static Deed variant(
            String key, String label, String hint, Predicate<Strike> suits, Preparation preparation) {
        return new SpecialAttack(key, label, hint, (actor, fight, table) -> {
            var blow = pickStrike(label, attacks(actor, fight, suits), actor, table)
                    .aim(actor, fight, table);
            preparation.prepare(blow, table);
            blow.resolve(table);
        });
    }

    public static AttackDeed pickStrike(String label, List<AttackDeed> attacks, Combatant actor, Table table) {
        return table.pick(actor, "strike", table.listening() ? label + ": with what?" : "", attacks);
    }

    private static List<AttackDeed> attacks(Combatant actor, Fight fight, Predicate<Strike> suits) {
        List<AttackDeed> attacks = List.of();
        var strikes = actor.budget().attacks().next();
        for (int i = 0; i < strikes.size(); i++) {
            if (suits.test(strikes.get(i)) && AttackDeed.isPossible(actor, strikes.get(i), fight)) {
                attacks = Lists.plus(attacks, new AttackDeed(actor.sheet(), strikes.get(i), Cost.ACTION));
            }
        }
        return attacks;
    }

    /** Something that takes the place of one attack, such as a grapple. */
    public static Deed replacing(String key, String label, String hint, Body body) {
        return new SpecialAttack(key, label, hint, (actor, fight, table) -> {
            actor.budget().forgoAttack();
            body.run(actor, fight, table);
        });
    }

    @Override
    public Cost cost() {
        return Cost.ACTION;
    }

    @Override
    public String group() {
        return "Special attacks";
    }

    @Override
    public boolean isAffordable(Combatant actor) {
        return actor.budget().hasAttack()
                || (actor.budget().has(Cost.ACTION) && actor.sheet().strikes().isEmpty());
    }

    @Override
    public void perform(Combatant actor, Fight fight, Table table) {
        body.run(actor, fight, table);
    }
}
