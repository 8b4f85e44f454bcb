package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.equipment.api.Catalog;
import tablewright.exchange.text.ActionReader;
import tablewright.exchange.text.GearNames;
import tablewright.exchange.text.Problem;
import tablewright.exchange.text.Prose;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;
import tablewright.spells.api.SpellList;

/** Turns stat blocks into creatures that can fight. It needs no database, and any number of threads can share it. */
public final class CreatureReader {
    private static final int LONGEST_TEXT = 100_000;

    private final Catalog gear;
    private final GearNames gearNames;
    private final SpellList spells;

    /** A creature, and what was not understood of it. */
    public record Read(CreatureDraft draft, List<Problem> problems) {}

    public CreatureReader(Catalog gear, SpellList spells) {
        this.gear = gear;
        this.spells = spells;
        gearNames = new GearNames(gear);
    }

    /** Always gives a creature: a figure that is missing or makes no sense gets a plain one, and a problem. */
    public Read read(Block block) {
        try {
            return read(block, false);
        } catch (Notation.Unreadable | BadInput | Refusal somePartIsUnsound) {
            return read(block, true);
        }
    }

    /** Nearly every block is accepted whole, so its parts are only tried one by one if it is {@code wary}. */
    private Read read(Block block, boolean wary) {
        var head = new Head(block, gearNames);
        var actions = new ActionReader(head.fighter(), spells, block.paragraphs(), wary);
        var problems = new ArrayList<>(block.problems());
        problems.addAll(head.problems());
        problems.addAll(actions.problems());
        ObjectNode entry = head.entry().setAll(actions.fields());
        String text = Prose.clean(Prose.shortened(block.text(), LONGEST_TEXT));
        var draft = wary ? draft(entry, text, problems) : CreatureDraft.read(entry, text, gear, spells);
        return new Read(
                draft,
                problems.stream()
                        .map(it -> new Problem(draft.name() + " › " + it.where(), it.message()))
                        .toList());
    }

    /** The bestiary has the last word on what fits together, so what it refuses is given up, a part at a time. */
    private CreatureDraft draft(ObjectNode entry, String text, List<Problem> problems) {
        for (var part : List.of("multiattack", "features", "spellcasting", "attacks")) {
            try {
                return CreatureDraft.read(entry, text, gear, spells);
            } catch (Notation.Unreadable | BadInput | Refusal refusal) {
                entry.remove(part);
                problems.add(new Problem(
                        "Actions", refusal.getMessage() + " So only the imported text has its " + part + "."));
            }
        }
        return CreatureDraft.read(entry, text, gear, spells);
    }
}
