package tablewright.rules.classes;

import java.util.Comparator;
import java.util.stream.Stream;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.features.Counters;
import tablewright.rules.features.text.Phrases;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.spellcasting.Slots;

/** Once between long rests, a short rest gives back slots whose levels add up to half the class's, rounded up. */
record SlotRecovery(String name, String classKey) implements Resting.Hook {
    static final String RULE = "classes.slots";

    private static final int HIGHEST = 5;
    private static final Labeled<Integer> NO_MORE = new Labeled<>("no", "No more", 0);

    @Override
    public void rested(Combatant bearer, Rest rest, Fight fight, Table table) {
        if (rest != Rest.SHORT || Counters.left(bearer, name) == 0) {
            return;
        }
        int left = (Using.level(bearer, classKey) + 1) / 2;
        for (int level = ask(bearer, left, table); level > 0; level = ask(bearer, left, table)) {
            Counters.spend(bearer, name, 1);
            Slots.regain(bearer, level);
            table.tell(RULE, "{} regains a slot of level {}: {}.", bearer, level, name);
            left -= level;
        }
    }

    private int ask(Combatant bearer, int left, Table table) {
        var levels = Slots.spentLevels(bearer).stream()
                .filter(it -> it <= Math.min(left, HIGHEST))
                .sorted(Comparator.reverseOrder())
                .map(it -> new Labeled<>("level-" + it, "A slot of level " + it, it));
        String prompt = name + ": " + Phrases.count(left, "level") + " of slots to regain.";
        return table.pick(
                        bearer,
                        "slot-recovery",
                        prompt,
                        Stream.concat(levels, Stream.of(NO_MORE)).toList())
                .value();
    }
}
