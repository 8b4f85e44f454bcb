package tablewright.rules.features;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/** Aiming rays and darts. */
final class Shots {
    private Shots() {}

    /** So many of the shots that are left, at one target. */
    private record Volley(Combatant target, int count, boolean all) implements Choice {
        @Override
        public String key() {
            return all ? target.id() : "one-" + target.id();
        }

        @Override
        public String label() {
            return (all ? count > 1 ? "All " + count + " at " : "" : "One at ") + target.name();
        }

        @Override
        public String hint() {
            return target.hint();
        }

        @Override
        public String group() {
            return all ? "" : "Split them up";
        }
    }

    /** A target for each shot. One tap sends all of them at one. */
    static List<Combatant> aim(int count, Feature feature, List<Combatant> candidates, Moment now, Table table) {
        var targets = new ArrayList<Combatant>();
        while (targets.size() < count && !candidates.isEmpty()) {
            int left = count - targets.size();
            var options = new ArrayList<Volley>();
            candidates.forEach(it -> options.add(new Volley(it, left, true)));
            if (left > 1 && candidates.size() > 1) {
                candidates.forEach(it -> options.add(new Volley(it, 1, false)));
            }
            var volley = options.size() == 1
                    ? options.get(0)
                    : table.choose(
                            now.self(),
                            new Asked<>(
                                    "feature-target",
                                    () -> feature.name() + (left < count ? ", " + left + " left" : "") + ": at whom?",
                                    options,
                                    () -> options.get(candidates.indexOf(Worth.best(candidates, feature, now)))));
            targets.addAll(Collections.nCopies(volley.count(), volley.target()));
        }
        return targets;
    }
}
