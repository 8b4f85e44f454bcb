package tablewright.rules.fight;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells like creatures apart, in a way that never lets players count the hidden ones. */
final class Names {
    private static final int LETTERS = 26;

    private Names() {}

    static void assign(List<Combatant> combatants) {
        for (var alike : combatants.stream()
                .collect(Collectors.groupingBy(Combatant::kindName))
                .values()) {
            var byHidden = alike.stream().collect(Collectors.partitioningBy(Combatant::isHidden));
            var seen = byHidden.getOrDefault(false, List.of());
            var hidden = byHidden.getOrDefault(true, List.of());
            for (int i = 0; seen.size() > 1 && i < seen.size(); i++) {
                seen.get(i).rename(seen.get(i).kindName() + " " + (i + 1));
            }
            for (int i = 0; alike.size() > 1 && i < hidden.size(); i++) {
                hidden.get(i).rename(lettered(hidden.get(i), i));
            }
        }
    }

    /** Gives a newcomer a letter that no other of its kind has, if there is another. */
    static void letter(Combatant newcomer, List<Combatant> combatants) {
        var taken = combatants.stream()
                .filter(it -> !it.equals(newcomer) && it.kindName().equals(newcomer.kindName()))
                .map(Combatant::name)
                .toList();
        newcomer.rename(
                taken.isEmpty()
                        ? newcomer.kindName()
                        : IntStream.rangeClosed(0, taken.size())
                                .mapToObj(i -> lettered(newcomer, i))
                                .filter(name -> !taken.contains(name))
                                .findFirst()
                                .orElseThrow());
    }

    private static String lettered(Combatant combatant, int place) {
        return combatant.kindName() + " "
                + Character.toString('A' + place % LETTERS).repeat(1 + place / LETTERS);
    }

    /** Gives an undiscovered creature the next number among those of its kind that players know. */
    static void introduce(Combatant newcomer, List<Combatant> combatants) {
        long known = combatants.stream()
                .filter(it -> it.kindName().equals(newcomer.kindName()))
                .filter(it -> !it.isHidden() || it.presence() == Combatant.Presence.HIDDEN)
                .count();
        newcomer.rename(newcomer.kindName() + (known == 0 ? "" : " " + (known + 1)));
    }
}
