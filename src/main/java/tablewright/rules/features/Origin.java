package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/**
 * The feature and the creature that a lasting effect came from.
 *
 * @param source empty for an effect that can outlast the fight
 * @param save the one that it can be shaken off with
 * @param secret whether players must not learn the feature's name
 */
record Origin(
        String feature,
        String source,
        Potency potency,
        @Nullable SaveEffect save,
        boolean secret,
        @Nullable Cast cast) {
    Origin from(String otherSource) {
        return new Origin(feature, otherSource, potency, save, secret, cast);
    }

    /** For what happens once its spell is over. */
    Origin loose() {
        return new Origin(feature, source, potency, save, secret, cast == null ? null : cast.loose());
    }

    Activation activation(Combatant user, Table table) {
        var use = new Activation(asFeature(user), cast, Moment.of(user), table);
        use.saveInHand = save;
        return use;
    }

    /** Its source does this to the bearer or, if the source is gone, the bearer to itself. */
    void act(List<Outcome> outcomes, Combatant bearer, Table outer) {
        var table = outcomes.isEmpty() ? null : Chain.link(outer, bearer, outcomes);
        if (table != null) {
            var user = bearer.fight().find(source).filter(Combatant::isAlive);
            activation(user.orElse(bearer), table).run(outcomes, List.of(bearer));
        }
    }

    /** Stands in for the feature, which its source may no longer have. */
    private Feature asFeature(Combatant user) {
        var level = cast != null && potency == Potency.SPELL ? Integer.valueOf(cast.level()) : null;
        return new StandIn(feature, secret ? Use.PASSIVE : Use.ATTACK, potency.isMagical(), level).on(user.sheet());
    }
}
