package tablewright.rules.build;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;

/** The options of one choice. Of the dozens that it may have, only those that are asked about are worked out. */
record Offers(List<String> keys, IntFunction<Decision.Offer> at) {
    static final Offers NONE = of(List.of());

    static <T> Offers of(List<T> things, Function<T, String> key, Function<T, Decision.Offer> offer) {
        return new Offers(Lists.map(things, key), place -> offer.apply(things.get(place)));
    }

    static Offers ofKeys(List<String> keys, Function<String, Decision.Offer> offer) {
        return new Offers(keys, place -> offer.apply(keys.get(place)));
    }

    static Offers of(List<Decision.Offer> offers) {
        return of(offers, Decision.Offer::key, it -> it);
    }

    Offers after(Decision.Offer first) {
        return new Offers(Lists.concat(List.of(first.key()), keys), place -> place == 0 ? first : at.apply(place - 1));
    }

    Decision.@Nullable Offer find(String key) {
        int place = keys.indexOf(key);
        return place < 0 ? null : at.apply(place);
    }

    boolean isLegal(String key) {
        var offer = find(key);
        return offer != null && offer.isLegal();
    }

    boolean hasMoreThan(int count) {
        var distinct = new HashSet<String>();
        return Lists.any(keys, key -> distinct.add(key) && distinct.size() > count);
    }

    /** Of several with one key, the first. */
    List<Decision.Offer> all() {
        var byKey = new LinkedHashMap<String, Decision.Offer>();
        for (int place = 0; place < keys.size(); place++) {
            byKey.putIfAbsent(keys.get(place), at.apply(place));
        }
        return List.copyOf(byKey.values());
    }
}
