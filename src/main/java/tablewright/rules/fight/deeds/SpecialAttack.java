package tablewright.rules.fight.deeds;

import java.util.Optional;
import java.util.function.Predicate;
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
        var attacks = actor.budget().attacks().next().stream()
                .filter(strike -> suits.test(strike) && AttackDeed.isPossible(actor, strike, fight))
                .map(strike -> new AttackDeed(actor.sheet(), strike, Cost.ACTION))
                .toList();
        if (attacks.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new SpecialAttack(key, label, hint, (it, in, table) -> {
            var blow = table.pick(it, "strike", label + ": with what?", attacks).aim(it, in, table);
            preparation.prepare(blow, table);
            blow.resolve(table);
        }));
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
