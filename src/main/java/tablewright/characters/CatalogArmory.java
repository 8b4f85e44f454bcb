package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Locale;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.Armory;

/** The equipment catalog, as paper characters use it. */
@ApplicationScoped
class CatalogArmory implements Armory {
    @Inject
    Catalog catalog;

    @Override
    public Weapon weapon(String key) {
        return catalog.weapon(asKey(key)).orElseThrow(() -> missing("weapon", key));
    }

    @Override
    public Armor armor(String key) {
        return catalog.armor(asKey(key)).orElseThrow(() -> missing("armor", key));
    }

    @Override
    public Shield shield(String key) {
        return catalog.shield(asKey(key)).orElseThrow(() -> missing("shield", key));
    }

    private static String asKey(String typed) {
        return typed.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    private static BadInput missing(String kind, String key) {
        return new BadInput("The equipment catalog has no " + kind + " “" + key + "”.");
    }
}
