package tablewright.encounters.fights;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Habits;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.fight.effects.DoubledSpeed;

/** Reads the fields of the commands that change a fight by hand. */
final class Edits {
    private static final int LONGEST_FIELD = 200;
    private static final int MOST_PARTS = 20;
    private static final int HIGHEST_TOTAL = 99;

    /** The effects that people put on by hand, by key. A player may use only the rulings on their next attack. */
    static final Map<String, Effect> EFFECTS = effects();

    private Edits() {}

    private static Map<String, Effect> effects() {
        var effects = new LinkedHashMap<String, Effect>();
        // Exhaustion has levels, which a plain chip would not count.
        EnumSet.complementOf(EnumSet.of(Condition.EXHAUSTION)).forEach(it -> effects.put(it.key(), new Afflicted(it)));
        effects.put("doubled-speed", new DoubledSpeed());
        EnumSet.allOf(Circumstance.Ruling.class).forEach(it -> effects.put(it.key(), new Circumstance(it)));
        return Collections.unmodifiableMap(effects);
    }

    static String field(String label, @Nullable String typed) {
        return Fields.text(label, typed, LONGEST_FIELD);
    }

    static Dice amount(@Nullable String typed) {
        return Dice.parse(field("The amount", typed));
    }

    static int total(String label, @Nullable String typed) {
        return Fields.wholeNumber(label, typed, -HIGHEST_TOTAL, HIGHEST_TOTAL);
    }

    static List<Damage> damage(Command command) {
        var parts = command.parts() == null
                ? List.of(new Command.Part(command.amount(), command.damageType()))
                : Fields.given(command.parts());
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw Refusal.badInput("Damage needs from 1 to " + MOST_PARTS + " parts.");
        }
        return parts.stream()
                .map(part -> new Damage(
                        amount(part.amount()),
                        Fields.choice(DamageType.class, "damage type", part.type())
                                .orElse(DamageType.UNTYPED)))
                .toList();
    }

    static Potency potency(Command command) {
        return Fields.choice(Potency.class, "potency", command.potency()).orElse(Potency.MUNDANE);
    }

    static Effect effect(Command command) {
        String key = field("The effect", command.effect());
        return Optional.ofNullable(EFFECTS.get(key.toLowerCase(Locale.ROOT)))
                .orElseThrow(() -> Refusal.badInput(
                        "\"" + key + "\" is not an effect. Use one of: " + String.join(", ", EFFECTS.keySet()) + "."));
    }

    static Expiry expiry(Command command, Referee referee, Combatant target) {
        var moment =
                Fields.choice(Expiry.Moment.class, "moment", command.until()).orElse(Expiry.Moment.NEVER);
        return switch (moment) {
            case NEVER -> Expiry.NEVER;
            case END_OF_ROUND -> Expiry.END_OF_ROUND;
            default ->
                new Expiry(
                        moment,
                        (isBlank(command.whose()) ? target : referee.combatant(field("Whose turn", command.whose())))
                                .id());
        };
    }

    static SaveEffect saveEffect(Command command) {
        var damage = isBlank(command.amount()) ? null : damage(command).get(0);
        String name = Fields.optionalText("The name", command.name(), 60);
        return new SaveEffect(
                name.isEmpty() ? "an effect" : name,
                Keyed.parse(Ability.class, "ability", field("The ability", command.ability())),
                Fields.wholeNumber("The DC", command.dc(), 1, HIGHEST_TOTAL),
                damage,
                command.halfOnSave(),
                Fields.choice(Condition.class, "condition", command.effect()).orElse(null),
                command.area(),
                potency(command));
    }

    static Habits habits(Command command, List<StandingChoice> inForce) {
        var standing = new HashMap<String, String>();
        for (String pair : Fields.given(command.standing())) {
            var choice = inForce.stream()
                    .filter(it ->
                            it.settings().stream().anyMatch(setting -> pair.equals(it.kind() + "=" + setting.key())))
                    .findFirst()
                    .orElseThrow(() -> Refusal.badInput("\"" + field("The standing choice", pair)
                            + "\" is not a standing choice under this fight's rules."));
            standing.put(choice.kind(), pair.substring(choice.kind().length() + 1));
        }
        return new Habits(command.typesDice(), command.bot(), standing);
    }

    private static boolean isBlank(@Nullable String typed) {
        return typed == null || typed.isBlank();
    }
}
