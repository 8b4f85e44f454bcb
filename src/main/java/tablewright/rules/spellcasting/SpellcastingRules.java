package tablewright.rules.spellcasting;

import tablewright.rules.choices.PlainDocument;

/** Casting spells in plain 5e. */
public final class SpellcastingRules implements PlainDocument {
    @Override
    public String summary() {
        return "Casting spells in plain 5e.";
    }
}
