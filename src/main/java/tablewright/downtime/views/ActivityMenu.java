package tablewright.downtime.views;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.downtime.OwnActivity;

/** What one character can ask for under the campaign's rules. */
public record ActivityMenu(long characterId, String character, List<Offer> activities) {
    /**
     * One activity.
     *
     * @param barred why the character cannot take it up at all, or empty
     * @param sourceLabel what the request must name as its {@code source}, or empty
     * @param theater for surgery
     */
    public record Offer(
            String key,
            String name,
            String summary,
            String barred,
            String sourceLabel,
            List<Group> subjects,
            @Nullable Cast theater) {
        public boolean freeText() {
            return key.equals(OwnActivity.ANYTHING.key());
        }
    }

    public record Group(String name, List<Item> items) {}

    /** {@code asks} is the question that {@code name} must answer in the request, or empty. */
    public record Item(String key, String name, String barred, String asks) {}

    /** A patient's key is the character's id and the part, with a colon between. */
    public record Cast(List<Item> patients, List<Item> surgeons, List<Item> assistants) {}

    public Optional<Offer> find(String key) {
        return activities.stream().filter(it -> it.key().equals(key)).findFirst();
    }
}
