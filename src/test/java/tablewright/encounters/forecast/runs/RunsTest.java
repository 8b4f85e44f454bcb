package tablewright.encounters.forecast.runs;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.PlainBestiary;
import tablewright.encounters.fights.live.Battlefield;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Conjured;
import tablewright.encounters.fights.live.Entrances;
import tablewright.encounters.fights.live.Roster;
import tablewright.encounters.forecast.reports.Report;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.bots.Styles;
import tablewright.rules.build.Built;
import tablewright.rules.content.Damage;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.forecast.Ending;

class RunsTest {
    private static final StatBlock ORC = PlainBestiary.creature("humanoid", "orc");
    private static final StatBlock OGRE = PlainBestiary.creature("giant", "ogre");
    private static final Duration AMPLE = Duration.ofMinutes(2);

    private final Crew crew = new Crew(3);

    @AfterEach
    void dismissTheCrew() {
        crew.close();
    }

    private static Company company(
            String preset, @Nullable Battlefield field, List<StatBlock> party, List<StatBlock> foes) {
        var kinds = new ArrayList<Roster.Kind>();
        var entrants = new ArrayList<Roster.Entrant>();
        for (var creature : Stream.concat(party.stream(), foes.stream()).toList()) {
            int place = kinds.size();
            kinds.add(new Roster.Kind(creature, "", 0, List.of()));
            entrants.add(new Roster.Entrant(
                    "e" + place,
                    creature.name(),
                    place < party.size() ? Side.PARTY : Side.FOES,
                    place,
                    Entrances.plain()));
        }
        return new Company(new Roster(RuleBook.preset(preset).choices(), "", field, List.of(), kinds, entrants));
    }

    private static Leg leg(Company company, @Nullable Rest rest) {
        return Leg.of("", company, company.muster().save(), rest);
    }

    private static Scenario scenario(Leg... legs) {
        return new Scenario(List.of(legs), Styles.USUAL, Conjured.NOBODY);
    }

    private static List<StatBlock> adventurers(String preset) {
        return Stream.of("fighter", "rogue", "cleric", "wizard")
                .map(it -> Built.of(it, 5).named(it).under(preset).statBlock())
                .toList();
    }

    private static Prospect play(Crew crew, Scenario scenario, int plays, long seed) {
        return new Sitting(crew, AMPLE, () -> true, () -> {})
                .play(List.of(scenario), plays, seed, it -> {})
                .get(0);
    }

    private static Report report(Prospect prospect) {
        return Report.of(prospect, 0, null, 0);
    }

    @Test
    void theSameSeedGivesTheSameAnswerOnAnyNumberOfThreadsAndInAnyOrder() {
        for (String preset : List.of("standard", "all")) {
            var field = preset.equals("all") ? new Battlefield(BattleMap.empty(10, 10), null) : null;
            var scenario =
                    scenario(leg(company(preset, field, adventurers(preset), List.of(ORC, ORC, OGRE, OGRE)), null));
            var backwards = new Prospect(scenario);
            for (int number = 11; number >= 0; number--) {
                new Arena(scenario, 7, () -> {}).play(number, backwards);
            }
            try (var alone = new Crew(1)) {
                assertThat(report(play(crew, scenario, 12, 7)))
                        .isEqualTo(report(play(alone, scenario, 12, 7)))
                        .isEqualTo(report(backwards))
                        .isNotEqualTo(report(play(crew, scenario, 12, 8)));
            }
        }
    }

    @Test
    void whoeverStrikesFirstInAnEvenDuelWinsTwoTimesInThree() {
        var duelist = monster("Duelist")
                .hitPoints(1)
                .naturalArmor(11)
                .attack("Jab", 0, Damage.parse("1d4+1 piercing"))
                .statBlock();
        var company = company("standard", null, List.of(duelist), List.of(duelist));
        var fight = company.muster();
        var table = BotTable.seeded(1);
        fight.step(table);
        var dm = new Referee(fight, table);
        while (fight.active().side() != Side.PARTY) {
            dm.endTurn();
            fight.step(table);
        }

        var report = report(play(crew, scenario(Leg.of("", company, fight.save(), null)), 10_000, 1));

        assertThat(report.partyWinChance()).isCloseTo(2 / 3.0, within(2 * report.margin()));
        assertThat(report.deathChance()).isCloseTo(1 - report.partyWinChance(), within(1e-9));
    }

    @Test
    void theLogOfAFightIsOfTheFightThatWasCounted() {
        var scenario = scenario(leg(company("standard", null, nCopies(4, ORC), List.of(OGRE, ORC)), null));
        var sitting = new Sitting(crew, AMPLE, () -> true, () -> {});
        var outcomes = play(crew, scenario, 30, 3).of(0);

        assertThat(IntStream.range(0, 30)
                        .filter(it -> sitting.transcribe(scenario, 3, it).result() == Result.PARTY))
                .hasSize(outcomes.wins());
        assertThat(outcomes.wins()).isBetween(1, 29);
        assertThat(sitting.transcribe(scenario, 3, outcomes.worstFight()).result())
                .isEqualTo(Result.FOES);
    }

