package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpellDeed;

/** Offers the features that a creature chooses to use, and briefs the DM on the rest. */
record Repertoire(List<FeatureDeed> chosen, Briefing briefing) implements Hooks {
    @Override
    public boolean heeds(HookPoint point) {
        return point != HookPoint.JOINS || !briefing.isEmpty();
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        briefing.give(bearer, fight, table);
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return chosen.stream()
                .filter(it -> it.isAffordable(actor) && it.isPossible(actor))
                .<Deed>map(it -> it)
                .toList();
    }

    @Override
    public @Nullable SpellDeed spell(String key, Combatant bearer) {
        for (var deed : chosen) {
            if (deed instanceof SpellDeed spell && spell.key().equals(key)) {
                return spell;
            }
        }
        return null;
    }
}
