package tablewright.encounters.fights.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Deputy;
import tablewright.play.api.Habits;
import tablewright.play.api.Orders;
import tablewright.play.api.Replay;
import tablewright.play.api.Run;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Table;

/** Runs a fight on from its settled state, until a person is needed or it is over. */
final class Course {
    /** What a command asks of the running on that follows it. */
    enum Care {
        NONE,
        KEEP_DICE,
        /** After an undo, a bot that acted at once would only do it all again. */
        PAUSE_BOTS
    }

    final Journal journal;
    final ActionInHand action;
    final Map<String, Habits> habits;
    Company company;
    Fight fight;
    FightState settled;
    Rulings rulings;

    @Nullable
    Orders orders;

    private final RandomGenerator random;
    private final Conjured conjured;

    Course(Company company, Progress progress, RandomGenerator random, Conjured conjured) {
        this.journal = new Journal(progress.settled().clock().round());
        this.action = new ActionInHand(progress);
        this.habits = new TreeMap<>(progress.habits());
        this.company = company;
        this.fight = company.restore(progress.settled());
        this.settled = progress.settled();
        this.rulings = progress.rulings();
        this.orders = progress.orders();
        this.random = random;
        this.conjured = conjured;
    }

    void advance() {
        advance(Care.NONE);
    }

    void advance(Care asked) {
        var care = asked;
        int lastRound = fight.clock().round() + Fight.MAX_BOT_ROUNDS;
        while (!fight.isOver()) {
            if (orders != null && !orders.holdIn(fight)) {
                orders = null;
            }
            var summons = action.answers().isEmpty() ? Summons.dueIn(fight) : Optional.<Summons>empty();
            if (summons.isPresent()) {
                conjure(summons.get());
                continue;
            }
            var run = Replay.run(table -> fight.stepUntil(lastRound, table), action.answers(), seating(care), random);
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
            boolean byPerson = action.isAnsweredByAPerson();
            if (orders == null && byPerson) {
                journal.open(Entry.Cause.ACTION, settled);
            }
            var before = settled;
            settle(((Run.Finished) run).lines());
            action.finish();
            // A bot whose choice changed nothing would make it for ever, so a person is asked instead.
            if (!byPerson && settled.equals(before)) {
                orders = null;
                care = Care.PAUSE_BOTS;
            }
        }
        orders = null;
        giveUpAction("The fight ends before that does.");
    }

    /** Bots finish the action in hand, and the fight. */
    void playOut() {
        var run = Replay.run(fight::playOut, action.answers(), Replay.Seating.BOTS_ONLY, random);
        if (run instanceof Run.Misfit) {
            restart();
            playOut();
            return;
        }
        journal.open(Entry.Cause.ACTION, settled);
        settle(((Run.Finished) run).lines());
        orders = null;
        rulings = Rulings.NONE;
        action.drop();
    }

    /** Runs something that is no part of the action in hand. The caller settles it, waits on it or restores. */
    Run runAside(Consumer<Table> rule) {
        return Replay.run(rule, List.of(), seating(Care.NONE), random);
    }

    /** As an entry of its own, and asking nobody. */
    void changeByHand(Consumer<Referee> change) {
        journal.open(Entry.Cause.EDIT, settled);
        settle(Replay.unattended(table -> change.accept(new Referee(fight, table)), random));
    }

    /** Completes a spell that waits for the bestiary, as part of the entry that cast it. */
    private void conjure(Summons summons) {
        var kind = conjured.find(summons.spell().creature()).orElse(null);
        int known = fight.combatants().size();
        if (kind != null && summons.adds(company.roster())) regroup(summons.addedTo(company.roster(), kind));
        var newcomers = fight.combatants().subList(known, fight.combatants().size());
        newcomers.forEach(it -> habits.put(it.id(), habitsOf(summons.bearer())));
        settle(Replay.unattended(table -> summons.complete(kind, newcomers, fight, table), random));
    }

    void regroup(Roster roster) {
        company = new Company(roster);
        fight = company.restore(settled);
    }

    void rewindTo(FightState before) {
        settled = before;
        action.forgetWhereItStopped();
        if (before.combatants().size() < fight.combatants().size()) {
            regroup(company.roster().upTo(before.combatants().size()));
        } else {
            fight.restore(before);
        }
        journal.rewindTo(before.clock().round());
    }

    Habits habitsOf(String combatantId) {
        return habits.getOrDefault(combatantId, Habits.USUAL);
    }

    private Replay.Seating seating(Care care) {
        return new Replay.Seating(
                it -> care == Care.PAUSE_BOTS ? habitsOf(it.id()).withBot(false) : habitsOf(it.id()),
                company.standingChoices(),
                orders == null ? Deputy.NOBODY : orders.deputyIn(fight),
                true);
    }

    void waitOn(Run.Waiting waiting) {
        rulings =
                rulings.after(action.notYetTold(waiting.lines()), fight.clock().round());
        action.stopAt(waiting, fight.save());
        fight.restore(settled);
    }

    void settle(List<Line> lines) {
        journal.write(lines);
        rulings = rulings.after(action.notYetTold(lines), fight.clock().round());
        settled = fight.save();
        action.forgetWhereItStopped();
    }

    private void restart() {
        fight.restore(settled);
        giveUpAction("Something has changed, so that action starts again.");
    }

    void giveUpAction(String why) {
        journal.abandon(action.told(), why);
        rulings = rulings.without(action.told());
        action.drop();
    }
}
