package tablewright.encounters.fights.live;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tablewright.bestiary.api.Bestiary;
import tablewright.play.api.Answer;
import tablewright.play.api.Habits;
import tablewright.play.api.Prompt;
import tablewright.play.api.StoredJson;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Gear;
import tablewright.testing.Group;

/**
 * A fight played straight through equals the same fight saved as JSON and reloaded at every question. Each combatant
 * draws its answers from a stream of its own, so the order in which a batch is answered does not change them.
 */
@QuarkusTest
class ReloadPropertyTest {
    private static final int ROUNDS = 5;

    @Inject
    Bestiary bestiary;

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void reloadingAtEveryQuestionChangesNothing(int seed) {
        var setup = new SplittableRandom(seed);
        var roster = randomRoster(seed, setup);
        boolean typedDice = setup.nextBoolean();
        var company = new Company(roster);
        var opening = opening(company, typedDice, setup);

        var straight = company.restore(opening);
        var table = new StreamTable(seed, typedDice);
        while (!straight.isOver() && straight.clock().round() <= ROUNDS) {
            straight.step(table);
        }

        var people = new StreamTable(seed, typedDice);
        var serverDice = new SplittableRandom(seed);
        var live = LiveFight.start(company, opening, askedEverything(roster, typedDice), serverDice);
        var log = new ArrayList<>(linesOf(live));
        var stored = new Company(reloaded(roster, Roster.class));
        int reloads = 0;
        while (!live.settledFight().isOver() && live.settledFight().clock().round() <= ROUNDS) {
            live = new LiveFight(stored, reloaded(live.progress(), Progress.class), serverDice);
            var open = live.progress().action().questions();
            live.answer(people.answer(open.get(setup.nextInt(open.size())).prompt()));
            log.addAll(linesOf(live));
            reloads++;
        }
        // Live play runs on to the next question, and the straight fight follows it there.
        for (int i = 0;
                i < 100
                        && !straight.isOver()
                        && !straight.save().equals(live.progress().settled());
                i++) {
            straight.step(table);
        }

        assertThat(reloads).isPositive();
        assertThat(live.progress().settled()).isEqualTo(straight.save());
        assertThat(log).isEqualTo(table.lines);
    }

    private Roster randomRoster(int seed, RandomGenerator random) {
        var creatures = bestiary.search(Group.untouched(), "cr 0-6", 1000);
        var blocks = new ArrayList<StatBlock>(List.of(
                hero("Mira")
                        .strength(16)
                        .hitPoints(40)
                        .wearing(Gear.CHAIN_MAIL)
                        .carrying(Gear.SHIELD)
                        .wielding(Gear.LONGSWORD, Gear.JAVELIN)
                        .attacksPerAction(2)
                        .statBlock(),
                hero("Tam")
                        .dexterity(16)
                        .wearing(Gear.LEATHER)
                        .wielding(Gear.SHORTSWORD, Gear.DAGGER, Gear.LONGBOW)
                        .statBlock()));
        var entrants = new ArrayList<>(List.of(
                new Roster.Entrant("mira", "Mira", Side.PARTY, 0, Entrances.plain()),
                new Roster.Entrant("tam", "Tam", Side.PARTY, 1, Entrances.plain())));
        for (int i = 0; i < 3; i++) {
            var creature = creatures.get(random.nextInt(creatures.size())).statBlock();
            entrants.add(new Roster.Entrant(
                    "foe" + i,
                    creature.name(),
                    Side.FOES,
                    blocks.size(),
                    i == 0 ? Entrances.hidden() : Entrances.plain()));
            blocks.add(creature);
        }
        var rules = RuleBook.presets().get(seed % RuleBook.presets().size()).choices();
        var field = seed % 3 == 0 ? new Battlefield(BattleMap.empty(12, 10), null) : null;
        return new Roster(
                rules,
                "",
                field,
                List.of(),
                blocks.stream().map(it -> new Roster.Kind(it, "", 0, List.of())).toList(),
                entrants);
    }

    /** With typed dice it opens on a fireball, which asks its targets as one batch. */
    private static FightState opening(Company company, boolean withFireball, RandomGenerator random) {
        var fight = company.muster();
        if (withFireball) {
            var table = BotTable.seeded(random.nextLong());
            fight.step(table);
            var all = fight.combatants();
            new Referee(fight, table).forceSave(all.get(3), all.subList(0, 3), Attacks.fireball(13, "2d6"));
        }
        return fight.save();
    }

    private static Map<String, Habits> askedEverything(Roster roster, boolean typedDice) {
        var standing = RuleBook.assemble(roster.rules()).standingChoices().stream()
                .collect(Collectors.toMap(StandingChoice::kind, it -> StandingChoice.ASK));
        return roster.entrants().stream()
                .collect(Collectors.toMap(Roster.Entrant::id, it -> new Habits(typedDice, false, standing)));
    }

    private static List<Line> linesOf(LiveFight live) {
        return live.entries().stream().flatMap(entry -> entry.lines().stream()).toList();
    }

    private static <T> T reloaded(T value, Class<T> type) {
        return StoredJson.read(StoredJson.write(value), type);
    }

    private static final class StreamTable extends BotTable {
        final List<Line> lines = new ArrayList<>();
        private final Map<String, Random> streams = new HashMap<>();
        private final int seed;
        private final boolean typedDice;

        StreamTable(int seed, boolean typedDice) {
            super(new SplittableRandom(seed));
            this.seed = seed;
            this.typedDice = typedDice;
        }

        @Override
        public int[] roll(Combatant roller, String purpose, int count, int sides) {
            return typedDice ? faces(roller.id(), count, sides) : super.roll(roller, purpose, count, sides);
        }

        @Override
        public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            return pickFrom(chooser.id(), question.options());
        }

        Answer answer(Prompt prompt) {
            String owner = prompt.key().owner();
            return prompt.dice() == null
                    ? prompt.decide(pickFrom(owner, prompt.options()).key())
                    : prompt.read(Arrays.stream(faces(
                                    owner, prompt.dice().count(), prompt.dice().sides()))
                            .mapToObj(Integer::toString)
                            .collect(Collectors.joining(" ")));
        }

        /** Half the time the first option, so that blows are struck. */
        private <T> T pickFrom(String owner, List<T> options) {
            var stream = stream(owner);
            return options.get(stream.nextBoolean() ? 0 : stream.nextInt(options.size()));
        }

        private int[] faces(String owner, int count, int sides) {
            return stream(owner).ints(count, 1, sides + 1).toArray();
        }

        private Random stream(String owner) {
            return streams.computeIfAbsent(owner, id -> new Random(31L * seed + id.hashCode()));
        }

        @Override
        public boolean listening() {
            return true;
        }

        @Override
        public void report(Line line) {
            lines.add(line);
        }
    }
}
