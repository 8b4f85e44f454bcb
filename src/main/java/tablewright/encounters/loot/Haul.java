package tablewright.encounters.loot;

import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Stack;
import tablewright.rules.gear.Amounts;

/**
 * Gathered loot as one member may see it.
 *
 * @param name the DM's own for the DM, and a plain word for players
 */
record Haul(long id, @Nullable Long fightId, String name, boolean revealed, Inventory pile) {
    private static final int NAMED_IN_A_GLANCE = 3;

    static String listPath(long campaignId) {
        return "/campaigns/" + campaignId + "/loot";
    }

    public String path() {
        return listPath(pile.holder().campaignId()) + "/" + id;
    }

    public String itemsPath() {
        return path() + "/items";
    }

    public List<Stack> stacks() {
        return pile.outermost().stream()
                .sorted(Comparator.comparing(Stack::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Empty for what weighs nothing. */
    public String weightOf(Stack stack) {
        return stack.pounds().signum() == 0 ? "" : Amounts.weight(stack.pounds());
    }

    public boolean isEmpty() {
        return isEmpty(pile);
    }

    static boolean isEmpty(Inventory pile) {
        return pile.stacks().isEmpty() && !pile.coins().any();
    }

    /** {@code 25 gp, Scimitar, Shield, Shortbow and 2 more} */
    public String glance() {
        var words = new StringJoiner(", ").setEmptyValue("Nothing is left");
        if (pile.coins().any()) words.add(pile.coins().toString());
        var stacks = stacks();
        stacks.stream().limit(NAMED_IN_A_GLANCE).map(Stack::name).forEach(words::add);
        int more = stacks.size() - NAMED_IN_A_GLANCE;
        return words + (more > 0 ? " and " + more + " more" : "");
    }
}
