package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.supplies.Shot;

/** "Blowgun": a needle carries a weapon poison, whose effect is the DM's to apply. */
record Blowgun() implements Hooks {
    static final String KEY = "blowgun";

    private static final String RULE = "revised.special.blowgun";

    /** The bearer's next needle is poisoned. */
    record Poisoned() implements Effect {
        @Override
        public String label() {
            return "Poisoned needle";
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public void attacking(Blow blow) {
            boolean needle = blow.attached(Shot.class)
                    .map(it -> it.missile().carriesPoison())
                    .orElse(true);
            if (blow.strike().uses(KEY) && needle) {
                blow.attacker().effects().remove(this);
                blow.attach(new Dose());
            }
        }
    }

    private record Dose() implements Hooks {
        @Override
        public void landed(Blow blow, Harm harm, Table table) {
            if (harm.total() > 0) {
                table.tell(RULE, "The needle's poison gets into {}.", blow.target());
                table.tell(
                        Line.Kind.RULING,
                        RULE,
                        "Apply the poison to {}: its save, damage or condition.",
                        blow.target());
            }
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return actor.effects().has(Poisoned.class)
                ? List.of()
                : List.of(Deed.action(
                        "poison-needle", "Poison a needle", "the DM applies it on a hit", (it, in, table) -> {
                            in.apply(it, new Poisoned(), Expiry.NEVER);
                            table.tell(Line.Kind.DEED, RULE, "{} poisons a needle.", it);
                        }));
    }
}
