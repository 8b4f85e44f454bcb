package tablewright.rules.fight;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.sheet.Figure;

/** Damage on its way to a target, by type. */
public final class Harm {
    private final Potency potency;
    private @Nullable Part first;
    private boolean critical;
    private int dice;
    private int rolled;
    private boolean negated;
    private boolean resisted;
    private boolean fromAttack;
    private boolean passesArmor;
    private @Nullable Combatant source;
    private @Nullable Figure reduction;

    /** Most damage is of one type, so the parts are a chain and not a list. */
    static final class Part {
        final DamageType type;
        int amount;
        int unblockable;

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
        rolled += amount;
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

    /** Adds a finished roll of this damage, and reports it. */
    public Harm add(Tally roll, String rule, Damage damage) {
        int amount = roll.reportDamage(rule, damage.type());
        add(amount, damage.type());
        for (var part = first; damage.unblockable() && part != null; part = part.next) {
            part.unblockable += part.type == damage.type() ? amount : 0;
        }
        return countDice(roll.diceCounted());
    }

    public Harm countDice(int count) {
        dice += count;
        return this;
    }

    /** How many dice were rolled for it. */
    public int dice() {
        return dice;
    }

    public Harm from(Combatant dealer) {
        source = dealer;
        return this;
    }

    /** Null for damage by hand. */
    public @Nullable Combatant source() {
        return source;
    }

    void fromAttack(Combatant attacker, @Nullable Figure otherReduction) {
        source = attacker;
        fromAttack = true;
        reduction = otherReduction;
    }

    /** For what follows a hit whose own damage has already met the target's DR. */
    public void passArmor() {
        reduction = Figure.ZERO;
        passesArmor = true;
    }

    boolean passesArmor() {
        return passesArmor;
    }

    /** Whether an attack roll dealt it. */
    public boolean isFromAttack() {
        return fromAttack;
    }

    Figure reductionOr(Figure usual) {
        return reduction == null ? usual : reduction;
    }

    /** Leaves only what is unblockable. */
    Harm negate() {
        negated = true;
        for (var part = first; part != null; part = part.next) {
            part.amount = Math.min(part.amount, part.unblockable);
        }
        return this;
    }

    /** Whether the target negated the hit's damage, all but the unblockable. */
    public boolean isNegated() {
        return negated;
    }

    /** True the first time only, because resistance applies once. */
    boolean meetsResistance() {
        boolean firstTime = !resisted;
        resisted = true;
        return firstTime;
    }

    public int amount(DamageType type) {
        for (var part = first; part != null; part = part.next) {
            if (part.type == type) {
                return part.amount;
            }
        }
        return 0;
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

    /** The total before any guard, armor or resistance. */
    public int beforeReductions() {
        return rolled;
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
    public int cut(int amount, Predicate<DamageType> types) {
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
