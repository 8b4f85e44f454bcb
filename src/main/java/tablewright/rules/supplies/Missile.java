package tablewright.rules.supplies;

import java.util.List;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.items.MagicItems;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Strike;

/**
 * One kind of ammunition, and what it does to a shot. Magic ammunition is an attack of its own, and counts itself.
 *
 * @param kind the catalog's key for the plain kind: {@code sling-stone}
 * @param weapons the keys of the weapons that shoot it
 * @param potency that of silver or adamantine, if it is made of one
 */
public record Missile(String kind, String name, List<String> weapons, Potency potency) {
    private static final String STONE = "sling-stone";
    private static final String PELLET = "blowgun-pellet";

    /** The names of the attacks that shoot magic ammunition. */
    private static final Derivation<List<String>> SELF_SUPPLIED =
            Derivation.of(sheet -> sheet.creature().attacks().stream()
                    .filter(it -> MagicItems.bringsItsAmmunition(sheet.creature(), it))
                    .map(Attack::name)
                    .toList());

    public Missile {
        weapons = List.copyOf(weapons);
    }

    public static Missile plain(String kind, String name, List<String> weapons) {
        return new Missile(kind, name, weapons, Potency.MUNDANE);
    }

    /** Whether a plain attack may use it up. Any other is shot only on purpose. */
    boolean isOrdinary() {
        return potency == Potency.MUNDANE;
    }

    boolean fits(Combatant shooter, Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon != null
                && strike.isRanged()
                && weapons.contains(weapon.key())
                && !shooter.sheet()
                        .derived(SELF_SUPPLIED)
                        .contains(strike.attack().name());
    }

    public boolean carriesPoison() {
        return !kind.equals(PELLET);
    }

    int leastDamage() {
        return kind.equals(STONE) ? 1 : 0;
    }

    /** What the weapon's own damage becomes. */
    Damage damage(Damage usual) {
        return switch (kind) {
            case STONE -> usual.withDice(usual.dice().plus(-1));
            case PELLET -> new Damage(usual.dice(), DamageType.BLUDGEONING, usual.unblockable());
            default -> usual;
        };
    }

    /** The strike as it is with this missile. */
    Strike in(Strike strike) {
        var attack = strike.attack();
        return strike.with(isOrdinary() || attack.potency().isMagical() ? attack : attack.withPotency(potency))
                .named(strike.name() + " with " + name)
                .dealing(this::damage);
    }
}
