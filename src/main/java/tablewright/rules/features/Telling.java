package tablewright.rules.features;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;

/** The lines that features add to the log. Players are not told what a creature's passive traits are called. */
final class Telling {
    static final String USE = "features.use";
    static final String EFFECT = "features.effect";

    private Telling() {}

    static Line.Kind discreetly(Combatant owner) {
        return owner.creature().character() ? Line.Kind.OUTCOME : Line.Kind.PRIVATE;
    }

    static boolean isSecret(Feature feature, Combatant owner) {
        return feature.use() == Use.PASSIVE && !owner.creature().character();
    }

    /** What the players may hear it called. */
    static String nameOf(Feature feature, Combatant owner) {
        return isSecret(feature, owner) ? "a trait" : feature.name();
    }

    static void announce(Feature feature, Combatant user, Table table) {
        user.fight().noteUse(user, feature.name());
        if (feature.use() == Use.PASSIVE) {
            table.tell(discreetly(user), USE, "{}: {} applies.", user, feature.name());
        } else if (feature.use() == Use.LEGENDARY_ACTION) {
            table.tell(Line.Kind.DEED, "features.legendary", "{} takes a legendary action: {}.", user, feature.name());
        } else if (feature.use() != Use.ATTACK) {
            table.tell(Line.Kind.DEED, USE, "{} {} {}.", user, feature.castsSpell() ? "casts" : "uses", feature.name());
        }
    }

    static void note(Feature feature, Combatant user, List<Combatant> targets, String text, Table table) {
        if (table.listening()) {
            String others = targets.stream()
                    .filter(it -> !it.equals(user))
                    .map(Combatant::name)
                    .collect(Collectors.joining(", "));
            table.tell(
                    Line.Kind.RULING,
                    "fight.ruling",
                    "{}'s {}{}: {}",
                    user,
                    feature.name(),
                    others.isEmpty() ? "" : " on " + others,
                    text);
        }
    }
}
