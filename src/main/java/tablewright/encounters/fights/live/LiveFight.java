package tablewright.encounters.fights.live;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import tablewright.encounters.fights.live.Course.Care;
import tablewright.play.api.Answer;
import tablewright.play.api.Habits;
import tablewright.play.api.Orders;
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
    private final Course course;
    private final ActionInHand action;
    private int award;

    public LiveFight(Company company, Progress progress, RandomGenerator random) {
        this(company, progress, random, Conjured.NOBODY);
    }

    public LiveFight(Company company, Progress progress, RandomGenerator random, Conjured conjured) {
        this.course = new Course(company, progress, random, conjured);
        this.action = course.action;
        this.award = progress.award();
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
        live.course.advance();
        return live;
    }

    public Progress progress() {
        return new Progress(
                course.settled,
                action.save(course.settled),
                course.habits,
                action.questionsPut(),
                course.orders,
                course.rulings,
                award);
    }

    /** Another one once somebody has joined, or their joining has been undone. */
    public Company company() {
        return course.company;
    }

    /** What this command adds to the log. */
    public List<Entry> entries() {
        return course.journal.entries();
    }

    /** Whether this command has also struck out entries that were logged before. */
    public boolean hasTakenBackEntries() {
        return course.journal.hasTakenBack();
    }

    /** The fight as it was before the action in hand. */
    public Fight settledFight() {
        return course.fight;
    }

    public void answer(Answer answer) {
        action.add(answer);
        course.advance();
    }

    public void goBack() {
        action.goBack();
        course.advance();
    }

    public void setHabits(Collection<String> combatantIds, UnaryOperator<Habits> change) {
        combatantIds.forEach(id -> course.habits.put(id, change.apply(course.habitsOf(id))));
        course.advance();
    }

    /** All that follows from the orders is one entry to undo, whoever is asked on the way. */
    public void order(Orders given) {
        requireNoDiceOnTheTable();
        course.giveUpAction("");
        course.journal.open(Entry.Cause.ACTION, course.settled);
        course.orders = given;
        course.advance();
    }

    /** {@code longer} is this fight's roster with the newcomers at its end. */
    public void admit(Roster longer, Map<String, Habits> theirHabits) {
        int known = course.fight.combatants().size();
        course.regroup(longer);
        course.habits.putAll(theirHabits);
        var everyone = course.fight.combatants();
        interrupt(referee -> referee.bringIn(everyone.subList(known, everyone.size())));
    }

    /** Where it leads to a roll or a choice that is a person's own, it waits for them, unless an action is in hand. */
    public void damage(Combatant target, List<Damage> parts, Potency potency) {
        Consumer<Referee> atOnce = referee -> referee.damage(target, parts, potency);
        var fight = course.fight;
        boolean canWait =
                action.told().isEmpty() && fight.clock().round() > 0 && !fight.isOver() && !fight.isInterrupted();
        if (canWait && wouldAskAnyone(atOnce)) {
            interrupt(referee -> referee.damageNext(target, parts, potency));
        } else {
            edit(atOnce);
        }
    }

    private boolean wouldAskAnyone(Consumer<Referee> change) {
        var trial = course.runAside(table -> change.accept(new Referee(course.fight, table)));
        course.fight.restore(course.settled);
        return trial instanceof Run.Waiting;
    }

    public void dismissRulings() {
        course.rulings = Rulings.NONE;
    }

    public int award() {
        return award;
    }

    /** 0 takes the award back. */
    public void setAward(int each) {
        award = each;
        course.journal.notice(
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
        course.changeByHand(change);
        action.countEdit();
        boolean rolled = action.told().stream().anyMatch(line -> line.kind() == Line.Kind.ROLL);
        course.advance(rolled ? Care.KEEP_DICE : Care.NONE);
    }

    /**
     * For a reaction, a saving throw or an arrival, which must not wipe out dice that are already on the table. If it
     * asks nobody anything, a choice that somebody had begun stands, so that a secret one goes unnoticed.
     */
    public void interrupt(Consumer<Referee> change) {
        requireNoDiceOnTheTable();
        course.changeByHand(change);
        var run = course.runAside(course.fight::step);
        if (run instanceof Run.Waiting waiting) {
            course.giveUpAction("");
            course.waitOn(waiting);
            action.countEdit();
        } else {
            course.settle(((Run.Finished) run).lines());
            action.countEdit();
            course.advance();
        }
    }

    private void requireNoDiceOnTheTable() {
        if (!action.told().isEmpty()) {
            throw new BadInput("Dice are on the table. Finish the action in hand first.");
        }
    }

    public void endTurn() {
        course.giveUpAction("The DM moves on.");
        edit(Referee::endTurn);
    }

    public void autoPlay() {
        if (course.fight.isOver()) {
            throw new BadInput("The fight is already over.");
        }
        course.playOut();
    }

    /** Takes back the action in hand, if that is the latest thing that a person did. */
    public boolean undoActionInHand() {
        if (course.orders != null || action.isEditedSinceAnswer() || !action.isAnsweredByAPerson()) {
            return false;
        }
        course.giveUpAction("The DM takes back the action in hand.");
        course.advance(Care.PAUSE_BOTS);
        return true;
    }

    /** Goes back to the state before a logged entry, and says which of its {@code lines} that takes back. */
    public void undo(Entry.Cause cause, FightState before, List<Line> lines) {
        if (cause == Entry.Cause.EDIT
                && (action.isEditedSinceAnswer() || action.answers().isEmpty())
                && !course.fight.isInterrupted()) {
            action.uncountEdit();
        } else {
            course.giveUpAction("The DM takes back the action in hand.");
        }
        if (cause != Entry.Cause.EDIT) {
            course.orders = null;
        }
        course.rulings = course.rulings.without(lines);
        course.rewindTo(before);
        course.journal.takeBack(lines);
        course.advance(Care.PAUSE_BOTS);
    }
}
