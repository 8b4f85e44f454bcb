package tablewright.rules.spellcasting;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.sheet.SheetRules;

/**
 * A spell as it works under a campaign's rules. A page marks a part where {@code spell} and {@code plain} differ.
 *
 * @param changes what the rules in force change in it, in words
 * @param jinx whether a rule in force limits it as a damaging cantrip
 */
public record SpellInForce(Spell spell, Spell plain, List<String> changes, boolean jinx) {
    public static SpellInForce of(Spell plain, SheetRules rules) {
        var revisers = rules.all(SpellReviser.class);
        var spell = plain;
        var changes = new ArrayList<String>();
        boolean named = false;
        for (var revision : plain.revisions()) {
            if (revisers.stream().anyMatch(it -> it.revisions().contains(revision.when()))) {
                spell = revision.appliedTo(spell);
                changes.add(revision.note());
                named |= revision.jinx();
            }
        }
        boolean damaging =
                spell.isCantrip() && (named || spell.damage().findAny().isPresent());
        var jinxNotes = revisers.stream()
                .map(SpellReviser::jinxNote)
                .filter(it -> damaging && !it.isEmpty())
                .toList();
        changes.addAll(0, jinxNotes);
        changes.removeIf(String::isBlank);
        return new SpellInForce(spell, plain, List.copyOf(changes), !jinxNotes.isEmpty());
    }
}
