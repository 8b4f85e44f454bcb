package tablewright.rules.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that forces a saving throw, such as a fireball or a dragon's breath.
 *
 * @param orSave an ability that the target uses instead, if it is better at it
 * @param parts its damage; empty if it deals none
 * @param conditions what a failed save threatens
 * @param area whether it fills an area, as opposed to picking its targets
 */
public record SaveEffect(
        String name,
        Ability save,
        @Nullable Ability orSave,
        int difficulty,
        List<Damage> parts,
        boolean halfOnSuccess,
        List<Condition> conditions,
        boolean area,
        Potency potency) {

    public SaveEffect {
        parts = List.copyOf(parts);
        conditions = List.copyOf(conditions);
    }

    /** With at most one kind of damage and one condition. */
    public SaveEffect(
            String name,
            Ability save,
            int difficulty,
            @Nullable Damage damage,
            boolean halfOnSuccess,
            @Nullable Condition condition,
            boolean area,
            Potency potency) {
        this(
                name,
                save,
                null,
                difficulty,
                damage == null ? List.of() : List.of(damage),
                halfOnSuccess,
                condition == null ? List.of() : List.of(condition),
                area,
                potency);
    }

    /** Its main damage, or null if it deals none. */
    public @Nullable Damage damage() {
        return parts.isEmpty() ? null : parts.get(0);
    }

    public SaveEffect savedWith(Ability ability) {
        return new SaveEffect(name, ability, null, difficulty, parts, halfOnSuccess, conditions, area, potency);
    }
}
