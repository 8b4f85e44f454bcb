package tablewright.rules.spellcasting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/** Plain 5e: so many slots of each level, and a warlock's beside them. */
final class SlotsByLevel implements SlotRules {
    private record Slot(Reserve reserve, int left) implements Payment {
        @Override
        public String key() {
            return reserve.key();
        }

        @Override
        public String label() {
            return "Level " + level() + (reserve.key().equals(Slots.PACT) ? ", pact slot" : "");
        }

        @Override
        public String hint() {
            return left + (left == 1 ? " slot left" : " slots left");
        }

        @Override
        public int level() {
            return reserve.level();
        }

        @Override
        public void spend(Combatant caster, Table table) {
            Slots.change(caster, reserve, -1);
        }
    }

    @Override
    public List<Reserve> reserves(StatBlock caster) {
        var reserves = new ArrayList<Reserve>();
        SlotTable.pact(caster.spellcasting())
                .map(SlotTable::of)
                .ifPresent(slots -> reserves.add(new Reserve(
                        Slots.PACT,
                        "Pact slots (level " + slots.size() + ")",
                        slots.get(slots.size() - 1),
                        slots.size(),
                        Rest.SHORT)));
        var slots = SlotTable.shared(caster.spellcasting()).map(SlotTable::of).orElse(List.of());
        for (int level = 1; level <= slots.size(); level++) {
            reserves.add(ofLevel(level, slots.get(level - 1)));
        }
        reserves.sort(Comparator.comparingInt(Reserve::level));
        return reserves;
    }

    private static Reserve ofLevel(int level, int size) {
        return new Reserve("level-" + level, "Level " + level + " slots", size, level, Rest.LONG);
    }

    /** A sorcerer can make a slot of a level that it has none of. */
    private static List<Reserve> withThoseMade(Combatant caster) {
        var usual = Slots.reserves(caster.sheet());
        if (caster.effects().first(SlotsSpent.class, SlotsByLevel::isMade) == null) {
            return usual;
        }
        var made = Lists.only(caster.effects().ofType(SlotsSpent.class), SlotsByLevel::isMade);
        return Lists.concat(usual, Lists.map(made, SlotsSpent::reserve));
    }

    private static boolean isMade(SlotsSpent spent) {
        return spent.reserve().size() == 0;
    }

    @Override
    public List<Payment> payments(Combatant caster, int leastLevel) {
        List<Payment> payments = List.of();
        var reserves = withThoseMade(caster);
        for (int i = 0; i < reserves.size(); i++) {
            var slot = slot(reserves.get(i), caster, leastLevel);
            payments = slot == null ? payments : Lists.plus(payments, slot);
        }
        return payments;
    }

    @Override
    public @Nullable Payment cheapest(Combatant caster, int leastLevel) {
        Payment slot = null;
        var reserves = withThoseMade(caster);
        for (int i = 0; slot == null && i < reserves.size(); i++) {
            slot = slot(reserves.get(i), caster, leastLevel);
        }
        return slot;
    }

    private static @Nullable Payment slot(Reserve reserve, Combatant caster, int leastLevel) {
        int left = reserve.level() < leastLevel ? 0 : Slots.left(caster, reserve);
        return left > 0 ? new Slot(reserve, left) : null;
    }

    @Override
    public void regain(Combatant caster, int level) {
        var made = ofLevel(level, 0);
        Slots.change(
                caster,
                Slots.reserves(caster.sheet()).stream()
                        .filter(it -> it.key().equals(made.key()))
                        .findFirst()
                        .orElse(made),
                1);
    }

    @Override
    public List<Integer> spentLevels(Combatant caster) {
        return Slots.reserves(caster.sheet()).stream()
                .filter(it -> it.renewedBy() == Rest.LONG && Slots.left(caster, it) < it.size())
                .map(Reserve::level)
                .toList();
    }
}
