package tablewright.encounters.fights.live;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tablewright.play.api.Answer;
import tablewright.play.api.Habits;
import tablewright.play.api.Replay;
import tablewright.play.api.Run;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;

/** One command's work on a fight. Each call runs it on until a person is needed or it is over. */
public final class LiveFight {
    /** What a command asks of the running on that follows it. */
    private enum Care {
        NONE,
        KEEP_DICE,
        /** After an undo, a bot that acted at once would only do it all again. */
        PAUSE_BOTS
    }

    private final Fight fight;
    private final RandomGenerator random;
    private final Journal journal;
    private final Map<String, Habits> habits;
    private final OpenQuestions questions;
    private FightState settled;
    private FightState shown;
    private List<Answer> answers;
    private List<Line> told;
    private int editsSinceAnswer;

    public LiveFight(Roster roster, Progress progress, RandomGenerator random) {
        this.fight = roster.restore(progress.settled());
        this.random = random;
        this.journal = new Journal(progress.settled().clock().round());
        this.habits = new TreeMap<>(progress.habits());
        this.questions = new OpenQuestions(progress);
        this.settled = progress.settled();
        this.shown = progress.shown();
        this.answers = progress.action().answers();
        this.told = progress.action().lines();
        this.editsSinceAnswer = progress.action().editsSinceAnswer();
    }

    public static LiveFight start(
            Roster roster, FightState opening, Map<String, Habits> habits, RandomGenerator random) {
        var live = new LiveFight(roster, new Progress(opening, Progress.Action.NONE, habits, Map.of()), random);
        live.advance();
        return live;
    }

    public Progress progress() {
        var action = new Progress.Action(
                answers, shown.equals(settled) ? null : shown, told, questions.open(), editsSinceAnswer);
        return new Progress(settled, action, habits, questions.counts());
    }

    /** What this command adds to the log. */
    public List<Entry> entries() {
        return journal.entries();
    }

    /** The fight as it was before the action in hand. */
    public Fight settledFight() {
        return fight;
    }

    public void answer(Answer answer) {
        answers = Stream.concat(answers.stream(), Stream.of(answer)).toList();
        editsSinceAnswer = 0;
        questions.close(answer.key());
        advance();
    }

    public void goBack() {
        answers = answers.subList(0, answers.size() - 1);
        questions.closeAll();
        advance();
    }

    public void setHabits(Collection<String> combatantIds, Habits chosen) {
        combatantIds.forEach(id -> habits.put(id, chosen));
        advance();
    }

    /**
     * The change counts as made just before the action in hand, which goes on if its answers still fit. If they do
     * not, it starts again; but once dice have been rolled for it, the change is refused instead.
     */
    public void edit(Consumer<Referee> change) {
        journal.open(Entry.Cause.EDIT, settled);
        settle(Replay.unattended(table -> change.accept(new Referee(fight, table)), random));
        editsSinceAnswer++;
        advance(told.stream().anyMatch(line -> line.kind() == Line.Kind.ROLL) ? Care.KEEP_DICE : Care.NONE);
    }

    /** For a reaction or a saving throw, which must not wipe out dice that are already on the table. */
    public void interrupt(Consumer<Referee> change) {
        if (!told.isEmpty()) {
            throw new BadInput("Dice are on the table. Finish the action in hand first.");
        }
        giveUpAction("");
        edit(change);
    }

    public void endTurn() {
        giveUpAction("The DM moves on.");
        edit(Referee::endTurn);
    }

    /** Bots finish the action in hand, and the fight. */
    public void autoPlay() {
        if (fight.isOver()) {
            throw new BadInput("The fight is already over.");
        }
        var run = Replay.run(fight::playOut, answers, Replay.Seating.BOTS_ONLY, random);
        if (run instanceof Run.Misfit) {
            restart();
            autoPlay();
            return;
        }
        journal.open(Entry.Cause.ACTION, settled);
        settle(((Run.Finished) run).lines());
        forgetAction();
        questions.closeAll();
    }

    /** Takes back the action in hand, if that is the latest thing that a person did. */
    public boolean undoActionInHand() {
        if (editsSinceAnswer > 0 || answers.stream().noneMatch(Answer::byPerson)) {
            return false;
        }
        giveUpAction("The DM takes back the action in hand.");
        advance(Care.PAUSE_BOTS);
        return true;
    }

    /** Goes back to the state before a logged entry, and says which of its {@code lines} that takes back. */
    public void undo(Entry.Cause cause, FightState before, List<Line> lines) {
        if (cause == Entry.Cause.EDIT && (editsSinceAnswer > 0 || answers.isEmpty())) {
            editsSinceAnswer = Math.max(0, editsSinceAnswer - 1);
        } else {
            giveUpAction("The DM takes back the action in hand.");
        }
        settled = before;
        fight.restore(before);
        journal.rewindTo(before.clock().round());
        journal.takeBack(lines);
        advance(Care.PAUSE_BOTS);
    }

    private void advance() {
        advance(Care.NONE);
    }

    private Habits habitsOf(Combatant combatant, Care care) {
        var usual = habits.getOrDefault(combatant.id(), Habits.USUAL);
        return care == Care.PAUSE_BOTS ? usual.withoutBot() : usual;
    }

    private void advance(Care care) {
        var seating = new Replay.Seating(it -> habitsOf(it, care), fight.rules().standingChoices(), true);
        int lastRound = fight.clock().round() + Fight.MAX_BOT_ROUNDS;
        while (!fight.isOver()) {
            var run = Replay.run(table -> fight.stepUntil(lastRound, table), answers, seating, random);
            if (run instanceof Run.Waiting waiting) {
                waitOn(waiting);
                return;
            }
            if (run instanceof Run.Misfit) {
                if (care == Care.KEEP_DICE) {
                    throw new BadInput(
                            "That would change dice that are already rolled. Finish or undo the action first.");
                }
                restart();
                continue;
            }
            if (answers.stream().anyMatch(Answer::byPerson)) {
                journal.open(Entry.Cause.ACTION, settled);
            }
            settle(((Run.Finished) run).lines());
            forgetAction();
        }
        giveUpAction("The fight ends before that does.");
    }

    private void waitOn(Run.Waiting waiting) {
        answers = waiting.answers();
        told = waiting.lines();
        questions.put(waiting.prompts());
        shown = fight.save();
        fight.restore(settled);
    }

    private void settle(List<Line> lines) {
        journal.write(lines);
        settled = fight.save();
        shown = settled;
    }

    private void restart() {
        fight.restore(settled);
        giveUpAction("Something has changed, so that action starts again.");
    }

    private void giveUpAction(String why) {
        journal.abandon(told, why);
        forgetAction();
        questions.closeAll();
    }

    private void forgetAction() {
        answers = List.of();
        told = List.of();
        shown = settled;
        editsSinceAnswer = 0;
    }
}