    @Test
    void summonedCreaturesFightAndAreGoneFromTheNextFight() {
        var bear = monster("Bear")
                .hitPoints(500)
                .attack("Claw", 20, Damage.parse("10d10 slashing"))
                .statBlock();
        var wall = monster("Wall").hitPoints(200).statBlock();
        var mira = wizard(hero("Mira"), 5, "conjure-animals").statBlock();
        var scenario = new Scenario(
                List.of(leg(company("standard", null, List.of(mira), List.of(wall)), null)),
                Styles.USUAL,
                key -> Optional.of(new Roster.Kind(bear, key, 0, List.of())));
        var arena = new Arena(scenario, 1, () -> {});
        var prospect = new Prospect(scenario);
        for (int number = 0; number < 2; number++) {
            var fight = arena.play(number, new Conjurer(arena.diceOf(number)), prospect);

            assertThat(fight.combatants())
                    .filteredOn(it -> it.name().startsWith("Bear"))
                    .hasSize(2);
            assertThat(fight.clock().round()).isLessThan(5);
        }
        assertThat(prospect.of(0).wins()).isEqualTo(2);
        assertThat(prospect.of(0).wasUsed("e0", "Conjure Animals")).isTrue();
        assertThat(prospect.of(0).slotsSpent().least()).isEqualTo(1);
    }

    /** Calls for two bears at its first chance. */
    private static final class Conjurer extends BotTable {
        private final Deque<String> choices = new ArrayDeque<>(List.of("spell-conjure-animals", "brown-bear-2"));

        Conjurer(RandomGenerator dice) {
            super(dice);
        }

        @Override
        public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            var wanted = question.options().stream()
                    .filter(it -> it.key().equals(choices.peek()))
                    .findFirst();
            if (wanted.isPresent()) choices.pop();
            return wanted.orElseGet(() -> super.choose(chooser, question));
        }
    }

    @Test
    void woundsAndSlotsCarryOverADayUntilARestGivesThemBack() {
        var company = company("standard", null, adventurers("standard"), nCopies(5, ORC));
        Function<@Nullable Rest, Prospect> day =
                rest -> play(crew, scenario(leg(company, rest), leg(company, rest), leg(company, null)), 40, 1);
        var hurried = day.apply(null);
        var shortRests = day.apply(Rest.SHORT);
        var longRests = day.apply(Rest.LONG);

        assertThat(hurried.of(1).fights()).isEqualTo(hurried.of(0).wins());
        assertThat(hurried.of(2).meanHitPointsLeft())
                .isLessThan(shortRests.of(2).meanHitPointsLeft());
        assertThat(hurried.of(2).meanSlotsLeft()).isLessThan(hurried.of(0).meanSlotsLeft() - 1);
        assertThat(longRests.of(2).meanSlotsLeft()).isCloseTo(longRests.of(0).meanSlotsLeft(), within(1.0));
        assertThat(Stream.of(hurried, shortRests, longRests)).allMatch(it -> it.failed() == 0);
    }

    @Test
    void aFightThatNobodyCanWinIsADraw() {
        var stone = monster("Stone").hitPoints(100_000).statBlock();
        var outcomes = play(crew, scenario(leg(company("standard", null, List.of(stone), List.of(stone)), null)), 3, 1)
                .of(0);

        assertThat(outcomes.chanceOf(Ending.DRAW)).isEqualTo(1);
        assertThat(outcomes.rounds().mean()).isEqualTo(Fight.MAX_BOT_ROUNDS);
    }

    @Test
    void aForecastEndsWhenItsTimeIsUpOrNobodyWaitsForIt() {
        var scenario = List.of(scenario(leg(company("standard", null, nCopies(9, OGRE), nCopies(9, OGRE)), null)));
        var estimates = new ArrayList<Integer>();
        var watched = new Sitting(crew, AMPLE, estimates::isEmpty, () -> {});

        assertThatThrownBy(() -> watched.play(
                        scenario,
                        Integer.MAX_VALUE / 2,
                        1,
                        it -> estimates.add(it.get(0).of(0).fights())))
                .isInstanceOf(CancellationException.class);
        assertThat(estimates).singleElement().matches(it -> it > 0);
        var late = new Sitting(crew, Duration.ZERO, () -> true, () -> {});
        assertThat(late.play(scenario, 1_000_000, 1, it -> {}).get(0).of(0).fights())
                .isLessThan(1_000_000);
        assertThatThrownBy(() -> late.transcribe(scenario.get(0), 1, 0)).hasMessageContaining("in the time");
    }

    @Test
    void theDeskAdmitsOnlySoManyAtOnce() {
        var desk = new Desk();
        var open = new ArrayList<Sitting>();
        for (int i = 0; i < Desk.MOST_OF_ONE_ACCOUNT; i++) open.add(desk.open(1, AMPLE, () -> true));
        assertThatThrownBy(() -> desk.open(1, AMPLE, () -> true)).hasMessageContaining("Too many forecasts");
        while (open.size() < Desk.MOST_AT_ONCE) open.add(desk.open(open.size(), AMPLE, () -> true));
        assertThatThrownBy(() -> desk.open(2, AMPLE, () -> true)).hasMessageContaining("Too many forecasts");

        open.get(0).close();
        desk.open(1, AMPLE, () -> true).close();
        desk.close();
    }
}
