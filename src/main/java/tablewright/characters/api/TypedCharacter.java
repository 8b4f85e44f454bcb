package tablewright.characters.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A paper sheet as somebody typed it, in the form or as JSON. Numbers are text, so that {@code +3} and {@code 30 ft.}
 * can be read. The fields are those of {@code PaperCharacter}, which describes them.
 */
public record TypedCharacter(
        @Nullable String name,
        @Nullable String race,
        @Nullable String characterClass,
        @Nullable String level,
        @Nullable String size,
        @Nullable Map<String, String> abilities,
        @Nullable String maxHitPoints,
        @Nullable String speed,
        @Nullable String initiativeBonus,
        @Nullable String attacksPerAction,
        @Nullable TypedWorn worn,
        @Nullable TypedTraining training,
        @Nullable List<TypedAttack> attacks,
        @Nullable List<String> resistances,
        @Nullable List<String> immunities,
        @Nullable List<String> vulnerabilities,
        @Nullable Map<String, String> picks,
        @Nullable String notes) {

    public record TypedWorn(
            @Nullable String armor,
            @Nullable String armorMagic,
            @Nullable String baseArmorClass,
            @Nullable List<String> shields,
            @Nullable String shieldMagic,
            @Nullable String otherBonus,
            @Nullable String armorClass) {}

    public record TypedTraining(
            @Nullable List<String> saves,
            @Nullable List<String> skills,
            @Nullable List<String> expertise,
            @Nullable Map<String, String> saveBonuses,
            @Nullable Map<String, String> skillBonuses) {}

    public record TypedAttack(
            @Nullable String weapon,
            @Nullable String name,
            boolean ranged,
            boolean spell,
            @Nullable String range,
            @Nullable String magic,
            @Nullable String toHit,
            @Nullable String damage,
            @Nullable String damageType,
            @Nullable String extraDamage,
            @Nullable String extraDamageType,
            @Nullable String note) {}
}
