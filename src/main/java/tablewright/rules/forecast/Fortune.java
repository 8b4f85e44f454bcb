package tablewright.rules.forecast;

/** What befell one member of the party, added up over many fights. */
public final class Fortune {
    int drops;
    int deaths;
    long hitPointsLost;
    long slotsSpent;

    /** Chances and means for one fight. */
    public record Mean(
            String name,
            double dropChance,
            double deathChance,
            double meanHitPointsLost,
            double meanSlotsSpent,
            int hitPoints,
            int slots) {}

    void add(Fortune other) {
        drops += other.drops;
        deaths += other.deaths;
        hitPointsLost += other.hitPointsLost;
        slotsSpent += other.slotsSpent;
    }

    Mean over(double fights, Stake stake) {
        return new Mean(
                stake.name(),
                drops / fights,
                deaths / fights,
                hitPointsLost / fights,
                slotsSpent / fights,
                stake.hitPoints(),
                stake.slots());
    }
}
