package tablewright.characters.paper;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.rules.dice.BadInput;
import tablewright.rules.gear.Variant;

/**
 * The gear that one sheet may name: what the catalog offers, and what the character has or names already.
 *
 *
 * @param known the keys of the latter
 * @param forDm whether it may also name what is hidden or belongs to other rules
 */
record Wardrobe(CampaignItems items, Set<String> known, boolean forDm) {
    static Wardrobe forNew(Catalog catalog, Membership author) {
        return new Wardrobe(catalog.of(author), Set.of(), author.isDm());
    }

    static Wardrobe of(Catalog catalog, Membership editor, Hero hero) {
        return new Wardrobe(
                catalog.of(editor),
                Stream.concat(
                                hero.loadout().inventory().stacks().stream()
                                        .map(Stack::item)
                                        .map(Item::key),
                                hero.facts().attacks().stream().flatMap(it -> Stream.ofNullable(it.weapon())))
                        .collect(Collectors.toSet()),
                editor.isDm());
    }

    String weapon(String typed) {
        return key("weapon", typed, Item::weapon);
    }

    String armor(String typed) {
        return key("armor", typed, Item::armor);
    }

    String shield(String typed) {
        return key("shield", typed, Item::shield);
    }

    public List<Item> weapons() {
        return listed(Item::weapon);
    }

    public List<Item> armors() {
        return listed(Item::armor);
    }

    public List<Item> shields() {
        return listed(Item::shield);
    }

    /** The key of the catalog's +1, +2 or +3 version of a plain item, if there is one. */
    Optional<String> enchanted(String key, int bonus) {
        var plain = items.get(key);
        return items.find(Variant.parse(key)
                        .withMagic(plain.category().key() + "-" + bonus)
                        .key())
                .filter(it -> plain.magic() == null)
                .map(Item::key);
    }

    private List<Item> listed(Function<Item, @Nullable Object> part) {
        return Stream.concat(
                        items.plainGear().stream().filter(it -> !known.contains(it.key())),
                        known.stream().flatMap(key -> items.find(key).stream()))
                .filter(it -> part.apply(it) != null)
                .sorted(Comparator.comparing(Item::name))
                .toList();
    }

    private String key(String kind, String typed, Function<Item, @Nullable Object> part) {
        String key = typed.toLowerCase(Locale.ROOT).replace(' ', '-');
        return items.find(key)
                .filter(it -> part.apply(it) != null
                        && !it.needsBase()
                        && (forDm || known.contains(key) || items.isOffered(key)))
                .orElseThrow(() -> new BadInput("The equipment catalog has no " + kind + " “" + typed + "”."))
                .key();
    }
}
