package tablewright.rules.features;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.spell.SpellDuration;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/**
 * One casting of a spell, as all that it leaves behind remembers it.
 *
 * @param caster a character's name, which holds from one fight to the next, or a creature's id
 * @param tier the level of the slot or, for a cantrip, of the caster
 * @param dc in plain 5e
 * @param rounds how long it lasts: 0 for an instant, or {@link SpellDuration#ENDLESS}
 */
public record Cast(
        String spell,
        String caster,
        int level,
        int tier,
        Ability ability,
        Figure attack,
        int dc,
        int rounds,
        boolean concentration) {
    private static final int ROUNDS_IN_A_SHORT_REST = 600;
    private static final int ROUNDS_IN_A_LONG_REST = 4800;

    private static final Derivation<Usual> USUAL = Derivation.of(Usual::of);

    private record Usual(Spellcasting.Power power, Figure attack) {
        static Usual of(Sheet sheet) {
            var power = SpellFigures.usualPower(sheet.creature());
            return new Usual(power, SpellFigures.attack(sheet, power));
        }
    }

    /** An effect that belongs to a casting, and ends with it. */
    interface Part extends Effect {
        /** Null if this one came of no spell. */
        @Nullable
        Cast cast();

        default boolean isOf(Cast other) {
            var own = cast();
            return own != null
                    && own.spell.equals(other.spell)
                    && own.caster.equals(other.caster)
                    && (own.rounds == 0) == (other.rounds == 0);
        }
    }

    public static String nameOf(Combatant caster) {
        return caster.creature().character() ? caster.name() : caster.id();
    }

    /** For a feature that is no listed spell, and goes by its creature's best figures. */
    static Cast of(Feature feature, Combatant user, boolean concentration) {
        var usual = user.sheet().derived(USUAL);
        var power = usual.power();
        int level = Objects.requireNonNullElse(feature.spellLevel(), 0);
        return new Cast(
                feature.name(),
                nameOf(user),
                level,
                level,
                power.ability(),
                usual.attack(),
                SpellFigures.listedDc(user.creature(), power),
                concentration ? SpellDuration.ENDLESS : 0,
                concentration);
    }

    /** For what keeps a time of its own. */
    Cast loose() {
        return new Cast(spell, caster, level, tier, ability, attack, dc, 0, false);
    }

    Optional<Combatant> casterIn(Fight fight) {
        return Lists.first(fight.combatants(), it -> nameOf(it).equals(caster));
    }

    Expiry expiry(Fight fight) {
        return rounds == 0 || rounds == SpellDuration.ENDLESS ? Expiry.NEVER : expiry(rounds, fight);
    }

    /** What is begun outside a fight, or may outlast one, goes by the clock. */
    static Expiry expiry(int rounds, Fight fight) {
        int minutes = rounds / SpellDuration.ROUNDS_A_MINUTE;
        return minutes > 1 || (minutes == 1 && fight.clock().round() == 0)
                ? Expiry.afterMinutes(minutes)
                : Expiry.afterRounds(rounds, fight.active());
    }

    boolean endsWithin(Rest rest) {
        return rounds > 0 && rounds <= (rest == Rest.LONG ? ROUNDS_IN_A_LONG_REST : ROUNDS_IN_A_SHORT_REST);
    }

    /** Whether its caster still keeps it up. */
    boolean isKeptBy(Combatant keeper) {
        return keeper.effects().first(Sustained.Concentrating.class, it -> it.isOf(this)) != null
                || keeper.effects().first(Sustained.Lingering.class, it -> it.isOf(this)) != null;
    }

    /** Ends it, with all that it has left in the fight. */
    void end(Fight fight, Table table) {
        for (var bearer : fight.combatants()) {
            for (var part : bearer.effects().ofType(Part.class)) {
                if (part.isOf(this)) {
                    end(part, bearer, table);
                }
            }
        }
    }

    static void end(Part part, Combatant bearer, Table table) {
        if (bearer.effects().contains(part)) {
            bearer.effects().remove(part);
            if (part.audience() == Effect.Audience.EVERYONE && bearer.isAlive()) {
                table.tell(Telling.EFFECT, "{}: {} ends.", bearer, part.label());
            }
            part.lapsed(bearer, bearer.fight(), table);
        }
    }
}
