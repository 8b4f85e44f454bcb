package tablewright.rules.supplies;

import java.util.ArrayList;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import java.util.List;
import tablewright.rules.content.Potency;
import tablewright.rules.sheet.Strike;

/**
 * One kind of ammunition, and what it does to a shot.
 *
 * @param kind the catalog's key for the plain kind: {@code sling-stone}
 * @param weapons the keys of the weapons that shoot it
 * @param bonus to hit and to damage
 * @param extraDamage dealt on top of the weapon's
 */
public record Missile(
        String kind, String name, List<String> weapons, int bonus, Potency potency, List<Damage> extraDamage) {
    private static final String STONE = "sling-stone";
    private static final String PELLET = "blowgun-pellet";

    public Missile {
        weapons = List.copyOf(weapons);
        extraDamage = List.copyOf(extraDamage);
    }

    public static Missile plain(String kind, String name, List<String> weapons) {
        return new Missile(kind, name, weapons, 0, Potency.MUNDANE, List.of());
    }

    /** Whether a plain attack may use it up. Any other is shot only on purpose. */
    boolean isOrdinary() {
        return bonus == 0 && potency == Potency.MUNDANE && extraDamage.isEmpty();
    }

    boolean fits(Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon != null && strike.isRanged() && weapons.contains(weapon.key());
    }

    public boolean carriesPoison() {
        return !kind.equals(PELLET);
    }

    int leastDamage() {
        return kind.equals(STONE) ? 1 : 0;
    }

    List<Damage> damage(List<Damage> weaponsOwn) {
        var parts = new ArrayList<>(weaponsOwn);
        if (!parts.isEmpty()) {
            var first = parts.get(0);
            parts.set(
                    0,
                    new Damage(
                            first.dice().plus(bonus - (kind.equals(STONE) ? 1 : 0)),
                            kind.equals(PELLET) ? DamageType.BLUDGEONING : first.type(),
                            first.unblockable()));
        }
        parts.addAll(extraDamage);
        return List.copyOf(parts);
    }

    /** The strike as it is with this missile. */
    Strike in(Strike strike) {
        var attack = strike.attack();
        boolean addsPotency = potency != Potency.MUNDANE && !attack.potency().isMagical();
        return strike.with(addsPotency ? attack.withPotency(potency) : attack)
                .named(strike.name() + " with " + name)
                .plusToHit(bonus, "ammunition")
                .dealing(damage(strike.damage()));
    }
}
