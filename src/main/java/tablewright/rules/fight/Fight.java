package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Overlay;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** One fight: who is in it, where it stands, and the step that moves it on. */
public final class Fight {
    public static final int MAX_COMBATANTS = 100;
    /** Bots give up a fight that has lasted this many rounds, as a draw. */
    public static final int MAX_BOT_ROUNDS = 100;

    private final Ruleset rules;
    private final Geometry geometry;
    private final List<Combatant> combatants;
    private final Map<String, Combatant> byId = new HashMap<>();
    private final TurnOrder order;
    private final Clock clock = new Clock();
    private final Ranks party;
    private final Ranks foes;
    private final Watch watch;
    private @Nullable Interruption interruption;
    private boolean calledOff;
    private BiConsumer<Combatant, String> onUse = (user, ability) -> {};

    public Fight(Ruleset rules, Geometry geometry, List<Combatant> combatants) {
        if (combatants.size() > MAX_COMBATANTS) {
            throw new BadInput("A fight can have at most " + MAX_COMBATANTS + " combatants.");
        }
        this.rules = rules;
        this.geometry = geometry;
        // An immutable list shares its iterator with all the others in the server, which makes each loop slow.
        this.combatants = new ArrayList<>(combatants);
        this.order = new TurnOrder(combatants);
        this.party = new Ranks(Side.PARTY, combatants);
        this.foes = new Ranks(Side.FOES, combatants);
        this.combatants.forEach(it -> byId.putIfAbsent(it.id(), it));
        this.watch = new Watch(this.combatants, byId);
        this.combatants.forEach(it -> it.enter(this));
        Names.assign(combatants);
    }

    public Ruleset rules() {
        return rules;
    }

    /** With the walls that spells have raised. */
    public Geometry geometry() {
        return hasHadAScreen() ? geometry.walledAt(Overlay.solidSquares(this)) : geometry;
    }

    /** False while no overlay has ever stopped sight or passage, so that nobody need look for one. */
    boolean hasHadAScreen() {
        return watch.anyHasScreened();
    }

    /** In the order in which they joined. Not to be changed. */
    public List<Combatant> combatants() {
        return combatants;
    }

    public TurnOrder order() {
        return order;
    }

    public Clock clock() {
        return clock;
    }

    public Combatant active() {
        return order.at(clock.place());
    }

    public Optional<Combatant> find(String id) {
        return Optional.ofNullable(withId(id));
    }

    public @Nullable Combatant withId(String id) {
        return byId.get(id);
    }

    /** The living members of a side that the players know of. The list changes as they fall. */
    public List<Combatant> targets(Side side) {
        return ranks(side).targets();
    }

    /** Every sheet that a member of this side has, and perhaps some that they have had. Not to be changed. */
    public Sheet[] sheetsOf(Side side) {
        return ranks(side).sheets();
    }

    /** Whether a member of this side is dead or out of sight. */
    public boolean anyIsMissing(Side side) {
        return ranks(side).anyIsMissing();
    }

    void reshaped(Combatant combatant, boolean watchesOtherwise) {
        ranks(combatant.side()).note(combatant.sheet().model());
        if (watchesOtherwise) {
            watch.recount();
        }
    }

    public boolean isOver() {
        return calledOff || party.hasLost() || foes.hasLost();
    }

    public Optional<Result> result() {
        if (!isOver()) {
            return Optional.empty();
        }
        if (party.anyStanding() == foes.anyStanding()) {
            return Optional.of(Result.DRAW);
        }
        return Optional.of(party.anyStanding() ? Result.PARTY : Result.FOES);
    }

    /** Does the next small thing. Live play saves the fight between steps, and runs a step again to resume it. */
    public void step(Table table) {
        if (clock.round() == 0) {
            rollInitiative(table);
        } else if (interruption != null) {
            var due = interruption;
            interruption = null;
            Interruptions.resolve(due, this, table);
        } else if (!party.anyStanding() || !foes.anyStanding()) {
            Arrivals.offerNextWave(party.anyStanding() ? Side.FOES : Side.PARTY, this, table);
        } else {
            rules.turns().step(this, table);
        }
        watch.lapses().end(this, table);
    }

    /** For a table that never waits. */
    public Result playOut(Table table) {
        int lastRound = clock.round() + MAX_BOT_ROUNDS;
        while (!isOver()) {
            stepUntil(lastRound, table);
        }
        return result().orElseThrow();
    }

    /** Steps on, unless the last round has passed: then the fight is cut off as a draw. */
    public void stepUntil(int lastRound, Table table) {
        if (clock.round() > lastRound) {
            table.tell("fight.draw", "Neither side can win: the fight is cut off as a draw.");
            calledOff = true;
        } else {
            step(table);
        }
    }

    private void rollInitiative(Table table) {
        var present = Lists.keeping(combatants, it -> !it.isRemoved());
        geometry.deploy(this);
        Arrivals.rollInitiative(present, this, table);
        order.sort();
        nextRound(table);
    }

