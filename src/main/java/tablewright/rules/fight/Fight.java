package tablewright.rules.fight;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;

/** One fight: who is in it, where it stands, and the step that moves it on. */
public final class Fight {
    public static final int MAX_COMBATANTS = 100;
    /** Bots give up a fight that has lasted this many rounds, as a draw. */
    public static final int MAX_BOT_ROUNDS = 100;

    private final Ruleset rules;
    private final Geometry geometry;
    private final List<Combatant> combatants;
    private final TurnOrder order;
    private final Clock clock = new Clock();
    private final Ranks party;
    private final Ranks foes;
    private @Nullable Interruption interruption;
    private boolean calledOff;
    private boolean anyEffectWaitsForATurn;

    public Fight(Ruleset rules, Geometry geometry, List<Combatant> combatants) {
        if (combatants.size() > MAX_COMBATANTS) {
            throw new BadInput("A fight can have at most " + MAX_COMBATANTS + " combatants.");
        }
        this.rules = rules;
        this.geometry = geometry;
        this.combatants = List.copyOf(combatants);
        this.order = new TurnOrder(combatants);
        this.party = new Ranks(Side.PARTY, combatants);
        this.foes = new Ranks(Side.FOES, combatants);
        Names.assign(combatants);
    }

    public Ruleset rules() {
        return rules;
    }

    public Geometry geometry() {
        return geometry;
    }

    /** In the order in which they joined. */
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
        return combatants.stream().filter(it -> it.id().equals(id)).findFirst();
    }

    /** The living members of a side that the players know of. The list changes as they fall. */
    public List<Combatant> targets(Side side) {
        return ranks(side).targets();
    }

    public boolean isOver() {
        return calledOff || !party.anyStanding() || !foes.anyStanding();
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
            resolve(due, table);
        } else {
            rules.turns().step(this, table);
        }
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
        table.together(
                combatants,
                it -> it.setInitiative(roll(
                                table,
                                it,
                                "5e.initiative",
                                "initiative",
                                it.sheet().initiative(),
                                Conditions.onCheck(it))
                        .total()));
        order.sort();
        nextRound(table);
    }

    private void resolve(Interruption due, Table table) {
        if (due instanceof Interruption.Reaction reaction) {
            Reactions.take(find(reaction.combatant()).orElseThrow(), this, table);
        } else if (due instanceof Interruption.Save save) {
            var targets = save.targets().stream()
                    .map(id -> find(id).orElseThrow())
                    .filter(it -> !it.isRemoved())
                    .toList();
            new ForcedSave(this, find(save.source()).orElseThrow(), targets, save.effect()).resolve(table);
        }
    }

    /** A d20 roll that is not an attack. */
    public D20 roll(Table table, Combatant roller, String rule, String purpose, Figure bonus, Edge edge) {
        return D20.roll(
                table, roller, rule, purpose, bonus, edge, rules.advantage().net(edge));
    }

    public D20 check(Table table, Combatant roller, String rule, Skill skill) {
        return roll(table, roller, rule, skill.checkName(), roller.sheet().skill(skill), Conditions.onCheck(roller));
    }

    /** Puts an effect on a combatant. Effects that end by the clock must come this way. */
    public void apply(Combatant bearer, Effect effect, Expiry expiry) {
        bearer.effects().add(effect, expiry);
        anyEffectWaitsForATurn |= expiry.waitsForATurn();
    }

    public void nextRound(Table table) {
        for (int i = 0; i < order.size(); i++) {
            order.at(i).effects().expire(Expiry.Moment.END_OF_ROUND, "");
        }
        clock.countRound();
        table.tell(Line.Kind.ROUND, "5e.round", "Round {}", clock.round());
        rules.turns().startRound(this, table);
    }

    /** Everything that waits for the start of this combatant's turn, whether or not it can act. */
    public void turnStarts(Combatant combatant, Table table) {
        if (anyEffectWaitsForATurn) {
            expire(effects -> effects.turnStarts(combatant.id()));
        }
        if (combatant.health().life() == Life.DYING && !combatant.isRemoved()) {
            rules.dying().startTurnDying(combatant, this, table);
        }
    }

    public void turnEnds(Combatant combatant) {
        if (anyEffectWaitsForATurn) {
            expire(effects -> effects.expire(Expiry.Moment.END_OF_THIS_TURN, combatant.id()));
        }
    }

    private void expire(Consumer<Effects> expiry) {
        anyEffectWaitsForATurn = false;
        for (int i = 0; i < combatants.size(); i++) {
            var effects = combatants.get(i).effects();
            if (effects.anyWaitsForATurn()) {
                expiry.accept(effects);
                anyEffectWaitsForATurn = true;
            }
        }
    }

    public void setLife(Combatant combatant, Life life) {
        combatant.health().become(life);
        // Whoever is brought back from 0 hit points is still on the ground.
        if (life != Life.UP && combatant.creature().character()) {
            combatant.effects().add(Condition.PRONE, Expiry.NEVER);
        }
        ranks(combatant.side()).recount();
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
        ranks(combatant.side()).recount();
    }

    public boolean isInterrupted() {
        return interruption != null;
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

    /** Puts the fight back as it was saved. Forecasts reuse one fight this way. */
    public void restore(FightState state) {
        anyEffectWaitsForATurn = false;
        for (int i = 0; i < combatants.size(); i++) {
            var combatant = combatants.get(i);
            combatant.restore(state.combatants().get(i));
            anyEffectWaitsForATurn |= combatant.effects().anyWaitsForATurn();
            order.put(i, combatants.get(state.order().get(i)));
        }
        clock.restore(state.clock());
        interruption = state.interruption();
        calledOff = state.calledOff();
        party.recount();
        foes.recount();
    }
}
