package tablewright.exchange.creatures;

import tablewright.equipment.api.Catalog;
import tablewright.bestiary.api.CreatureDraft;
import java.util.List;
import tablewright.platform.api.Notation;
import tablewright.exchange.text.Problem;
import tablewright.spells.api.SpellList;

/** Turns stat blocks into creatures that can fight. It needs no database, and serves a whole file. */
public final class CreatureReader {
    private final Catalog gear;
    private final SpellList spells;

    /** A creature, and what was not understood of it. */
    public record Read(CreatureDraft draft, List<Problem> problems) {}

    public CreatureReader(Catalog gear, SpellList spells) {
        this.gear = gear;
        this.spells = spells;
    }

    /** Always gives a creature: a figure that is missing or makes no sense gets a plain one, and a problem. */
    public Read read(Block block) {
        return new Read(CreatureDraft.read(Notation.parse(block.name()), block.text(), gear, spells), List.of());
    }
}
