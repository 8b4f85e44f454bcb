package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** Takes damage through armor, resistance and temporary hit points to a combatant, and heals it. */
public final class Wounds {
    private Wounds() {}

    public static void inflict(Harm harm, Combatant target, Fight fight, Table table) {
        var working = table.listening() ? new StringBuilder().append(harm.total()) : null;
        if (target.sheet().damageReduction().value() > 0) {
            reduce(harm, target.sheet(), working);
        }
        if (!target.creature().damageTraits().isEmpty() || target.has(Condition.PETRIFIED)) {
            for (var part = harm.firstPart(); part != null; part = part.next) {
                resist(part, harm.potency(), target, working);
            }
        }
        int damage = harm.total();
        if (working != null) {
            String why = working.toString().equals(Integer.toString(damage)) ? "" : " (" + working + ")";
            table.tell("5e.damage", "{} takes {} damage{}.", target, damage, why);
        }
        if (damage > 0) {
            lose(damage, harm.isCritical(), target, fight, table);
        }
    }

    private static void reduce(Harm harm, Sheet sheet, @Nullable StringBuilder working) {
        var armor = sheet.rules().armor();
        int taken = harm.cut(sheet.damageReduction().value(), type -> armor.reduces(type, harm.isCritical()));
        if (working != null && taken > 0) {
            int reduction = sheet.damageReduction().value();
            working.append(" - ")
                    .append(taken < reduction ? taken + " of " : "")
                    .append(reduction)
                    .append(" DR");
        }
    }

    /** Resistance halves and rounds down before vulnerability doubles. */
    private static void resist(Harm.Part part, Potency potency, Combatant target, @Nullable StringBuilder working) {
        for (var kind : DamageTrait.Kind.values()) {
            if (part.amount == 0 || !hasTrait(target, kind, part.type, potency)) {
                continue;
            }
            int before = part.amount;
            part.amount = switch (kind) {
                case RESISTANCE -> before / 2;
                case IMMUNITY -> 0;
                case VULNERABILITY -> before * 2;
            };
            if (working != null) {
                working.append(Figure.of(part.amount - before, part.type.key() + " " + kind.key())
                        .addends());
            }
        }
    }

    private static boolean hasTrait(Combatant target, DamageTrait.Kind kind, DamageType type, Potency potency) {
        for (var trait : target.creature().damageTraits()) {
            if (trait.kind() == kind && trait.type() == type && trait.against().covers(potency)) {
                return true;
            }
        }
        return kind == DamageTrait.Kind.RESISTANCE && type != DamageType.UNTYPED && target.has(Condition.PETRIFIED);
    }

    static void lose(int damage, boolean critical, Combatant target, Fight fight, Table table) {
        var health = target.health();
        int leftOver = health.absorb(damage);
        if (health.hitPoints() > 0 || health.life() == Life.DEAD) {
            return;
        }
        if (!target.creature().character()) {
            kill(target, fight, table);
        } else if (health.life() == Life.UP) {
            fight.rules().dying().dropped(target, leftOver, fight, table);
        } else if (leftOver > 0) {
            fight.rules().dying().damagedWhileDown(target, leftOver, critical, fight, table);
        }
    }

    public static void kill(Combatant target, Fight fight, Table table) {
        fight.setLife(target, Life.DEAD);
        table.tell("5e.death", "{} dies.", target);
    }

    /** Any hit points at all wake the dying and clear their death saves. */
    public static void heal(int amount, Combatant target, Fight fight, Table table) {
        var health = target.health();
        health.setHitPoints(Math.min(target.sheet().maxHitPoints(), health.hitPoints() + amount));
        if (health.life() != Life.UP && health.hitPoints() > 0) {
            fight.setLife(target, Life.UP);
            table.tell("5e.healing", "{} is conscious again.", target);
        }
    }

    /** How hurt it looks to anyone, with no number. */
    public static String describe(Combatant combatant) {
        int hitPoints = combatant.health().hitPoints();
        int maximum = combatant.sheet().maxHitPoints();
        if (combatant.health().life() != Life.UP) {
            return combatant.health().life().label();
        }
        if (hitPoints * 2 <= maximum) {
            return "Bloodied";
        }
        return hitPoints < maximum ? "Hurt" : "Unhurt";
    }
}
