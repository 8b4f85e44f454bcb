package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.loot.Gathering;
import tablewright.encounters.loot.Hoard;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.TypedPieces;
import tablewright.rules.wealth.Coins;

/** Reads and changes the loot that is prepared with an encounter. */
@ApplicationScoped
@Transactional
class PreparedLoot {
    @Inject
    Plans plans;

    @Inject
    Encounters encounters;

    @Inject
    Gathering gathering;

    @Inject
    Catalog catalog;

    HoardJson read(Membership dm, long id) {
        return HoardJson.of(plans.find(dm, id, LockModeType.NONE).loot(), catalog.of(dm));
    }

    void setCoins(Membership dm, long id, @Nullable String typed) {
        var coins = typed == null || typed.isBlank() ? Coins.NONE : Coins.parse("The amount", typed);
        change(dm, id, hoard -> hoard.withCoins(coins));
    }

    /** Answers with the encounter's version. */
    long add(Membership dm, long id, TypedPieces typed) {
        var items = catalog.of(dm);
        return change(dm, id, hoard -> hoard.plus(typed.goods(items), typed.pieces(items)));
    }

    void remove(Membership dm, long id, int entryId) {
        change(dm, id, hoard -> hoard.without(entryId));
    }

    /** For a party that gets it without a fight. Answers with the id of the hidden pile. */
    long handOut(Membership dm, long id) {
        var encounter = plans.lock(dm, id);
        return gathering.lay(dm, encounter.name, encounter.loot());
    }

    private long change(Membership dm, long id, UnaryOperator<Hoard> change) {
        return encounters
                .change(dm, id, encounter -> encounter.keep(change.apply(encounter.loot())))
                .version();
    }
}
