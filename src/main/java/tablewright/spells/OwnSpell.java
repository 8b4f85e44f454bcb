package tablewright.spells;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import java.util.Locale;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.spell.Spell;

/** A spell that one campaign's DM wrote or copied. */
@Entity
class OwnSpell {
    private static final int FORMAT = 1;
    private static final int LONGEST_ENTRY = 30_000;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** Stays when the spell is renamed. */
    String spellKey;

    @Version
    long version;

    int formatVersion;
    String entry;

    Spell read() {
        if (formatVersion != FORMAT) {
            throw new IllegalStateException(spellKey + " is stored in the unknown format " + formatVersion);
        }
        return SpellFormat.read(spellKey, SpellFormat.parse(entry));
    }

    void write(Spell spell) {
        var json = SpellFormat.entry(spell).toString();
        if (json.length() > LONGEST_ENTRY) {
            throw Refusal.badInput(
                    String.format(Locale.US, "This spell is too long: the limit is %,d characters.", LONGEST_ENTRY));
        }
        entry = json;
        formatVersion = FORMAT;
    }
}
