package tablewright.rules.fight;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;

/** Damage on its way to a target, by type. */
public final class Harm {
    private final Potency potency;
    private @Nullable Part first;
    private boolean critical;

    /** Most damage is of one type, so the parts are a chain and not a list. */
    static final class Part {
        final DamageType type;
        int amount;

        @Nullable
        Part next;

        Part(DamageType type, int amount) {
            this.type = type;
            this.amount = amount;
        }
    }

    public Harm(Potency potency) {
        this.potency = potency;
    }

    /** Damage of one type is kept together, so that resistance rounds it once. */
    public Harm add(int amount, DamageType type) {
        Part last = null;
        for (var part = first; part != null; part = part.next) {
            if (part.type == type) {
                part.amount += amount;
                return this;
            }
            last = part;
        }
        if (last == null) {
            first = new Part(type, amount);
        } else {
            last.next = new Part(type, amount);
        }
        return this;
    }

    public Potency potency() {
        return potency;
    }

    public boolean isCritical() {
        return critical;
    }

    public void markCritical() {
        critical = true;
    }

    public int total() {
        int total = 0;
        for (var part = first; part != null; part = part.next) {
            total += part.amount;
        }
        return total;
    }

    /** Takes up to this much off, the physical part first. */
    public void cut(int amount) {
        cut(amount - cut(amount, DamageType::isPhysical), type -> true);
    }

    /** Takes up to this much off the types that match, and returns how much it took. */
    int cut(int amount, Predicate<DamageType> types) {
        int left = amount;
        for (var part = first; part != null; part = part.next) {
            int taken = types.test(part.type) ? Math.min(left, part.amount) : 0;
            part.amount -= taken;
            left -= taken;
        }
        return amount - left;
    }

    @Nullable
    Part firstPart() {
        return first;
    }
}
