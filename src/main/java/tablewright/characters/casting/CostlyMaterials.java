package tablewright.characters.casting;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Stack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.items.MaterialStock;
import tablewright.spells.api.SpellCard;

/** Costly components. Any stack with "for" and the spell's name at the end of its own is one casting's worth a piece. */
public final class CostlyMaterials {
    private static final String FOR = " for ";
    private static final long COPPER_A_GOLD = 100;

    private CostlyMaterials() {}

    /** Tells the rules how many castings the inventory allows. */
    public static StatBlock counted(StatBlock caster, Inventory inventory) {
        var stocks = new ArrayList<MaterialStock>();
        caster.spellcasting().sources().stream()
                .flatMap(it -> Stream.concat(it.spells().stream(), it.rituals().stream()))
                .filter(it -> cost(it) > 0)
                .forEach(spell -> stocks.add(inventory.stacks().stream()
                        .filter(it -> isFor(it, spell))
                        .max(Comparator.comparingInt(Stack::quantity))
                        .map(it -> new MaterialStock(spell.key(), Long.toString(it.id()), it.quantity()))
                        .orElseGet(() -> new MaterialStock(spell.key(), "", 0))));
        return MaterialStock.give(caster, stocks);
    }

    /** Whether a fight could use it up. */
    public static boolean isOne(Stack stack) {
        return lower(stack.name()).contains(FOR);
    }

    /** In gold pieces. */
    static int cost(Spell spell) {
        var material = spell.material();
        return material == null ? 0 : material.cost();
    }

    static Goods of(Spell spell) {
        var what = Objects.requireNonNull(spell.material()).text().replaceFirst("^an? ", "");
        var name = SpellCard.capitalized(what.replaceFirst("(, with |, for | for ).*", "")) + FOR + spell.name();
        return Goods.freeText(
                name.length() > Goods.LONGEST_NAME ? "Material" + FOR + spell.name() : name,
                BigDecimal.ZERO,
                cost(spell) * COPPER_A_GOLD);
    }

    private static boolean isFor(Stack stack, Spell spell) {
        return lower(stack.name()).endsWith(FOR + lower(spell.name()));
    }

    private static String lower(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }
}
