package tablewright.encounters.loot;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.rules.wealth.Coins;

/**
 * Gathered loot for scripts.
 *
 * @param sharers the holders of the characters who share the coins; left out in a list
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LootJson(
        long id,
        @Nullable Long fightId,
        String name,
        boolean revealed,
        Coins coins,
        List<LootItem> items,
        @Nullable List<Long> sharers) {

    /** {@code trueName} is for the DM, and left out for players. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record LootItem(
            long id,
            String name,
            int quantity,
            boolean identified,
            @Nullable String trueName) {}

    static LootJson of(Haul haul, Membership member, @Nullable List<Long> sharers) {
        var items = haul.stacks().stream()
                .map(it -> new LootItem(
                        it.id(),
                        it.name(),
                        it.quantity(),
                        it.identified(),
                        member.isDm() ? it.truth().item().name() : null))
                .toList();
        return new LootJson(
                haul.id(),
                haul.fightId(),
                haul.name(),
                haul.revealed(),
                haul.pile().coins(),
                items,
                sharers);
    }
}
