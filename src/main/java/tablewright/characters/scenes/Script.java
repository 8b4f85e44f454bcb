package tablewright.characters.scenes;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Role;
import tablewright.campaigns.api.TimeMoved;
import tablewright.characters.api.Scene;
import tablewright.characters.history.HistoryEntry;
import tablewright.play.api.Answer;
import tablewright.play.api.Fate;
import tablewright.play.api.StoredJson;

/**
 * What is stored of a scene, to run it again or to take it back.
 *
 * @param answers those so far, dice included
 * @param receipt what its own writes left for their reversal
 * @param time how it moved the clock
 */
record Script(
        String scene,
        String plan,
        Role starterRole,
        List<Long> cast,
        List<Answer> answers,
        Fate fate,
        @Nullable String receipt,
        @Nullable TimeMoved time)
        implements Scene.Receipt {

    static Script of(HistoryEntry entry) {
        return StoredJson.read(Objects.requireNonNull(entry.scene), Script.class);
    }

    Script with(List<Answer> given) {
        return new Script(scene, plan, starterRole, cast, given, fate, receipt, time);
    }

    Script finished(@Nullable String kept, @Nullable TimeMoved moved) {
        return new Script(scene, plan, starterRole, cast, List.of(), fate, kept, moved);
    }

    <P> P planFor(Scene<P> played) {
        return StoredJson.read(plan, played.planType());
    }

    @Override
    public <R> Optional<R> read(Class<R> type) {
        return Optional.ofNullable(receipt).map(it -> StoredJson.read(it, type));
    }
}
