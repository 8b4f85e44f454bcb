package tablewright.rules.sheet;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.BadInput;

/**
 * Something that a house rule needs to know about one creature, and that plain 5e has no place for. Forms show the
 * picks of the rules in force, and {@link StatBlock#picks} keeps the answers whatever the rules become.
 *
 * @param key stored, and never changed
 * @param values the first is what a creature has until somebody picks
 */
public record Pick(String key, String label, String help, List<Value> values, Whose whose) {
    public record Value(String key, String label) {}

    public enum Whose {
        ANYONE,
        CHARACTERS,
        CREATURES
    }

    public boolean isFor(boolean character) {
        return whose != (character ? Whose.CREATURES : Whose.CHARACTERS);
    }

    public String of(StatBlock creature) {
        return creature.picks().getOrDefault(key, values.get(0).key());
    }

    /** The key of the value that was typed by its key or label. Throws {@link BadInput} for any other. */
    public String read(String typed) {
        return values.stream()
                .filter(it ->
                        it.key().equalsIgnoreCase(typed.strip()) || it.label().equalsIgnoreCase(typed.strip()))
                .map(Value::key)
                .findFirst()
                .orElseThrow(() -> new BadInput(label + " must be one of: "
                        + values.stream().map(Value::key).collect(Collectors.joining(", ")) + "."));
    }
}
