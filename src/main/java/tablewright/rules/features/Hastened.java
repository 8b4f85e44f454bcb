package tablewright.rules.features;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.sheet.Strike;

/** The lesser second action of {@link Quality#HASTENED}. */
final class Hastened {
    private static final String MARK = "hastened";

    private Hastened() {}

    static List<Deed> deeds(Combatant actor, Fight fight) {
        if (!fight.active().equals(actor) || TurnNotes.of(actor).count(MARK) > 0) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        attacks(actor, fight)
                .map(strike -> new AttackDeed(actor.sheet(), strike, Cost.NOTHING))
                .forEach(it -> deeds.add(deed(it.key(), it.label(), it.hint(), it::perform)));
        for (var basic : List.of(Acting.Basic.DASH, Acting.Basic.DISENGAGE, Acting.Basic.HIDE)) {
            deeds.add(deed(basic.key(), basic.label(), "", (it, in, table) -> OwnDeeds.take(basic, it, table)));
        }
        return deeds;
    }

    /** The key of its hardest attack, or null. */
    static @Nullable String best(Combatant actor) {
        return attacks(actor, actor.fight())
                .max(Comparator.comparingDouble(Strike::meanDamage))
                .map(it -> MARK + "-attack-" + it.index())
                .orElse(null);
    }

    private static Stream<Strike> attacks(Combatant actor, Fight fight) {
        return actor.sheet().attackAction().next().stream()
                .filter(it -> !it.attack().isSpell() && AttackDeed.isPossible(actor, it, fight));
    }

    private static Deed deed(String key, String label, String hint, Deed.Body body) {
        return new SimpleDeed(MARK + "-" + key, "Hastened: " + label, hint, Cost.NOTHING, (actor, fight, table) -> {
            TurnNotes.of(actor).marked(MARK).put(actor);
            body.run(actor, fight, table);
        });
    }

    /** Offers the deeds for as long as something on the bearer gives the quality. {@code source} is its own id. */
    record Offer(String source) implements Effect, Tactics {
        @Override
        public String label() {
            return "Hastened";
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public List<Deed> deeds(Combatant actor, Fight fight) {
            return Hastened.deeds(actor, fight);
        }

        @Override
        public @Nullable String opening(TurnQuestion turn) {
            return TurnNotes.of(turn.actor()).count(MARK) > 0 ? null : best(turn.actor());
        }

        @Override
        public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
            return !Qualities.has(bearer, Quality.HASTENED);
        }
    }
}
