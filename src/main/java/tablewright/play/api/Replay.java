package tablewright.play.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import tablewright.rules.bots.BotTable;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;

/**
 * The table of live play. It gives a rule the answers so far, fills in what nobody needs to be asked, and stops the
 * rule at the first question that a person must answer. Nothing stays alive between one run and the next.
 */
public final class Replay implements Table {
    /** A hundred bots that cannot hurt each other would tell hundreds of thousands of lines. */
    public static final int MOST_LINES = 10_000;

    private final Map<Answer.Key, Answer> unused = new HashMap<>();
    private final Map<Answer.Key, Integer> timesAsked = new HashMap<>();
    private final List<Answer> answers;
    private final List<Prompt> prompts = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final Seating seating;
    private final Function<Answer.Key, BotTable> server;
    private boolean misfit;

    /** Who is behind each combatant, and which standing choices the rules in force have. */
    public record Seating(
            Function<Combatant, Habits> habits,
            List<StandingChoice> standingChoices,
            Deputy deputy,
            boolean dmPresent) {
        public static final Seating BOTS_ONLY = new Seating(combatant -> Habits.BOT, List.of(), Deputy.NOBODY, false);
    }

    /** Unwinds the rule. It carries no stack trace, because it is thrown on every request. */
    private static final class Halt extends RuntimeException {
        private static final long serialVersionUID = 1;

        Halt() {
            super(null, null, false, false);
        }
    }

    private Replay(List<Answer> given, Seating seating, Function<Answer.Key, BotTable> server) {
        given.forEach(answer -> unused.put(answer.key(), answer));
        this.answers = new ArrayList<>(given);
        this.seating = seating;
        this.server = server;
    }

    /** Unless the run is {@link Run.Finished}, the rule has left its state half changed. */
    public static Run run(Consumer<Table> rule, List<Answer> given, Seating seating, RandomGenerator random) {
        var server = new BotTable(random);
        return run(rule, new Replay(given, seating, key -> server));
    }

    /** Likewise, for a rule that must not get new dice by being started again. */
    public static Run run(Consumer<Table> rule, List<Answer> given, Seating seating, Fate fate) {
        return run(rule, new Replay(given, seating, key -> new BotTable(fate.diceFor(key))));
    }

    private static Run run(Consumer<Table> rule, Replay replay) {
        boolean finished = replay.completes(() -> rule.accept(replay));
        if (replay.misfit || !replay.unused.isEmpty()) {
            return new Run.Misfit();
        }
        return finished
                ? new Run.Finished(replay.lines)
                : new Run.Waiting(replay.lines, replay.answers, replay.prompts);
    }

    /** Runs a rule to its end with bots and server dice, and returns what it told. */
    public static List<Line> unattended(Consumer<Table> rule, RandomGenerator random) {
        var server = new BotTable(random);
        var replay = new Replay(List.of(), Seating.BOTS_ONLY, key -> server);
        rule.accept(replay);
        return replay.lines;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        var key = nextKey(roller, purpose);
        var dice = Term.of(count, sides);
        var given = unused.remove(key);
        if (given != null) {
            misfit |= !given.value().equals(dice.notation());
            if (misfit) {
                throw new Halt();
            }
            return given.faces().stream().mapToInt(Integer::intValue).toArray();
        }
        if (seating.habits().apply(roller).typesDice()) {
            throw waitFor(new Prompt(key, false, "Roll " + dice.notation() + ": " + purpose + ".", List.of(), dice));
        }
        int[] faces = server.apply(key).roll(roller, purpose, count, sides);
        remember(new Answer(
                key, dice.notation(), Arrays.stream(faces, 0, count).boxed().toList(), false));
        return faces;
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        var key = nextKey(chooser, question.kind());
        var given = unused.remove(key);
        if (given != null) {
            var chosen = question.options().stream()
                    .filter(it -> it.key().equals(given.value()))
                    .findFirst();
            misfit |= chosen.isEmpty();
            return chosen.orElseThrow(Halt::new);
        }
        var choice = unasked(key, chooser, question)
                .or(() -> seating.deputy().answer(chooser, question))
                .orElseThrow(() -> waitFor(prompt(key, question)));
        remember(new Answer(key, choice.key(), List.of(), false));
        return choice;
    }

    /** A standing choice that is not open this time, such as a parry against an arrow, leaves the person to be asked. */
    private <T extends Choice> Optional<T> unasked(Answer.Key key, Combatant chooser, Question<T> question) {
        if (question.forDm() && seating.dmPresent()) {
            return Optional.empty();
        }
        var habits = seating.habits().apply(chooser);
        String setting = setting(question.kind(), habits, chooser);
        boolean goesWithout = !setting(question.follows(), habits, chooser).equals(StandingChoice.ASK);
        if (habits.bot() || goesWithout || setting.equals(StandingChoice.BOT)) {
            return Optional.of(server.apply(key).choose(chooser, question));
        }
        return question.options().stream()
                .filter(it -> it.standingKey().equals(setting))
                .findFirst();
    }

    private String setting(String kind, Habits habits, Combatant chooser) {
        return seating.standingChoices().stream()
                .filter(it -> it.kind().equals(kind))
                .map(it -> habits.setting(it, chooser.creature()))
                .findFirst()
                .orElse(StandingChoice.ASK);
    }

    private static <T extends Choice> Prompt prompt(Answer.Key key, Question<T> question) {
        var offers = question.options().stream()
                .map(it -> Prompt.Offer.of(it).advised(question.advice(it)))
                .toList();
        return new Prompt(key, question.forDm(), question.prompt(), offers, null);
    }

    @Override
    public <T> void together(List<T> parts, Consumer<T> part) {
        boolean finished = true;
        for (T each : parts) {
            finished &= completes(() -> part.accept(each));
        }
        if (!finished) {
            throw new Halt();
        }
    }

    @Override
    public boolean listening() {
        return lines.size() <= MOST_LINES;
    }

    @Override
    public void report(Line line) {
        lines.add(line);
    }

    private boolean completes(Runnable rule) {
        try {
            rule.run();
            return true;
        } catch (Halt waitingOrMisfit) {
            return false;
        }
    }

    /** A table with no people never waits, and so is never run again. */
    private void remember(Answer answer) {
        if (seating.dmPresent()) {
            answers.add(answer);
        }
    }

    private Halt waitFor(Prompt prompt) {
        prompts.add(prompt);
        return new Halt();
    }

    private Answer.Key nextKey(Combatant owner, String question) {
        int occurrence = timesAsked.merge(new Answer.Key(owner.id(), question, 0), 1, Integer::sum);
        return new Answer.Key(owner.id(), question, occurrence);
    }
}
