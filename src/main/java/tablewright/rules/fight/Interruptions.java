package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.deeds.Reactions;

/** Carries out what happens out of turn. */
final class Interruptions {
    private Interruptions() {}

    static void resolve(Interruption due, Fight fight, Table table) {
        if (due instanceof Interruption.Reaction reaction) {
            Reactions.take(fight.find(reaction.combatant()).orElseThrow(), fight, table);
        } else if (due instanceof Interruption.Save save) {
            var source = fight.find(save.source()).orElseThrow();
            new ForcedSave(fight, source, present(save.targets(), fight), save.effect()).resolve(table);
        } else if (due instanceof Interruption.Arrival arrival) {
            Arrivals.join(present(arrival.combatants(), fight), fight, table);
        } else if (due instanceof Interruption.Mishap mishap) {
            var target = fight.find(mishap.target()).orElseThrow();
            new Referee(fight, table).offer(target, mishap.deed()).ifPresent(it -> it.perform(target, fight, table));
        } else if (due instanceof Interruption.Hurt hurt) {
            hurt(fight.find(hurt.target()).orElseThrow(), hurt.parts(), hurt.potency(), fight, table);
        }
    }

    static void hurt(Combatant target, List<Damage> parts, Potency potency, Fight fight, Table table) {
        var harm = new Harm(potency);
        for (var part : parts) {
            var tally = new Tally(table, target, "damage by hand").roll(part.dice());
            harm.add(tally.diceCounted() == 0 ? part.dice().bonus() : tally.report(Referee.RULE), part.type())
                    .countDice(tally.diceCounted());
        }
        Wounds.inflict(harm, target, fight, table);
    }

    private static List<Combatant> present(List<String> ids, Fight fight) {
        return ids.stream()
                .map(id -> fight.find(id).orElseThrow())
                .filter(it -> !it.isRemoved())
                .toList();
    }
}
