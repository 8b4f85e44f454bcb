package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;

/** What the DM must keep in mind about a creature, told once for each kind as it joins a fight. */
record Briefing(List<Feature> notes, List<String> situations) {
    static Briefing of(Kit kit) {
        var notes = kit.used(Use.PASSIVE).stream().filter(it -> it.trigger() == null && it.needsRuling());
        return new Briefing(notes.toList(), kit.situations());
    }

    boolean isEmpty() {
        return notes.isEmpty() && situations.isEmpty();
    }

    void give(Combatant creature, Fight fight, Table table) {
        if (!table.listening() || isEmpty() || !isFirstOfItsKind(creature, fight)) {
            return;
        }
        for (var feature : notes) {
            for (var outcome : feature.outcomes()) {
                Telling.note(feature, creature, List.of(), ((Acting.Note) outcome).text(), table);
            }
        }
        if (!situations.isEmpty()) {
            table.tell(
                    Line.Kind.PRIVATE,
                    "features.situation",
                    "It matters whether {} is {}. Switch that on from its row.",
                    creature,
                    String.join(" or ", situations));
        }
    }

    private static boolean isFirstOfItsKind(Combatant creature, Fight fight) {
        return fight.combatants().stream()
                .filter(it -> !it.isRemoved()
                        && it.creature().name().equals(creature.creature().name()))
                .findFirst()
                .map(creature::equals)
                .orElse(true);
    }
}
