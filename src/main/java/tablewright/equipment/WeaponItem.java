package tablewright.equipment;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Range;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;

@Entity
@DiscriminatorValue("weapon")
public class WeaponItem extends Item {
    boolean martial;
    boolean ranged;

    @Nullable
    String damageDice;

    @Nullable
    String damageType;

    @Nullable
    String versatileDice;

    @Nullable
    Integer normalRange;

    @Nullable
    Integer longRange;

    int speed;

    @Nullable
    Integer versatileSpeed;

    @Nullable
    Integer rangedSpeed;

    int optimalStrength;
    int loadingStrength;

    /** Keys, separated by spaces. */
    String properties;

    @Override
    List<Cell> cells(ItemColumns columns) {
        return columns.of(this);
    }

    public Weapon toWeapon() {
        return new Weapon(
                slug,
                name,
                martial,
                ranged,
                damage(),
                versatileDice == null ? null : Dice.parse(versatileDice),
                normalRange == null ? null : new Range(normalRange, requireNonNullElse(longRange, normalRange)),
                Arrays.stream(properties.split(" "))
                        .filter(key -> !key.isEmpty())
                        .map(key -> Keyed.parse(Weapon.Property.class, "weapon property", key))
                        .collect(Collectors.toSet()),
                new Weapon.Speeds(
                        speed, requireNonNullElse(versatileSpeed, speed), requireNonNullElse(rangedSpeed, speed)));
    }

    private Damage damage() {
        return damageDice == null || damageType == null
                ? new Damage(Dice.flat(0), DamageType.UNTYPED)
                : Damage.of(damageDice, Keyed.parse(DamageType.class, "damage type", damageType));
    }
}
