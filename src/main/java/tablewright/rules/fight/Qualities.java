package tablewright.rules.fight;

import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Quality;

/** The ways in which traits and effects exempt a combatant from the usual rules. */
public final class Qualities {
    private Qualities() {}

    /** Hooks that can give their bearer a quality. */
    public interface Source {
        boolean gives(Combatant bearer, Quality quality);

        /** All that it could ever give, as {@link Bits}, so that it is not asked about the others. */
        default long possibleQualities() {
            return Bits.ALL;
        }

        /** Whether the bearer's DR counts against this type as it does against physical damage. */
        default boolean extendsReduction(Combatant bearer, DamageType type) {
            return false;
        }

        /** As a resistance, immunity or vulnerability in its stat block. */
        default boolean hasTrait(Combatant bearer, DamageTrait.Kind kind, DamageType type, Potency potency) {
            return false;
        }
    }

    static boolean haveTrait(Combatant combatant, DamageTrait.Kind kind, DamageType type, Potency potency) {
        for (var hook : combatant.hooksAt(HookPoint.DAMAGE_TRAITS)) {
            if (hook instanceof Source source && source.hasTrait(combatant, kind, type, potency)) {
                return true;
            }
        }
        return false;
    }

    static boolean extendReduction(Combatant combatant, DamageType type) {
        for (var hook : combatant.hooksAt(HookPoint.QUALITIES)) {
            if (hook instanceof Source source && source.extendsReduction(combatant, type)) {
                return true;
            }
        }
        return false;
    }

    /** As {@link Bits}. */
    static long possibleFrom(Hooks hook) {
        return hook instanceof Source source ? source.possibleQualities() : 0;
    }

    public static boolean has(Combatant combatant, Quality quality) {
        return combatant.standing().mayHave(quality) && isGiven(combatant, quality);
    }

    private static boolean isGiven(Combatant combatant, Quality quality) {
        for (var hook : combatant.hooksAt(HookPoint.QUALITIES)) {
            if (hook instanceof Source source && source.gives(combatant, quality)) {
                return true;
            }
        }
        return false;
    }
}
