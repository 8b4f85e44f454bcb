package tablewright.rules.paper;

import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;

/** Finds the equipment that a paper character names by key. */
public interface Armory {
    Weapon weapon(String key);

    Armor armor(String key);

    Shield shield(String key);
}
