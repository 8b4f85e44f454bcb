package tablewright.encounters.fights.live;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Answer;
import tablewright.play.api.Deputy;
import tablewright.play.api.Habits;
import tablewright.play.api.Orders;
import tablewright.play.api.Replay;
import tablewright.play.api.Run;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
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

    private final RandomGenerator random;
    private final Conjured conjured;
    private final Journal journal;
    private final Map<String, Habits> habits;
    private final OpenQuestions questions;
    private Company company;
    private Fight fight;
    private @Nullable Orders orders;
    private Rulings rulings;
    private int award;
    private FightState settled;
    private FightState shown;
    private List<Answer> answers;
    private List<Line> told;
    private int editsSinceAnswer;

    public LiveFight(Company company, Progress progress, RandomGenerator random) {
        this(company, progress, random, Conjured.NOBODY);
    }

    public LiveFight(Company company, Progress progress, RandomGenerator random, Conjured conjured) {
        this.conjured = conjured;
        this.company = company;
        this.fight = company.restore(progress.settled());
        this.orders = progress.orders();
        this.rulings = progress.rulings();
        this.award = progress.award();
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
            Company company, FightState opening, Map<String, Habits> habits, RandomGenerator random) {
        return start(company, opening, habits, random, Conjured.NOBODY);
    }

    public static LiveFight start(
            Company company,
            FightState opening,
            Map<String, Habits> habits,
            RandomGenerator random,
            Conjured conjured) {
        var live = new LiveFight(company, Progress.opening(opening, habits), random, conjured);
        live.advance();
        return live;
    }

    public Progress progress() {
        var action = new Progress.Action(
                answers, shown.equals(settled) ? null : shown, told, questions.open(), editsSinceAnswer);
        return new Progress(settled, action, habits, questions.counts(), orders, rulings, award);
    }

    /** Another one once somebody has joined, or their joining has been undone. */
    public Company company() {
        return company;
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
        int lastByPerson = answers.size() - 1;
        while (!answers.get(lastByPerson).byPerson()) {
            lastByPerson--;
        }
        answers = answers.subList(0, lastByPerson);
        questions.closeAll();
        advance();
    }

    public void setHabits(Collection<String> combatantIds, UnaryOperator<Habits> change) {
        combatantIds.forEach(id -> habits.put(id, change.apply(habitsOf(id))));
        advance();
    }

    /** All that follows from the orders is one entry to undo, whoever is asked on the way. */
    public void order(Orders given) {
        requireNoDiceOnTheTable();
        giveUpAction("");
        journal.open(Entry.Cause.ACTION, settled);
        orders = given;
        advance();
    }

    /** {@code longer} is this fight's roster with the newcomers at its end. */
    public void admit(Roster longer, Map<String, Habits> theirHabits) {
        int known = fight.combatants().size();
        regroup(longer, settled);
        habits.putAll(theirHabits);
        interrupt(referee -> referee.bringIn(
                fight.combatants().subList(known, fight.combatants().size())));
    }

    /** Completes a spell that waits for the bestiary, as part of the entry that cast it. */
    private void conjure(Summons summons) {
        var kind = conjured.find(summons.spell().creature()).orElse(null);
        int known = fight.combatants().size();
        if (kind != null && summons.adds(company.roster())) regroup(summons.addedTo(company.roster(), kind), settled);
        var newcomers = fight.combatants().subList(known, fight.combatants().size());
        newcomers.forEach(it -> habits.put(it.id(), habitsOf(summons.bearer())));
        settle(Replay.unattended(table -> summons.complete(kind, newcomers, fight, table), random));
    }

    private void regroup(Roster roster, FightState state) {
        company = new Company(roster);
        fight = company.restore(state);
    }

    /** Where it leads to a roll or a choice that is a person's own, it waits for them, unless an action is in hand. */
    public void damage(Combatant target, List<Damage> parts, Potency potency) {
        Consumer<Referee> atOnce = referee -> referee.damage(target, parts, potency);
        boolean canWait = told.isEmpty() && fight.clock().round() > 0 && !fight.isOver() && !fight.isInterrupted();
        if (canWait && wouldAskAnyone(atOnce)) {
            interrupt(referee -> referee.damageNext(target, parts, potency));
        } else {
            edit(atOnce);
        }
    }

    private boolean wouldAskAnyone(Consumer<Referee> change) {
        var trial =
                Replay.run(table -> change.accept(new Referee(fight, table)), List.of(), seating(Care.NONE), random);
        fight.restore(settled);
        return trial instanceof Run.Waiting;
    }

    public void dismissRulings() {
        rulings = Rulings.NONE;
    }

    public int award() {
        return award;
    }

    /** 0 takes the award back. */
    public void setAward(int each) {
        award = each;
        journal.notice(
                "fight.xp",
                each == 0
                        ? "The DM takes back the XP."
                        : String.format(Locale.US, "Each character gains %,d XP.", each),
                false);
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

    /**
     * For a reaction, a saving throw or an arrival, which must not wipe out dice that are already on the table. If it
     * asks nobody anything, a choice that somebody had begun stands, so that a secret one goes unnoticed.
     */
    public void interrupt(Consumer<Referee> change) {
        requireNoDiceOnTheTable();
        journal.open(Entry.Cause.EDIT, settled);
        settle(Replay.unattended(table -> change.accept(new Referee(fight, table)), random));
        var run = Replay.run(fight::step, List.of(), seating(Care.NONE), random);
        if (run instanceof Run.Waiting waiting) {
            giveUpAction("");
            waitOn(waiting);
            editsSinceAnswer = 1;
        } else {
            settle(((Run.Finished) run).lines());
            editsSinceAnswer++;
            advance();
        }
    }

    private void requireNoDiceOnTheTable() {
        if (!told.isEmpty()) {
            throw new BadInput("Dice are on the table. Finish the action in hand first.");
        }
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
        orders = null;
        dismissRulings();
        forgetAction();
        questions.closeAll();
    }

    /** Takes back the action in hand, if that is the latest thing that a person did. */
    public boolean undoActionInHand() {
        if (orders != null || editsSinceAnswer > 0 || answers.stream().noneMatch(Answer::byPerson)) {
            return false;
        }
        giveUpAction("The DM takes back the action in hand.");
        advance(Care.PAUSE_BOTS);
        return true;
    }

    /** Goes back to the state before a logged entry, and says which of its {@code lines} that takes back. */
    public void undo(Entry.Cause cause, FightState before, List<Line> lines) {
        if (cause == Entry.Cause.EDIT && (editsSinceAnswer > 0 || answers.isEmpty()) && !fight.isInterrupted()) {
            editsSinceAnswer = Math.max(0, editsSinceAnswer - 1);
        } else {
            giveUpAction("The DM takes back the action in hand.");
        }
        if (cause != Entry.Cause.EDIT) {
            orders = null;
        }
        rulings = rulings.without(lines);
        settled = before;
        shown = before;
        if (before.combatants().size() < fight.combatants().size()) {
            regroup(company.roster().upTo(before.combatants().size()), before);
        } else {
            fight.restore(before);
        }
        journal.rewindTo(before.clock().round());
        journal.takeBack(lines);
        advance(Care.PAUSE_BOTS);
    }

    private void advance() {
        advance(Care.NONE);
    }

    private Habits habitsOf(String combatantId) {
        return habits.getOrDefault(combatantId, Habits.USUAL);
    }

    private Replay.Seating seating(Care care) {
        return new Replay.Seating(
                it -> care == Care.PAUSE_BOTS ? habitsOf(it.id()).withBot(false) : habitsOf(it.id()),
                company.standingChoices(),
                orders == null ? Deputy.NOBODY : orders.deputyIn(fight),
                true);
    }

    private void advance(Care asked) {
        var care = asked;
        int lastRound = fight.clock().round() + Fight.MAX_BOT_ROUNDS;
        while (!fight.isOver()) {
            if (orders != null && !orders.holdIn(fight)) {
                orders = null;
            }
            var summons = answers.isEmpty() ? Summons.dueIn(fight) : Optional.<Summons>empty();
            if (summons.isPresent()) {
                conjure(summons.get());
                continue;
            }
            var run = Replay.run(table -> fight.stepUntil(lastRound, table), answers, seating(care), random);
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
            boolean byPerson = answers.stream().anyMatch(Answer::byPerson);
            if (orders == null && byPerson) {
                journal.open(Entry.Cause.ACTION, settled);
            }
            var before = settled;
            settle(((Run.Finished) run).lines());
            forgetAction();
            // A bot whose choice changed nothing would make it for ever, so a person is asked instead.
            if (!byPerson && settled.equals(before)) {
                orders = null;
                care = Care.PAUSE_BOTS;
            }
        }
        orders = null;
        giveUpAction("The fight ends before that does.");
    }

    private void waitOn(Run.Waiting waiting) {
        answers = waiting.answers();
        rulings = rulings.after(fresh(waiting.lines()), fight.clock().round());
        told = waiting.lines();
        questions.put(waiting.prompts());
        shown = fight.save();
        fight.restore(settled);
    }

    private void settle(List<Line> lines) {
        journal.write(lines);
        rulings = rulings.after(fresh(lines), fight.clock().round());
        settled = fight.save();
        shown = settled;
    }

    /** An action tells its lines again each time that it is run. */
    private List<Line> fresh(List<Line> lines) {
        return lines.stream().filter(line -> !told.contains(line)).toList();
    }

    private void restart() {
        fight.restore(settled);
        giveUpAction("Something has changed, so that action starts again.");
    }

    private void giveUpAction(String why) {
        journal.abandon(told, why);
        rulings = rulings.without(told);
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
