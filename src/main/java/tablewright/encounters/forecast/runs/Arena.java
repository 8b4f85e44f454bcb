package tablewright.encounters.forecast.runs;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Vitals;
import tablewright.rules.forecast.Forearming;
import tablewright.rules.forecast.Interlude;
import tablewright.rules.sheet.Sheet;

/** Plays a scenario by number: the same seed and number give the same play. One thread uses it at a time. */
final class Arena {
    private final Scenario scenario;
    private final long firstSeed;
    private final Runnable checkpoint;
    private List<Bout> bouts;

    /** Of all the characters of a day, as they begin it. Empty for a single fight. */
    private final Map<String, Vitals> morning = new LinkedHashMap<>();

    private final Map<String, Sheet> sheets = new HashMap<>();

    Arena(Scenario scenario, long seed, Runnable checkpoint) {
        this.scenario = scenario;
        // Scrambled, so that neighboring seeds share no fights.
        this.firstSeed = new SplittableRandom(seed).nextLong();
        this.checkpoint = checkpoint;
        this.bouts = setUp();
        if (bouts.size() > 1) scenario.legs().forEach(this::enroll);
    }

    private List<Bout> setUp() {
        return scenario.legs().stream()
                .map(it -> new Bout(scenario, it, checkpoint))
                .toList();
    }

    /**
     * Sets the fights up anew in the calling thread's own memory. The collector packs whatever lasts side by side, and
     * two threads that write to neighboring fights slow each other down.
     */
    void moveIn() {
        bouts = setUp();
    }

    private void enroll(Leg leg) {
        var fight = leg.company().restore(leg.opening());
        for (var member : fight.combatants()) {
            if (!member.creature().character()) continue;
            morning.putIfAbsent(member.id(), member.vitals());
            sheets.computeIfAbsent(
                    member.id(),
                    id -> fight.rules()
                            .sheet(leg.company().roster().kindOf(member).statBlock()));
        }
    }

    private Sheet sheetOf(String id) {
        return Objects.requireNonNull(sheets.get(id));
    }

    RandomGenerator diceOf(int number) {
        return new SplittableRandom(firstSeed + number);
    }

    void play(int number, Prospect into) {
        play(number, new BotTable(diceOf(number), scenario.styles()), into);
    }

    /** A day goes on for as long as the party wins. Returns its last fight. */
    Fight play(int number, Table table, Prospect into) {
        var played = bouts.get(0).play(number, Map.of(), table, into.of(0));
        boolean anyoneDied = played.anyoneDied();
        var party = morning;
        for (int leg = 1; leg < bouts.size() && played.isWon(); leg++) {
            var fight = played.fight();
            Interlude.tendTheDying(fight, table);
            var survivors = new LinkedHashMap<>(party);
            fight.combatants().forEach(it -> survivors.computeIfPresent(it.id(), (id, before) -> it.vitals()));
            var rest = scenario.legs().get(leg - 1).rest();
            party = Interlude.pass(rest, survivors, this::sheetOf, fight.rules(), table);
            if (rest == Rest.LONG) {
                party.replaceAll((id, vitals) ->
                        Forearming.of(sheetOf(id).creature().name(), sheetOf(id), vitals, fight.rules()));
            }
            played = bouts.get(leg).play(number, party, table, into.of(leg));
            anyoneDied |= played.anyoneDied();
        }
        if (anyoneDied) into.withDeaths++;
        return played.fight();
    }
}
