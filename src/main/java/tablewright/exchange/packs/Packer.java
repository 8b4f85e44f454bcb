package tablewright.exchange.packs;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Predicate;
import tablewright.bestiary.api.CreatureImports;
import tablewright.campaigns.api.AttachedTexts;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.PackedItems;
import tablewright.spells.api.SpellImports;
import tablewright.spells.api.Spells;

/** The modules that keep what a pack holds. */
@Singleton
public class Packer {
    @Inject
    Catalog catalog;

    @Inject
    PackedItems items;

    @Inject
    Spells spells;

    @Inject
    SpellImports spellImports;

    @Inject
    CreatureImports creatures;

    @Inject
    AttachedTexts texts;

    /** What the campaign has now. Keep it for one request. */
    public Stock of(Membership dm) {
        return new Stock(dm, this);
    }

    /** {@code keepsBoth} says which entries are added even if the campaign has them. */
    public Unpacking unpacking(Membership dm, List<PackEntry> pack, Predicate<PackEntry> keepsBoth) {
        return new Unpacking(of(dm), pack, keepsBoth);
    }
}