    /** For a turn structure that has a new order in every round. */
    public void rollInitiativeAgain(Table table) {
        Arrivals.roll(combatants.stream().filter(Combatant::isAlive).toList(), this, table);
        order.sort();
    }

    /** A d20 roll that is not an attack. */
    public D20 roll(Table table, Combatant roller, String rule, String purpose, Figure bonus, Edge edge) {
        return D20.roll(
                table, roller, rule, purpose, bonus, edge, rules.advantage().net(edge));
    }

    public D20 check(Table table, Combatant roller, String rule, Skill skill) {
        return Check.of(roller, skill).roll(rule, this, table);
    }

    public void apply(Combatant bearer, Effect effect, Expiry expiry) {
        bearer.effects().add(effect, expiry);
    }

    public void nextRound(Table table) {
        watch.roundEnds();
        clock.countRound();
        if (table.listening()) {
            table.tell(Line.Kind.ROUND, "5e.round", "Round {}", clock.round());
        }
        rules.turns().startRound(this, table);
    }

    /** Everything that waits for the start of this combatant's turn, whether or not it can act. */
    public void turnStarts(Combatant combatant, Table table) {
        watch.turnStarts(combatant, this, table);
        if (combatant.health().life() == Life.DYING && !combatant.isRemoved()) {
            rules.dying().startTurnDying(combatant, this, table);
        }
    }

    public void turnEnds(Combatant combatant, Table table) {
        watch.turnEnds(combatant, this, table);
    }

    /** Whether nothing at all would come of giving this combatant a turn. */
    public boolean letsGoBy(Combatant combatant) {
        return combatant.health().life() == Life.DEAD && combatant.awaiting().isEmpty();
    }

    Watch watch() {
        return watch;
    }

    /** Those who have a hook that watches others. */
    public List<Combatant> watchers() {
        return watch.watchers();
    }

    /** False is sure; true may be out of date. */
    public boolean anyEffectHangsOnAnother() {
        return watch.lapses().anyHangsOnAnother();
    }

    /** Whether an effect on anybody is called at this point. False is sure; true may be out of date. */
    public boolean anyEffectHeeds(HookPoint point) {
        return watch.anyEffectHeeds(point);
    }

    public void setLife(Combatant combatant, Life life) {
        combatant.become(life);
        watch.lapses().noteAChange();
        // Whoever is brought back from 0 hit points is still on the ground.
        if (combatant.has(Condition.UNCONSCIOUS) && combatant.creature().character()) {
            combatant.effects().add(Condition.PRONE, Expiry.NEVER);
        }
        if (life == Life.DEAD) {
            ranks(combatant.side()).died(combatant);
        } else {
            ranks(combatant.side()).recount();
        }
    }

    /** Lets the players know of a hidden combatant. */
    public void reveal(Combatant combatant, Table table) {
        if (!combatant.isHidden() || combatant.isRemoved()) {
            return;
        }
        if (combatant.presence() == Combatant.Presence.UNDISCOVERED) {
            Names.introduce(combatant, combatants);
        }
        setPresence(combatant, Combatant.Presence.SEEN);
        table.tell(Line.Kind.DEED, "fight.hidden", "{} appears.", combatant);
    }

    void setPresence(Combatant combatant, Combatant.Presence presence) {
        combatant.setPresence(presence);
        watch.lapses().noteAChange();
        ranks(combatant.side()).recount();
    }

    /** The observer hears of each feature that is used and each spell that is cast, by name. It must change nothing. */
    public void observeUses(BiConsumer<Combatant, String> observer) {
        onUse = observer;
    }

    public void noteUse(Combatant user, String ability) {
        onUse.accept(user, ability);
    }

    public boolean isInterrupted() {
        return interruption != null;
    }

    boolean isAwaitingArrivals() {
        return interruption instanceof Interruption.Arrival;
    }

    void interrupt(@Nullable Interruption next) {
        interruption = next;
    }

    void callOff() {
        calledOff = true;
    }

    private Ranks ranks(Side side) {
        return side == Side.PARTY ? party : foes;
    }

    public FightState save() {
        return new FightState(
                combatants.stream().map(Combatant::save).toList(),
                order.all().stream().map(combatants::indexOf).toList(),
                clock.save(),
                interruption,
                calledOff);
    }

    /** Puts the fight back as it was saved. Whoever has joined since is left out of it. Forecasts reuse one fight this way. */
    public void restore(FightState state) {
        int saved = state.combatants().size();
        for (int i = 0; i < combatants.size(); i++) {
            if (i < saved) {
                combatants.get(i).restore(state.combatants().get(i));
            } else {
                combatants.get(i).setPresence(Combatant.Presence.REMOVED_UNSEEN);
            }
            order.put(i, combatants.get(i < saved ? state.order().get(i) : i));
        }
        clock.restore(state.clock());
        interruption = state.interruption();
        calledOff = state.calledOff();
        party.recount();
        foes.recount();
        watch.restart();
    }
}
