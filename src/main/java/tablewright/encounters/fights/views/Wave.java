package tablewright.encounters.fights.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tablewright.encounters.fights.live.Roster;
import tablewright.rules.fight.Fight;

/** A prepared wave that has not come yet. {@code members} reads {@code 3 × Goblin, Ogre}. */
public record Wave(int number, String name, String members) {

    public static List<Wave> toCome(Fight fight, Roster roster) {
        return IntStream.range(0, roster.waves().size())
                .mapToObj(i -> new Wave(
                        Roster.FIRST_LATE_WAVE + i, roster.waves().get(i), members(Roster.FIRST_LATE_WAVE + i, fight)))
                .filter(it -> !it.members().isEmpty())
                .toList();
    }

    private static String members(int number, Fight fight) {
        return fight.combatants().stream()
                .filter(it -> it.isWaiting() && it.wave() == number)
                .collect(Collectors.groupingBy(it -> it.creature().name(), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(it -> (it.getValue() > 1 ? it.getValue() + " × " : "") + it.getKey())
                .collect(Collectors.joining(", "));
    }
}
