package tablewright.rules.items;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.spellcasting.Slots;

/** Spell scrolls. */
public final class Scrolls {
    /** By the spell's level. The bonus to hit is 8 less. */
    private static final int[] DC = {13, 13, 13, 15, 15, 17, 17, 18, 18, 19};

    private static final List<String> LEVELS =
            List.of("cantrip", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th");

    private static final int BASE_DC = 8;
    private static final int BASE_CHECK = 10;

    private Scrolls() {}

    public static String nameOf(Spell spell) {
        return "Scroll of " + spell.name();
    }

    /** The key of the catalog's Spell Scroll of its level. */
    public static String blankFor(Spell spell) {
        return "spell-scroll-" + LEVELS.get(spell.level());
    }

    public static Powers of(Spell spell) {
        int dc = DC[spell.level()];
        var cast = new ItemSpell(spell.name(), 0, 0, 0, dc, dc - BASE_DC, false);
        return new Powers(0, false, "", 0, null, true, List.of(), List.of(), List.of(), List.of(cast), true, false);
    }

    /** The reader's classes that have the spell on their lists. */
    static List<Spellcasting.Source> legibleTo(StatBlock reader, Spell spell) {
        return reader.spellcasting().sources().stream()
                .filter(it -> spell.classes().contains(it.key()))
                .toList();
    }

    /** The DC of the check that the reader must pass, or 0 if the spell is of a level that it can cast. */
    static int check(StatBlock reader, Spell spell) {
        boolean withinReach = legibleTo(reader, spell).stream().anyMatch(it -> Slots.highestLevel(it) >= spell.level());
        return withinReach ? 0 : BASE_CHECK + spell.level();
    }
}
