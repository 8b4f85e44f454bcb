package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Bits;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Table;

/** The modifiers of a trait, or of one attack. */
record Passive(Feature feature, boolean isOnTheSheet) implements Modifying {
    Passive(Feature feature) {
        this(feature, SheetTraits.isSettled(feature));
    }

    @Override
    public boolean heeds(HookPoint point) {
        return Bits.has(Relevance.of(modifiers()), point);
    }

    @Override
    public void spend(Combatant bearer) {
        Uses.spend(feature, bearer);
    }

    @Override
    public List<Modifier> modifiers() {
        return feature.modifiers();
    }

    @Override
    public boolean appliesAt(Moment now) {
        if (feature.use() != Use.ATTACK) {
            return now.meets(feature.requires()) && (feature.trigger() != null || Uses.isLeft(feature, now.self()));
        }
        var blow = now.blow();
        return blow != null && blow.attacker().equals(now.self()) && AttackTriggers.isPartOf(feature, blow.strike());
    }

    @Override
    public boolean appliesAlways() {
        return feature.use() != Use.ATTACK && feature.requires().isEmpty();
    }

    @Override
    public String reason(Combatant bearer) {
        return Telling.nameOf(feature, bearer);
    }

    @Override
    public void applied(Combatant bearer, Table table) {
        if (table.listening() && Telling.isSecret(feature, bearer)) {
            Telling.announce(feature, bearer, table);
        }
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (gives(bearer, Quality.NO_REACTIONS)) {
            bearer.budget().spend(Cost.REACTION);
        }
        if (gives(bearer, Quality.NO_ACTIONS)) {
            bearer.budget().spend(Cost.ACTION);
            bearer.budget().spend(Cost.BONUS_ACTION);
        }
    }

    @Override
    public boolean watchesOthers() {
        return lists(Quality.REACTION_EVERY_TURN);
    }

    @Override
    public void otherTurnStarts(Combatant bearer, Combatant other, Fight fight, Table table) {
        if (gives(bearer, Quality.REACTION_EVERY_TURN)) {
            bearer.budget().regain(Cost.REACTION);
        }
    }
}
