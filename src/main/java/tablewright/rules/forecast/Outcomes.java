package tablewright.rules.forecast;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Result;

/**
 * What many plays of one fight add up to. Only whole numbers are added, so the order of the fights does not matter,
 * and nothing is kept for each of them.
 */
public final class Outcomes {
    private static final int PERCENT = 100;

    private final List<Stake> party;
    private final List<Fortune> fortunes;
    private final Map<Ending, int[]> endings = new EnumMap<>(Ending.class);
    private final Spread.Counter rounds = new Spread.Counter();
    private final Spread.Counter hitPointsLost = new Spread.Counter();
    private final Spread.Counter slotsSpent = new Spread.Counter();
    private final Spread.Counter severities = new Spread.Counter();
    private final Map<Integer, Integer> firstOfSeverity = new HashMap<>();
    private final Map<String, Set<String>> used = new HashMap<>();
    private int fights;
    private int withDrops;
    private int withDeaths;
    private long hitPointsLeft;
    private long slotsLeft;

    public Outcomes(List<Stake> party) {
        this.party = party;
        this.fortunes = party.stream().map(it -> new Fortune()).toList();
    }

    /** Counts a fight that is over. Whoever lies at 0 hit points when the party is defeated counts as dead. Returns whether anyone died. */
    public boolean count(int number, Fight fight, List<Stake> stakes, int roundsFought) {
        var result = fight.result().orElseThrow();
        int drops = 0;
        int deaths = 0;
        int lost = 0;
        int brought = 0;
        int spent = 0;
        for (int i = 0; i < stakes.size(); i++) {
            var stake = stakes.get(i);
            if (stake.dead()) continue;
            var member = fight.combatants().get(stake.place());
            var life = member.health().life();
            int dropped = life != Life.UP || member.score().save().falls() > stake.falls() ? 1 : 0;
            int died = life == Life.DEAD || (life != Life.UP && result == Result.FOES) ? 1 : 0;
            int hitPoints = life == Life.UP ? member.health().hitPoints() : 0;
            int slots = Stake.slotsLeft(member);
            int ownLoss = Math.max(0, stake.hitPoints() - hitPoints);
            int ownSlots = Math.max(0, stake.slots() - slots);
            var fortune = fortunes.get(i);
            fortune.drops += dropped;
            fortune.deaths += died;
            fortune.hitPointsLost += ownLoss;
            fortune.slotsSpent += ownSlots;
            drops += dropped;
            deaths += died;
            lost += ownLoss;
            spent += ownSlots;
            brought += stake.hitPoints();
            hitPointsLeft += hitPoints;
            slotsLeft += slots;
        }
        fights++;
        if (drops > 0) withDrops++;
        if (deaths > 0) withDeaths++;
        timesOf(Ending.of(result, drops > 0, deaths > 0))[0]++;
        rounds.count(roundsFought);
        hitPointsLost.count(lost);
        slotsSpent.count(spent);
        // A death is worse than any loss of hit points, and failing to win is like one more.
        int severity =
                (PERCENT + 1) * (deaths + (result == Result.PARTY ? 0 : 1)) + PERCENT * lost / Math.max(1, brought);
        severities.count(severity);
        firstOfSeverity.merge(severity, number, Math::min);
        return deaths > 0;
    }

    public void noteUse(String combatantId, String ability) {
        used.computeIfAbsent(combatantId, it -> new HashSet<>()).add(ability);
    }

    public void add(Outcomes other) {
        fights += other.fights;
        withDrops += other.withDrops;
        withDeaths += other.withDeaths;
        hitPointsLeft += other.hitPointsLeft;
        slotsLeft += other.slotsLeft;
        other.endings.forEach((ending, times) -> timesOf(ending)[0] += times[0]);
        rounds.add(other.rounds);
        hitPointsLost.add(other.hitPointsLost);
        slotsSpent.add(other.slotsSpent);
        severities.add(other.severities);
        other.firstOfSeverity.forEach((severity, number) -> firstOfSeverity.merge(severity, number, Math::min));
        other.used.forEach((id, abilities) -> abilities.forEach(it -> noteUse(id, it)));
        for (int i = 0; i < fortunes.size(); i++) {
            fortunes.get(i).add(other.fortunes.get(i));
        }
    }

    private int[] timesOf(Ending ending) {
        return endings.computeIfAbsent(ending, it -> new int[1]);
    }

    public int fights() {
        return fights;
    }

    public int wins() {
        return timesOf(Ending.CLEAN)[0] + timesOf(Ending.BLOODY)[0] + timesOf(Ending.COSTLY)[0];
    }

    public double winChance() {
        return mean(wins());
    }

    public double chanceOf(Ending ending) {
        return mean(timesOf(ending)[0]);
    }

    public double dropChance() {
        return mean(withDrops);
    }

    public double deathChance() {
        return mean(withDeaths);
    }

    public double meanHitPointsLeft() {
        return mean(hitPointsLeft);
    }

    public double meanSlotsLeft() {
        return mean(slotsLeft);
    }

    private double mean(long sum) {
        return (double) sum / Math.max(1, fights);
    }

    public Spread rounds() {
        return rounds.spread();
    }

    public Spread hitPointsLost() {
        return hitPointsLost.spread();
    }

    public Spread slotsSpent() {
        return slotsSpent.spread();
    }

    public List<Fortune.Mean> members() {
        return IntStream.range(0, party.size())
                .mapToObj(i -> fortunes.get(i).over(Math.max(1, fights), party.get(i)))
                .toList();
    }

    /** The number of a fight than which half went better and half worse; 0 if there were none. */
    public int typicalFight() {
        return fights == 0
                ? 0
                : firstOfSeverity.getOrDefault(severities.spread().within(0.5), 0);
    }

    /** The number of the fight that went worst; 0 if there were none. */
    public int worstFight() {
        return firstOfSeverity.entrySet().stream()
                .max(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .orElse(0);
    }

    public boolean wasUsed(String combatantId, String ability) {
        return used.getOrDefault(combatantId, Set.of()).contains(ability);
    }
}
