package tablewright.encounters.fights;

import static com.fasterxml.jackson.annotation.JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;

/**
 * One command to a fight, as JSON or a form sends it. Which fields matter depends on {@code type}.
 *
 * @param target a combatant's id
 * @param amount a number, or dice for the server to roll
 * @param parts damage of several types at once, in place of {@code amount} and {@code damageType}
 * @param potency what damage counts as against resistances; {@code mundane} if left out
 * @param dice what each die shows
 * @param whose the combatant whose turn {@code until} counts; the target if left out
 * @param source whoever is feared, or charms
 * @param group whether it goes for all of the target's group
 * @param attack an attack's name or key; with an answer, the key of the one to make a special attack with
 * @param square a square's name, such as {@code C7}, in place of {@code x} and {@code y}
 * @param x counted from 0 at the map's west edge, and {@code y} at its north edge
 * @param standing each as {@code kind=setting}: {@code defense=parry}
 */
public record Command(
        @Nullable String type,
        @Nullable String target,
        @Nullable String amount,
        @Nullable String damageType,
        @Nullable List<@Nullable Part> parts,
        @Nullable String potency,
        @Nullable String question,
        @Nullable String choice,

        @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
        List<@Nullable String> dice,

        @Nullable String effect,
        @Nullable String until,
        @Nullable String whose,
        @Nullable String rounds,
        @Nullable String source,
        @Nullable String deed,
        @Nullable String attack,
        boolean group,
        @Nullable String square,
        @Nullable String x,
        @Nullable String y,
        @Nullable String wave,
        @Nullable Long character,
        @Nullable String creature,
        @Nullable String count,
        @Nullable String side,
        @Nullable String shownAs,
        boolean hidden,
        boolean surprised,
        boolean ownInitiative,
        @Nullable Map<String, String> picks,
        @Nullable String name,

        @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
        List<@Nullable String> targets,

        @Nullable String ability,
        @Nullable String dc,
        boolean halfOnSave,
        boolean area,
        boolean typesDice,
        boolean bot,
        boolean allCreatures,

        @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
        List<@Nullable String> standing) {

    /** A form gives every field as a list. */
    private static final ObjectMapper FORMS = new ObjectMapper()
            .enable(DeserializationFeature.UNWRAP_SINGLE_VALUE_ARRAYS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    public record Part(@Nullable String amount, @Nullable String type) {}

    static Command fromForm(Map<String, List<String>> form) {
        try {
            return FORMS.convertValue(form, Command.class);
        } catch (IllegalArgumentException unreadable) {
            throw Refusal.badInput("The form has a field twice, or one of the wrong kind. Reload the page.");
        }
    }
}
