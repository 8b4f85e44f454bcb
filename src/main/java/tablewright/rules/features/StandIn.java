package tablewright.rules.features;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** As much of a feature as the effects that it has left know of it. */
record StandIn(
        String name, Use use, boolean magical, @Nullable Integer spellLevel) {
    /** Checking a new feature takes longer than most outcomes do. */
    private static final Derivation<Map<StandIn, Feature>> MADE = Derivation.of(sheet -> new ConcurrentHashMap<>());

    Feature on(Sheet user) {
        return user.derived(MADE).computeIfAbsent(this, StandIn::make);
    }

    private Feature make() {
        return new Feature(name, use, 0, null, null, List.of(), null, List.of(), List.of(), magical, spellLevel);
    }
}
