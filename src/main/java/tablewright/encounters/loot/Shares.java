package tablewright.encounters.loot;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tablewright.equipment.api.Holder;
import tablewright.rules.wealth.Coins;

/** How a pile's coins would be split. */
record Shares(Coins coins, List<Holder> characters, Set<Long> leftOut) {
    public List<Holder> sharers() {
        return characters.stream().filter(this::includes).toList();
    }

    public boolean includes(Holder character) {
        return !leftOut.contains(character.id());
    }

    /** With nobody to share them, all the coins are the remainder. */
    public Coins.Split split() {
        return sharers().isEmpty()
                ? new Coins.Split(Coins.NONE, coins)
                : coins.split(sharers().size());
    }

    public String names() {
        return sharers().stream().map(Holder::name).collect(Collectors.joining(", "));
    }
}
