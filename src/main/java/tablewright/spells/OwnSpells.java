package tablewright.spells;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Locale;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.SpellUses;

/** Stores the campaigns' own spells. Callers check the viewer's role. */
@ApplicationScoped
class OwnSpells {
    private static final int MOST_SPELLS = 1000;

    @Inject
    EntityManager database;

    @Inject
    Instance<SpellUses> uses;

    @Inject
    LiveUpdates live;

    /** A spell, with the version that a change to it must name. */
    record Written(Spell spell, long version) {}

    Written editable(long campaignId, String key) {
        var row = row(campaignId, key, LockModeType.NONE);
        return new Written(row.read(), row.version);
    }

    /** Gives the row's id, which {@link #keyOf} turns into the key. */
    @Transactional
    long create(long campaignId, Spell spell) {
        lock(campaignId, isListed(spell));
        long count = database.createQuery("select count(*) from OwnSpell where campaignId = :campaign", Long.class)
                .setParameter("campaign", campaignId)
                .getSingleResult();
        if (count >= MOST_SPELLS) {
            throw Refusal.conflict(String.format(
                    Locale.US, "A campaign can have %,d spells of its own. Delete one first.", MOST_SPELLS));
        }
        var row = new OwnSpell();
        row.campaignId = campaignId;
        row.spellKey = SearchWords.newKey(spell.name());
        row.write(spell);
        database.persist(row);
        return row.id;
    }

    String keyOf(long campaignId, long id) {
        var row = database.find(OwnSpell.class, id);
        if (row == null || row.campaignId != campaignId) throw Refusal.notFound("That spell has been deleted since.");
        return row.spellKey;
    }

    /** Gives the key as it is stored. */
    @Transactional
    String replace(long campaignId, String key, long versionRead, Spell spell) {
        lock(campaignId, isListed(spell));
        var row = row(campaignId, key, LockModeType.PESSIMISTIC_WRITE);
        // A save that is sent twice finds its own work.
        if (row.version != versionRead
                && !row.entry.equals(SpellFormat.entry(spell).toString())) {
            throw Refusal.conflict(row.read().name() + " was changed by someone else since you opened it, so nothing"
                    + " was saved. Open it again to see their changes, or save yours as a new spell.");
        }
        if (!isListed(spell) && isListed(row.read())) announce(campaignId);
        row.write(spell);
        return row.spellKey;
    }

    @Transactional
    void delete(long campaignId, String key) {
        live.lock(Campaigns.channel(campaignId));
        var row = row(campaignId, key, LockModeType.PESSIMISTIC_WRITE);
        var users = uses.stream()
                .flatMap(it -> it.of(campaignId, row.spellKey).stream())
                .toList();
        if (!users.isEmpty()) {
            throw Refusal.conflict(
                    row.read().name() + " cannot be deleted while it is used by " + String.join(", ", users) + ".");
        }
        if (isListed(row.read())) announce(campaignId);
        database.remove(row);
    }

    /** A spell on no class's list is the DM's secret, of which players' pages must not hear. */
    private static boolean isListed(Spell spell) {
        return !spell.classes().isEmpty();
    }

    /** An announcement takes the lock too. */
    private void lock(long campaignId, boolean announced) {
        if (announced) announce(campaignId);
        else live.lock(Campaigns.channel(campaignId));
    }

    /** Open sheets follow. */
    private void announce(long campaignId) {
        live.bump(Campaigns.channel(campaignId));
    }

    private OwnSpell row(long campaignId, String typedKey, LockModeType lock) {
        var key = typedKey.strip().toLowerCase(Locale.ROOT);
        if (SpellList.builtIn().find(key).isPresent()) {
            throw Refusal.conflict("A built-in spell cannot be changed or deleted. Make a copy of it.");
        }
        return database
                .createQuery("from OwnSpell where campaignId = :campaign and spellKey = :key", OwnSpell.class)
                .setParameter("campaign", campaignId)
                .setParameter("key", key)
                .setLockMode(lock)
                .getResultList()
                .stream()
                .findFirst()
                .orElseThrow(() -> SpellList.noSuch(key));
    }
}
