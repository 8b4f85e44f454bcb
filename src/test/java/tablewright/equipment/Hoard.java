package tablewright.equipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tablewright.equipment.api.MagicGear;
import tablewright.equipment.api.Stack;
import tablewright.rules.features.FeatureCheck;
import tablewright.rules.items.MagicItem;
import tablewright.rules.items.MagicItems;
import tablewright.rules.items.Powers;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.spells.api.SpellList;

/** The built-in items, put on figurines. */
record Hoard(Shelf shelf) {
    static Hoard of(BuiltInItems builtIn) {
        return new Hoard(new Shelf(builtIn.under(Scene.STANDARD), Map.of(), Scene.STANDARD));
    }

    /** Wields, wears or carries each item, attuned and fully charged. */
    Figurine give(Figurine figurine, String... keys) {
        var items = new ArrayList<MagicItem>();
        for (String key : keys) {
            var item = shelf.get(key);
            if (item.weapon() != null) figurine.wielding(item.weapon());
            if (item.armor() != null) figurine.wearing(item.armor());
            if (item.shield() != null) figurine.carrying(item.shield());
            items.addAll(MagicGear.of(
                    List.of(Stack.sample(item, Stack.Position.WORN, true)),
                    it -> item.weapon().name()));
        }
        var block = MagicItems.apply(figurine.statBlock(), items, SpellList.builtIn()::named);
        FeatureCheck.verify(block);
        return figurine.with(draft -> {
            draft.abilities = block.abilities();
            draft.hitPoints = block.hitPoints();
            draft.speed = block.speed();
            draft.protection = block.protection();
            draft.saves = block.saves();
            draft.skills = block.skills();
            draft.initiativeBonus = block.initiativeBonus();
            draft.attacks = block.attacks();
            draft.routines = block.routines();
            draft.damageTraits = block.damageTraits();
            draft.conditionImmunities = block.conditionImmunities();
            draft.nature = block.nature();
            draft.features = block.features();
            draft.picks = block.picks();
            draft.spellcasting = block.spellcasting();
        });
    }

    Powers powers(String key) {
        return shelf.get(key).magic().powers();
    }
}
