package tablewright.equipment;

import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Keyed;

@Entity
@DiscriminatorValue("armor")
public class ArmorItem extends Item {
    String armorWeight;
    int armorClass;

    /** The Strength score that plain 5e asks for, or 0. */
    int standardStrength;

    boolean stealthDisadvantage;
    int damageReduction;

    public Armor toArmor() {
        return new Armor(
                slug, name, Keyed.parse(Armor.Weight.class, "armor weight", armorWeight), armorClass, damageReduction);
    }
}
