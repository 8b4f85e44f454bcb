package tablewright.rules.content;

import org.jspecify.annotations.Nullable;

/**
 * Something that forces a saving throw, such as a fireball or a dragon's breath.
 *
 * @param damage null if it deals none
 * @param condition what a failed save imposes, if anything
 * @param area whether it fills an area, as opposed to picking its targets
 */
public record SaveEffect(
        String name,
        Ability save,
        int difficulty,
        @Nullable Damage damage,
        boolean halfOnSuccess,
        @Nullable Condition condition,
        boolean area,
        Potency potency) {}
