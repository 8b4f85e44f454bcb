package tablewright.play.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Condition;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Effects;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.effects.NamedCondition;

/** The effects and exhaustion on a combatant, as people see them and set them by hand, in a fight or on a sheet. */
public final class Marks {
    public static final String EXHAUSTION = Condition.EXHAUSTION.key();

    /** The key that stands for a condition which the DM names. */
    private static final String OWN = "own";

    private Marks() {}

    /** The labels of its chips. */
    public static List<String> on(Combatant bearer, boolean forDm) {
        var effects = bearer.effects().all().stream()
                .map(Effects.Lasting::effect)
                .filter(it -> isShown(it, bearer, forDm))
                .map(Effect::label)
                .distinct();
        return Stream.concat(effects, exhaustionOf(bearer).stream()).toList();
    }

    private static boolean isShown(Effect effect, Combatant bearer, boolean forDm) {
        return switch (effect.audience()) {
            case EVERYONE -> true;
            case OWNER -> forDm || bearer.creature().character();
            case DM -> forDm;
            case NOBODY -> false;
        };
    }

    private static Optional<String> exhaustionOf(Combatant bearer) {
        int level = bearer.health().exhaustion();
        return level == 0 ? Optional.empty() : Optional.of(Condition.EXHAUSTION.label() + " " + level);
    }

    /** One of the effects on offer, by its key or label, or for {@code own} a condition called {@code ownName}. */
    public static Effect named(String typed, @Nullable String ownName, Map<String, Effect> offered) {
        if (typed.equalsIgnoreCase(OWN)) {
            return NamedCondition.typed(Fields.text("The condition's name", ownName, NamedCondition.LONGEST_NAME));
        }
        return offered.entrySet().stream()
                .filter(it -> it.getKey().equalsIgnoreCase(typed)
                        || it.getValue().label().equalsIgnoreCase(typed))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + typed + "\" is not an effect. Use one of: "
                        + String.join(", ", offered.keySet()) + ", " + EXHAUSTION + "."));
    }

    /** To the level that was typed, or else by one more. */
    public static void exhaust(Referee referee, Combatant bearer, @Nullable String level) {
        referee.setExhaustion(
                bearer,
                Fields.optionalWholeNumber("The level", level, 0, Exhaustion.HIGHEST)
                        .orElse(bearer.health().exhaustion() + 1));
    }

    /** Ends the effect on a chip. Exhaustion goes a level at a time. */
    public static void lift(Referee referee, Combatant bearer, String label) {
        if (exhaustionOf(bearer).filter(label::equalsIgnoreCase).isPresent()) {
            referee.setExhaustion(bearer, bearer.health().exhaustion() - 1);
        } else {
            referee.lift(
                    bearer,
                    on(bearer, true).stream()
                            .filter(label::equalsIgnoreCase)
                            .findFirst()
                            .orElse(label));
        }
    }
}
