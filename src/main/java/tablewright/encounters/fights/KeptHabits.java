package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.characters.api.PlayersHabits;
import tablewright.play.api.Habits;
import tablewright.play.api.StoredJson;

/** Remembers typed dice and standing choices for the next fight. Handing a combatant to the bot is not remembered. */
@ApplicationScoped
class KeptHabits implements PlayersHabits {
    /** The holder that stands for all of the DM's creatures. */
    static final long CREATURES = 0;

    private final EntityManager database;

    KeptHabits(EntityManager database) {
        this.database = database;
    }

    /** Rows are only added, so two fights never race for one; the latest for each holder counts. */
    @Override
    public Map<Long, Habits> in(long campaignId) {
        return database.createQuery(
                        "from fight_habit where id in (select max(id) from fight_habit where campaignId = ?1 group by holder)",
                        HabitRow.class)
                .setParameter(1, campaignId)
                .getResultStream()
                .collect(Collectors.toMap(row -> row.holder, row -> StoredJson.read(row.habits, Habits.class)));
    }

    @Override
    public void keep(long campaignId, long holder, Habits habits) {
        var row = new HabitRow();
        row.campaignId = campaignId;
        row.holder = holder;
        row.habits = StoredJson.write(habits.withBot(false));
        row.persist();
    }
}
