package tablewright.rules.spellcasting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Invocation;
import tablewright.rules.fight.Bits;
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
        var payments = castable.takesASlot()
                ? Slots.rules(caster.sheet()).payments(caster, castable.lowestLevel())
                : own(castable, caster);
        return mayBeARitual(castable, caster)
                ? Lists.concat(List.of(new Ritual(castable.lowestLevel())), payments)
                : payments;
    }

    /** The first of {@link #open}, or null. */
    static @Nullable Payment cheapest(Castable castable, Combatant caster) {
        if (castable.takesASlot() && !mayBeARitual(castable, caster)) {
            return Slots.rules(caster.sheet()).cheapest(caster, castable.lowestLevel());
        }
        var payments = open(castable, caster);
        return payments.isEmpty() ? null : payments.get(0);
    }

    private static boolean mayBeARitual(Castable castable, Combatant caster) {
        return castable.isRitual() && Obstacles.isOutsideAFight(caster);
    }

    private static List<Payment> own(Castable castable, Combatant caster) {
        List<Payment> payments = List.of();
        int lowest = castable.lowestLevel();
        int more = castable.limit() instanceof Limit.Charges it && lowest > 0 ? it.atMost() - it.cost() : 0;
        for (int level = lowest; level <= Math.min(Spell.HIGHEST_LEVEL, lowest + Math.max(0, more)); level++) {
            if (castable.grant().prepared()
                    && Invocation.hasUseLeft(castable.at(level).feature(), caster)) {
                payments = Lists.plus(payments, new Own(castable, level));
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
        List<Payment> cheapest = List.of();
        long kinds = 0;
        for (int i = 0; i < payments.size(); i++) {
            var kind = Kind.of(payments.get(i));
            cheapest = Bits.has(kinds, kind) ? cheapest : Lists.plus(cheapest, payments.get(i));
            kinds |= Bits.of(kind);
        }
        return cheapest;
    }

    private enum Kind {
        RITUAL,
        PACT,
        USUAL;

        static Kind of(Payment payment) {
            return payment instanceof Ritual ? RITUAL : payment.key().startsWith(Slots.PACT) ? PACT : USUAL;
        }
    }
}
