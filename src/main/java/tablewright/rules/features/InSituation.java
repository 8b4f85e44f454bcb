package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/** The DM has said that the bearer is in sunlight, underwater or the like. */
record InSituation(String situation) implements Effect {
    /** Switches for each situation that the creature's features depend on. */
    static List<Deed> switches(Combatant target, Fight fight) {
        var deeds = new ArrayList<Deed>();
        for (String situation : Kit.of(target).situations()) {
            var effect = new InSituation(situation);
            boolean on = !target.effects().any(effect::equals);
            String label = (on ? "now " : "no longer ") + situation;
            deeds.add(effect.switchFor(List.of(target), on, "situation-", "Is " + label));
            var concerned = fight.combatants().stream()
                    .filter(it -> Kit.of(it).situations().contains(situation))
                    .toList();
            if (concerned.size() > 1) {
                deeds.add(effect.switchFor(concerned, on, "situation-all-", "Everyone is " + label));
            }
        }
        return deeds;
    }

    private Deed switchFor(List<Combatant> bearers, boolean on, String prefix, String label) {
        return new SimpleDeed(prefix + situation.replace(' ', '-'), label, "", Cost.NOTHING, (actor, fight, table) -> {
            for (var bearer : bearers) {
                bearer.effects().remove(this);
                if (on) {
                    bearer.effects().add(this, Expiry.NEVER);
                }
                table.tell(
                        Line.Kind.PRIVATE,
                        "features.situation",
                        "{} is {}{}.",
                        bearer,
                        on ? "" : "no longer ",
                        situation);
            }
        });
    }

    @Override
    public String label() {
        return situation.substring(0, 1).toUpperCase(Locale.ROOT) + situation.substring(1);
    }

    @Override
    public Audience audience() {
        return Audience.DM;
    }
}
