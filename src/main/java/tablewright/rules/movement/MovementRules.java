package tablewright.rules.movement;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Document;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.deeds.OpportunityAttacks;
import tablewright.rules.fight.deeds.Readying;
import tablewright.rules.fight.geometry.BehindCover;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Squeezing;

/** Movement, cover and mounts in plain 5e. The geometry and the moves themselves are in the core. */
public final class MovementRules implements Document {

    @Override
    public String key() {
        return "movement";
    }

    @Override
    public String title() {
        return "Movement";
    }

    @Override
    public String summary() {
        return "Movement, cover and mounts in plain 5e.";
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(new Mounting(), new CoverByHand(), (Ruleset.Asking) () -> List.of(OpportunityAttacks.STANDING));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "behind-cover", BehindCover.class,
                "squeezing", Squeezing.class,
                "readied-move", Readying.ReadiedMove.class,
                "readied-action", Readying.ReadiedAction.class,
                "riding", Riding.class,
                "ridden", Ridden.class,
                "reined", Ridden.Reined.class,
                "reseated", Reseated.class);
    }

    private static final class CoverByHand implements ByHand {
        @Override
        public Map<String, Effect> effectsByHand() {
            var effects = new LinkedHashMap<String, Effect>();
            for (var cover : List.of(Cover.HALF, Cover.THREE_QUARTERS, Cover.TOTAL)) {
                effects.put(cover.key() + "-cover", new BehindCover(cover));
            }
            return effects;
        }
    }
}
