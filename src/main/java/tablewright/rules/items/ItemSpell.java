package tablewright.rules.items;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.dice.BadInput;

/**
 * A spell that an item casts.
 *
 * @param spell its name or key in the campaign's catalog
 * @param charges what it costs; 0 if nothing
 * @param atMost how many charges it can take, each further one buying a level; 0 if no more
 * @param level at which it is cast; 0 for its own
 * @param dc 0 for its user's
 * @param attack null for its user's bonus
 */
public record ItemSpell(
        String spell,
        int charges,
        int atMost,
        int level,
        int dc,
        @Nullable Integer attack,
        boolean selfOnly) {
    private static final int MOST_CHARGES = 100;
    private static final int HIGHEST_DC = 50;
    private static final int LONGEST_NAME = 80;

    public ItemSpell {
        spell = spell.strip();
        if (spell.isEmpty() || spell.length() > LONGEST_NAME) {
            throw new BadInput("Name the spell, in at most " + LONGEST_NAME + " characters.");
        }
        Bounds.between(charges, 0, MOST_CHARGES, "The cost in charges");
        Bounds.between(atMost, 0, MOST_CHARGES, "The most charges");
        Bounds.between(level, 0, Spell.HIGHEST_LEVEL, "The spell's level");
        Bounds.between(dc, 0, HIGHEST_DC, "The DC");
        Bounds.between(Objects.requireNonNullElse(attack, 0), -HIGHEST_DC, HIGHEST_DC, "The bonus to hit");
    }
}
