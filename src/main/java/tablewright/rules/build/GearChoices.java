package tablewright.rules.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.dice.BadInput;

/** Starting equipment. */
final class GearChoices {
    private static final Pattern ITEM = Pattern.compile("(?:(\\d{1,3}) +)?(?:([a-z-]+):)?(.*)");
    private static final Pattern PLUS = Pattern.compile("\\s*\\+\\s*");

    private final Walk walk;
    private final Map<String, Integer> asked = new HashMap<>();

    GearChoices(Walk walk) {
        this.walk = walk;
    }

    void give(Walk.Taking taking, Grant grant) {
        if (walk.build.isPaper()) return;
        if (grant instanceof Grant.Gold gold) walk.outline.gold += gold.pieces();
        if (grant instanceof Grant.Gear gear) unpack(taking, nextId(taking), gear.items());
        if (grant instanceof Grant.ChooseGear choice) {
            String id = nextId(taking);
            var offers =
                    Offers.ofKeys(choice.bundles(), it -> Decision.Offer.of(it, walk.listsOptions ? describe(it) : it));
            walk.chooser
                    .choose(taking, new Chooser.Asked(id, ChoiceKind.GEAR, "Equipment", 1, List.of()), offers)
                    .forEach(bundle -> unpack(taking, id, itemsOf(bundle)));
        }
    }

    private String nextId(Walk.Taking taking) {
        return taking.path() + ".gear-" + asked.merge(taking.path(), 1, Integer::sum);
    }

    private void unpack(Walk.Taking taking, String id, List<String> items) {
        for (int i = 0; i < items.size(); i++) {
            var item = read(items.get(i));
            int count = item.group(1) == null ? 1 : Integer.parseInt(item.group(1));
            var keys = List.of(item.group(3));
            if (item.group(2) != null) {
                var offers = Offers.ofKeys(
                        Lore.expand(List.of(item.group(2))), it -> Decision.Offer.of(it, Proficiency.words(it)));
                var asking = new Chooser.Asked(
                        id + "." + i + "-" + item.group(2),
                        ChoiceKind.GEAR,
                        "Which " + family(item.group(2)) + "?",
                        1,
                        keys);
                keys = walk.chooser.choose(taking, asking, offers);
            }
            keys.forEach(key -> walk.outline.pack(new Outline.Parcel(key, count)));
        }
    }

    private static List<String> itemsOf(String bundle) {
        return List.of(PLUS.split(bundle));
    }

    private static Matcher read(String item) {
        var matcher = ITEM.matcher(item.strip());
        if (!matcher.matches()) throw new BadInput("“" + item + "” is no item. Write one such as “20 arrow”.");
        return matcher;
    }

    private static String describe(String bundle) {
        return itemsOf(bundle).stream()
                .map(GearChoices::read)
                .map(it -> (it.group(1) == null ? "" : it.group(1) + " × ")
                        + (it.group(2) == null ? Proficiency.words(it.group(3)) : "Any " + family(it.group(2))))
                .collect(Collectors.joining(", "));
    }

    private static String family(String key) {
        return key.replace('-', ' ') + (key.startsWith("simple") || key.startsWith("martial") ? " weapon" : "");
    }
}
