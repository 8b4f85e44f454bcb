package tablewright.rules.fight;

import tablewright.rules.content.feature.Quality;

/** The ways in which traits and effects exempt a combatant from the usual rules. */
public final class Qualities {
    private Qualities() {}

    /** Hooks that can give their bearer a quality. */
    public interface Source {
        boolean gives(Combatant bearer, Quality quality);
    }

    public static boolean has(Combatant combatant, Quality quality) {
        for (var hook : combatant.hooks()) {
            if (hook instanceof Source source && source.gives(combatant, quality)) {
                return true;
            }
        }
        return false;
    }
}
