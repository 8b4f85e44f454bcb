package tablewright.rules.adventuring.ventures;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Ruleset;

/** A rule in force that gives characters something to undertake. */
public interface Ventures {
    List<Venture> ventures(Ruleset rules);

    /** Group by group. */
    static List<Venture> inForce(Ruleset rules) {
        return rules.all(Ventures.class).stream()
                .flatMap(it -> it.ventures(rules).stream())
                .sorted(Comparator.comparing(Venture::group))
                .toList();
    }

    /** Throws {@link BadInput} if these rules have none by that key. */
    static Venture find(String key, Ruleset rules) {
        var all = inForce(rules);
        return all.stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new BadInput("This campaign's rules have no \"" + key + "\". Use one of: "
                        + all.stream().map(Venture::key).collect(Collectors.joining(", ")) + "."));
    }
}
