package tablewright.exchange.text;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Weapon;

/** Finds the catalog's weapons and armor in names such as "Light Crossbow", "+1 Longsword" and "studded leather". */
public final class GearNames {
    private final Map<Set<String>, Weapon> weapons = new LinkedHashMap<>();
    private final Map<Set<String>, Armor> armors = new LinkedHashMap<>();

    public GearNames(Catalog catalog) {
        catalog.weapons().forEach(it -> weapons.putIfAbsent(words(it.name()), it));
        catalog.armors().forEach(it -> armors.putIfAbsent(words(it.name()), it));
    }

    public Optional<Armor> armor(String text) {
        return within(text.toLowerCase(Locale.ROOT).replace("chainmail", "chain mail"), armors);
    }

    Optional<Weapon> weapon(String name) {
        return within(name, weapons);
    }

    private static <T> Optional<T> within(String text, Map<Set<String>, T> gear) {
        var words = words(text);
        return gear.entrySet().stream()
                .filter(it -> words.containsAll(it.getKey()))
                .max(Comparator.comparingInt(it -> it.getKey().size()))
                .map(Map.Entry::getValue);
    }

    private static Set<String> words(String text) {
        return SearchWords.of(text).stream()
                .filter(word -> !word.equals("armor"))
                .collect(Collectors.toSet());
    }
}
