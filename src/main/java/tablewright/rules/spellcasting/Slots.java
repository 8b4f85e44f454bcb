package tablewright.rules.spellcasting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** A caster's slots and what is left of them, under whichever slot rule is in force. */
public final class Slots {
    /** The key of a warlock's reserve. */
    public static final String PACT = "pact";

    private static final Derivation<List<Reserve>> RESERVES = Derivation.of(Slots::workOutReserves);

    private Slots() {}

    public static SlotRules rules(Sheet sheet) {
        return sheet.rules().all(SlotRules.class).get(0);
    }

    private static List<Reserve> workOutReserves(Sheet sheet) {
        return rules(sheet).reserves(sheet.creature());
    }

    public static List<Reserve> reserves(Sheet sheet) {
        return sheet.derived(RESERVES);
    }

    /** The highest level of spell that this source could learn or prepare by itself. */
    public static int highestLevel(Spellcasting.Source source) {
        return SlotTable.of(source).size();
    }

    public static int left(Combatant caster, Reserve reserve) {
        return left(caster.effects().first(SlotsSpent.class, it -> it.isOf(reserve)), reserve);
    }

    private static int left(@Nullable SlotsSpent spent, Reserve reserve) {
        return spent == null ? reserve.size() : Math.max(0, reserve.size() - spent.used());
    }

    /** For a sheet, from the lasting effects of its vitals. */
    public static int left(List<? extends Effect> effects, Reserve reserve) {
        for (var effect : effects) {
            if (effect instanceof SlotsSpent it && it.isOf(reserve)) {
                return left(it, reserve);
            }
        }
        return reserve.size();
    }

    public static void set(Combatant caster, Reserve reserve, int left) {
        caster.effects().removeIf(effect -> effect instanceof SlotsSpent it && it.isOf(reserve));
        if (left != reserve.size()) {
            caster.effects().add(new SlotsSpent(reserve, reserve.size() - Math.max(0, left)), Expiry.NEVER);
        }
    }

    public static void change(Combatant caster, Reserve reserve, int by) {
        set(caster, reserve, left(caster, reserve) + by);
    }

    /** The ways to pay with slots alone, the lowest first, to offer as choices. */
    public static List<Payment> payments(Combatant caster) {
        return rules(caster.sheet()).payments(caster, 1).stream()
                .filter(it -> !it.strains())
                .toList();
    }

    /** Gives it one slot of this level, even beyond its usual number. */
    public static void regain(Combatant caster, int level) {
        rules(caster.sheet()).regain(caster, level);
    }

    /** The levels of which it could get a spent slot back, pact slots apart. */
    public static List<Integer> spentLevels(Combatant caster) {
        return rules(caster.sheet()).spentLevels(caster);
    }

    public static void refillPact(Combatant caster) {
        reserves(caster.sheet()).stream().filter(it -> it.key().equals(PACT)).forEach(it -> set(caster, it, it.size()));
    }
}
