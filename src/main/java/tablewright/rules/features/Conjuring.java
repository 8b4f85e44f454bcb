package tablewright.rules.features;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import tablewright.rules.content.Potency;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/**
 * A spell that waits for a stat block, which the engine cannot look up. Whoever runs the fight finds it in the
 * bestiary and completes the spell. One that is cast outside a fight waits for the next.
 *
 * @param creature its key
 * @param count how many are summoned; 0 if the bearer is to become one
 */
public record Conjuring(Cast cast, String creature, int count, Sturdier gain, List<Outcome> arrival)
        implements Cast.Part {
    private static final Pattern RANDOM_ENDING = Pattern.compile("(?:^|-)[0-9a-f]{6}$");

    static void summon(Magical.Summon summon, Activation use) {
        var options = summon.choices().stream()
                .map(it -> new Labeled<>(it.creature() + "-" + it.count(), describe(it.creature(), it.count()), it))
                .distinct()
                .toList();
        var band = use.table
                .pick(use.user, "summon", use.feature.name() + ": what comes?", options)
                .value();
        var cast = use.casting();
        new Conjuring(cast, band.creature(), band.count(), Sturdier.of(band, cast.level()), band.arrival())
                .begin(use.user, use.table);
    }

    static void transform(Magical.Transform transform, Combatant target, Activation use) {
        var options = transform.creatures().stream()
                .distinct()
                .map(it -> new Labeled<>(it, describe(it, 1), it))
                .toList();
        String form = use.table
                .pick(use.user, "form", use.feature.name() + ": into what?", options)
                .value();
        new Conjuring(use.casting(), form, 0, Sturdier.NONE, List.of()).begin(target, use.table);
    }

    /** {@code 2 × Brown bear}. The key of a campaign's own creature is given without its random ending. */
    public static String describe(String creature, int count) {
        String words = RANDOM_ENDING.matcher(creature).replaceFirst("").replace('-', ' ');
        String name = words.isEmpty() ? "homebrew creature" : words;
        return (count > 1 ? count + " × " : "") + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    private void begin(Combatant bearer, Table table) {
        bearer.effects().add(this, cast.expiry(bearer.fight()));
        if (bearer.fight().clock().round() == 0) {
            table.tell(Spells.SUMMON, "{}: {} takes its place when a fight starts.", bearer, describe(creature, count));
        }
    }

    /** The newcomers are in the fight's roster and have not come in. They roll initiative next. */
    public void bring(List<Combatant> newcomers, Combatant caster, Table table) {
        caster.effects().remove(this);
        var square = caster.square();
        for (var newcomer : newcomers) {
            newcomer.effects().add(new Summoned(caster.id(), cast), Expiry.NEVER);
            if (square != null) {
                newcomer.placeAt(square);
            }
        }
        new Referee(caster.fight(), table).bringIn(newcomers);
        for (var newcomer : newcomers) {
            gain.putOn(newcomer, table);
            // What it does hangs on the creature and not on the spell, so it is not carried to another fight.
            new Origin(newcomer.name(), newcomer.id(), Potency.MUNDANE, null, false, null)
                    .act(arrival, newcomer, table);
        }
    }

    public void become(StatBlock form, Combatant bearer, Table table) {
        bearer.effects().remove(this);
        bearer.effects().removeAll(Transformed.class);
        bearer.effects().removeAll(Transformed.Wounded.class);
        bearer.effects().add(new Transformed(cast, form), cast.expiry(bearer.fight()));
        bearer.fight().geometry().refit(bearer.fight(), bearer);
        table.tell(Spells.SUMMON, "{} becomes: {}.", bearer, form.name());
    }

    /** The spell is left to the DM. */
    public void fail(String why, Combatant bearer, Table table) {
        bearer.effects().remove(this);
        table.tell(Line.Kind.RULING, "fight.ruling", "{} on {}: {}", cast.spell(), bearer, why);
    }

    @Override
    public String label() {
        return cast.spell() + ": " + describe(creature, count);
    }

    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return cast.endsWithin(rest) ? Optional.empty() : Optional.of(this);
    }
}
