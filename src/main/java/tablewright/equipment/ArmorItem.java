package tablewright.equipment;

import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Keyed;

@Entity
@DiscriminatorValue("armor")
public class ArmorItem extends Item {
    static final Comparator<ArmorItem> LIGHTEST_FIRST = Comparator.comparing(
                    (ArmorItem item) -> item.toArmor().weight())
            .thenComparingLong(item -> item.costCopper);

    String armorWeight;
    int armorClass;

    /** The Strength score that plain 5e asks for, or 0. */
    int standardStrength;

    boolean stealthDisadvantage;
    int damageReduction;

    @Override
    List<Cell> cells(ItemColumns columns) {
        return columns.of(this);
    }

    public Armor toArmor() {
        return new Armor(
                slug, name, Keyed.parse(Armor.Weight.class, "armor weight", armorWeight), armorClass, damageReduction);
    }
}
