package tablewright.equipment.api;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Optional;
import tablewright.equipment.ArmorItem;
import tablewright.equipment.Items;
import tablewright.equipment.ShieldItem;
import tablewright.equipment.WeaponItem;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;

/** The combat figures of the built-in weapons, armor and shields. Lists are in order of name. */
@ApplicationScoped
public class Catalog {
    private final List<Weapon> weapons;
    private final List<Armor> armors;
    private final List<Shield> shields;

    Catalog(Items items) {
        weapons = items.all(WeaponItem.class).map(WeaponItem::toWeapon).toList();
        armors = items.all(ArmorItem.class).map(ArmorItem::toArmor).toList();
        shields = items.all(ShieldItem.class).map(ShieldItem::toShield).toList();
    }

    public Optional<Weapon> weapon(String key) {
        return weapons.stream().filter(weapon -> weapon.key().equals(key)).findFirst();
    }

    public Optional<Armor> armor(String key) {
        return armors.stream().filter(armor -> armor.key().equals(key)).findFirst();
    }

    public Optional<Shield> shield(String key) {
        return shields.stream().filter(shield -> shield.key().equals(key)).findFirst();
    }

    public List<Weapon> weapons() {
        return weapons;
    }

    public List<Armor> armors() {
        return armors;
    }

    public List<Shield> shields() {
        return shields;
    }
}
