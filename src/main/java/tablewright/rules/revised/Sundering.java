package tablewright.rules.revised;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.Strike;

/** "Sundering": an attack on a weapon's Resilience DC. */
record Sundering(Blow blow, Strike held, String rule) {
    private static final int SIMPLE_WOOD = 15;
    private static final int MARTIAL = 3;
    private static final int METAL = 6;

    /** The document does not say what each weapon is made of. These are mostly shaft, stock or strap. */
    private static final Set<String> WOOD_OR_LEATHER = Set.of(
            "club",
            "greatclub",
            "quarterstaff",
            "spear",
            "javelin",
            "trident",
            "glaive",
            "halberd",
            "pike",
            "lance",
            "whip");

    static Optional<Deed> offer(Combatant actor, Fight fight) {
        return WeaponAttack.offer(
                "sunder", "Sunder", "damage or destroy a held weapon", actor, fight, (blow, held, table) -> {
                    blow.declare(table);
                    new Sundering(blow, held, "revised.maneuver.sunder").attempt(table);
                });
    }

    void attempt(Table table) {
        var rules = blow.fight().rules();
        var holder = blow.target();
        String weapon = held.attack().name();
        int difficulty = resilience(Objects.requireNonNull(held.attack().weapon()));
        table.tell(rule, "{} strikes at the {} of {}: Resilience DC {}.", blow.attacker(), weapon, holder, difficulty);
        var roll = blow.rollAttack(table);
        if (!rules.attackDie().hits(roll, difficulty)) {
            table.tell(rule, "The {} of {} is unharmed.", weapon, holder);
            return;
        }
        int damage =
                rules.criticals().rollDamage(blow, roll.natural(), false, table).total();
        int breaksAt = highestDamage();
        boolean destroyed = damage >= breaksAt;
        holder.effects().remove(new Sundered(weapon, false));
        holder.effects().add(new Sundered(weapon, destroyed), Expiry.NEVER);
        if (destroyed) {
            holder.hands().letGo(held);
        }
        table.tell(
                rule,
                "The {} of {} is {}: {} damage against {}.",
                weapon,
                holder,
                destroyed ? "destroyed" : "damaged",
                damage,
                breaksAt);
    }

    private static int resilience(Weapon weapon) {
        boolean metal = !weapon.ranged() && !WOOD_OR_LEATHER.contains(weapon.key());
        return SIMPLE_WOOD + (weapon.martial() ? MARTIAL : 0) + (metal ? METAL : 0);
    }

    /** Of its own dice as the stat block lists them, so a giant's club is as tough as it is large. */
    private int highestDamage() {
        return Math.max(
                1,
                held.attack().damage().stream()
                        .limit(1)
                        .flatMap(damage -> damage.dice().terms().stream())
                        .mapToInt(term -> term.kept() * term.sides())
                        .sum());
    }
}
