package tablewright.rules.spellcasting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Invocation;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/** The ways in which one spell can be paid for. */
final class Payments {
    private Payments() {}

    /** With a use or a charge of its own, or with nothing. */
    private record Own(Castable castable, int level) implements Payment {
        @Override
        public String key() {
            return "level-" + level;
        }

        @Override
        public String label() {
            return level == 0 ? "Cast it" : "Level " + level;
        }

        @Override
        public String hint() {
            return castable.at(level).feature().limit() instanceof Limit.Charges it
                    ? it.cost() + (it.cost() == 1 ? " charge" : " charges")
                    : "";
        }

        @Override
        public void spend(Combatant caster, Table table) {
            Invocation.spendUse(castable.at(level).feature(), caster);
        }
    }

    record Ritual(int level) implements Payment {
        static final int MINUTES = 10;

        @Override
        public String key() {
            return "ritual";
        }

        @Override
        public String label() {
            return "As a ritual";
        }

        @Override
        public String hint() {
            return "no slot, " + MINUTES + " minutes more";
        }

        @Override
        public void spend(Combatant caster, Table table) {}
    }

    /** For a spell that was paid for on an earlier turn. */
    record Paid(int level) implements Payment {
        @Override
        public String key() {
            return "paid";
        }

        @Override
        public String label() {
            return "Level " + level;
        }

        @Override
        public void spend(Combatant caster, Table table) {}
    }

    /** The cheapest first. */
    static List<Payment> open(Castable castable, Combatant caster) {
        var payments = new ArrayList<Payment>();
        int lowest = castable.lowestLevel();
        if (castable.isRitual() && Obstacles.isOutsideAFight(caster)) {
            payments.add(new Ritual(lowest));
        }
        if (castable.takesASlot()) {
            payments.addAll(Slots.rules(caster.sheet()).payments(caster, lowest));
        } else if (castable.grant().prepared()) {
            int more = castable.limit() instanceof Limit.Charges it && lowest > 0 ? it.atMost() - it.cost() : 0;
            for (int level = lowest; level <= Math.min(Spell.HIGHEST_LEVEL, lowest + Math.max(0, more)); level++) {
                if (Invocation.hasUseLeft(castable.at(level).feature(), caster)) {
                    payments.add(new Own(castable, level));
                }
            }
        }
        return payments;
    }

    /** Where a higher level adds nothing, only the cheapest of each kind. */
    static List<Payment> worthAsking(Castable castable, Combatant caster) {
        var payments = open(castable, caster);
        if (payments.size() < 2 || castable.gainsFromAHigherLevel()) {
            return payments;
        }
        var cheapest = new LinkedHashMap<String, Payment>();
        for (var payment : payments) {
            boolean pact = payment.key().startsWith(Slots.PACT);
            cheapest.putIfAbsent(payment instanceof Ritual ? "ritual" : pact ? Slots.PACT : "", payment);
        }
        return List.copyOf(cheapest.values());
    }
}
