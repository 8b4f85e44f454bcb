package tablewright.bestiary.api;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tablewright.bestiary.BuiltInCreatures;

/** The creatures that a campaign can use. Every campaign has the built-in ones. Callers check the viewer's role. */
@ApplicationScoped
public class Bestiary {
    private final BuiltInCreatures builtIn;

    Bestiary(BuiltInCreatures builtIn) {
        this.builtIn = builtIn;
    }

    public Optional<Creature> find(long campaignId, String key) {
        return builtIn.find(key.strip().toLowerCase(Locale.ROOT));
    }

    /** Like {@link #find}, for a transaction that stores the key: the creature cannot be deleted until it ends. */
    public Optional<Creature> hold(long campaignId, String key) {
        return find(campaignId, key);
    }

    /**
     * The best matches first. A query has words of a name, type or size in any order and case, and perhaps a challenge
     * ({@code cr 1/4}, {@code cr 2-4}). A blank one gives every creature, by name.
     */
    public List<Creature> search(long campaignId, String query, int limit) {
        return builtIn.index().search(query, limit);
    }
}
