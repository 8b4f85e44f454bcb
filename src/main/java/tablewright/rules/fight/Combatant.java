package tablewright.rules.fight;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.effects.Surprised;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** One creature or character in one fight. */
public final class Combatant implements Choice {
    private final String id;
    private final String kindName;
    private final Side side;

    private final Score score = new Score();
    private final Health health = new Health();
    private final Budget budget;
    private final Hands hands;
    private final Effects effects;
    private final Standing standing;
    private final Awaiting awaiting;
    private final Shape shape;
    private Sheet sheet;
    private @Nullable Fight fight;
    private Billing billing = new Billing("", 0, false);
    private String name;
    private Presence presence = Presence.SEEN;
    private int initiative;
    private @Nullable Square square;
    private @Nullable Space space;

    // Asked at every step and of everybody, so worked out when they change.
    private long conditions;
    private boolean alive;
    private boolean up;
    private boolean able;

    public enum Presence {
        /** In a wave that has not come yet. */
        WAITING,
        /** Only the DM knows of it, and it goes by a letter so that the others' numbers give nothing away. */
        UNDISCOVERED,
        /** The players have seen it, and the DM has hidden it again. */
        HIDDEN,
        SEEN,
        REMOVED,
        REMOVED_UNSEEN
    }

    public record State(
            String name,
            Presence presence,
            int initiative,
            Vitals vitals,
            Budget.State budget,
            Hands.State hands,
            List<Effects.Lasting> effects,
            @Nullable Square square,
            Score.State score,
            Billing billing) {}

    /** How it was to enter the fight. */
    public record Billing(String group, int wave, boolean unseen) {}

    /** {@code kindName} is what the table calls it; the fight numbers those that share one. */
    public Combatant(String id, String kindName, Side side, Sheet sheet) {
        this.id = id;
        this.kindName = kindName;
        this.name = kindName;
        this.side = side;
        this.shape = new Shape(sheet);
        this.sheet = sheet;
        this.standing = new Standing(Inborn.of(sheet));
        this.awaiting = new Awaiting(id);
        this.budget = new Budget(sheet);
        this.hands = new Hands(this, sheet);
        this.effects = new Effects(this);
        health.restore(Vitals.unhurt(sheet));
        takeStock();
    }

    /** For a character who comes to the fight already hurt. */
    public Combatant with(Vitals vitals) {
        health.restore(vitals);
        takeStock();
        effects.restore(Lists.map(vitals.lasting(), it -> new Effects.Lasting(it, vitals.expiryOf(it))));
        if (vitals.life() != Life.UP) {
            effects.add(Condition.PRONE, Expiry.NEVER);
        }
        return this;
    }

    /** For a creature that the players do not know of when the fight starts. */
    public Combatant undiscovered() {
        billing = new Billing(billing.group(), billing.wave(), true);
        setPresence(presence == Presence.WAITING ? presence : Presence.UNDISCOVERED);
        return this;
    }

    /** Those who share a group share one initiative roll. */
    public Combatant inGroup(String key) {
        billing = new Billing(key, billing.wave(), billing.unseen());
        return this;
    }

    /** It stays out of the fight until its wave is sent in. */
    public Combatant waitingFor(int wave) {
        billing = new Billing(billing.group(), wave, billing.unseen());
        setPresence(Presence.WAITING);
        return this;
    }

    public Combatant surprised() {
        effects.add(new Surprised(), Expiry.endOfNextTurn(this));
        return this;
    }

    /** Empty if it rolls its own initiative. */
    public String initiativeGroup() {
        return billing.group();
    }

    public int wave() {
        return billing.wave();
    }

    boolean arrivesUnseen() {
        return billing.unseen();
    }

    void enter(Fight joined) {
        fight = joined;
    }

    /** For hooks that are given only their bearer. */
    public Fight fight() {
        return Objects.requireNonNull(fight);
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    String kindName() {
        return kindName;
    }

    void rename(String newName) {
        name = newName;
    }

    public Side side() {
        return side;
    }

    public Sheet sheet() {
        return sheet;
    }

    public StatBlock creature() {
        return sheet.creature();
    }

    /** Those of the rules and of its traits, then its effects. Not to be changed. */
    public Hooks[] hooks() {
        return standing.hooks(effects.borne());
    }

    /** Those of its hooks that have anything to do at this point, in the same order. Not to be changed. */
    public Hooks[] hooksAt(HookPoint point) {
        return standing.hooksAt(point);
    }

    /** Whether {@link #hooksAt} would give any. */
    public boolean heeds(HookPoint point) {
        return standing.heeds(point);
    }

    public Score score() {
        return score;
    }

    /** What it takes from the fight. */
    public Vitals vitals() {
        return effects.carriedBy(health.save());
    }

    Standing standing() {
        return standing;
    }

    Awaiting awaiting() {
        return awaiting;
    }

    /** Null until it is in a fight. */
    @Nullable
    Watch watch() {
        return fight == null ? null : fight.watch();
    }

    void effectsChanged(long changedPoints, boolean mayReshape) {
        standing.sumUp(effects.borne(), changedPoints);
        space = null;
        budget.bar(standing.barredCosts());
        if (mayReshape && shape.follow(effects.reshapings())) {
            takeShape();
        }
        takeStock();
    }

    /** Whether an effect has changed its stat block. */
    public boolean isReshaped() {
        return shape.isChanged();
    }

    private void takeShape() {
        var before = sheet;
        sheet = shape.sheet();
        if (sheet.model().equals(before.model())) {
            return;
        }
        boolean sameStrikes = shape.hasTheStrikesOf(before);
        boolean watched = standing.watchesOthers();
        health.setHitPoints(Math.min(health.hitPoints(), shape.listedHitPoints()));
        standing.follow(Inborn.of(sheet));
        budget.follow(sheet, sameStrikes);
        hands.follow(sheet, sameStrikes);
        if (fight != null) {
            fight.reshaped(this, watched != standing.watchesOthers());
        }
    }

    /** For after any change to its life, presence or effects. */
    private void takeStock() {
        var life = health.life();
        boolean awake = life == Life.UP || (life != Life.DEAD && standing.is(Gist.Mark.AWAKE));
        conditions = standing.conditions() | (awake ? 0 : Bits.of(Condition.UNCONSCIOUS));
        alive = life != Life.DEAD && !isRemoved();
        up = life == Life.UP && !isRemoved();
        able = !isRemoved() && !standing.is(Gist.Mark.STALLED) && !Conditions.incapacitate(this);
    }

    void become(Life life) {
        health.become(life);
        takeStock();
    }

    public Health health() {
        return health;
    }

    public Budget budget() {
        return budget;
    }

    public Hands hands() {
        return hands;
    }

    public Effects effects() {
        return effects;
    }

    public int initiative() {
        return initiative;
    }

    void setInitiative(int total) {
        initiative = total;
    }

    /** Null when there is no map. */
    @Override
    public @Nullable Square square() {
        return square;
    }

    public void placeAt(@Nullable Square newSquare) {
        square = newSquare;
        space = null;
        if (fight != null) {
            fight.watch().lapses().noteAMove();
        }
    }

    public boolean isOnAMap() {
        return square != null;
    }

    /** It must have a square. Every distance starts here, so it is kept until the combatant moves or changes. */
    public Space space() {
        if (space == null) {
            space = Space.takenBy(this);
        }
        return space;
    }

    Presence presence() {
        return presence;
    }

    void setPresence(Presence newPresence) {
        presence = newPresence;
        takeStock();
    }

    /** Whether the players must not learn of it. */
    public boolean isHidden() {
        return presence != Presence.SEEN && presence != Presence.REMOVED;
    }

    /** Whether it has left the fight, or not yet come. */
    public boolean isRemoved() {
        return presence != Presence.SEEN && presence != Presence.HIDDEN && presence != Presence.UNDISCOVERED;
    }

    public boolean isWaiting() {
        return presence == Presence.WAITING;
    }

    /** Whether it is in the fight and not dead. */
    public boolean isAlive() {
        return alive;
    }

    /** Whether it is in the fight and above 0 hit points. */
    public boolean isStanding() {
        return up;
    }

    public boolean has(Condition condition) {
        return Bits.has(conditions, condition);
    }

    long conditions() {
        return conditions;
    }

    public boolean canAct() {
        return able;
    }

    /** Whether it can act, has no condition, and bears no effect that steps in anywhere. */
    public boolean isUnhindered() {
        return able && conditions == 0 && !standing.anyEffectStepsIn();
    }

    /** Whether it can dodge, parry or block at all. */
    public boolean canDefend() {
        return canAct() && !standing.is(Gist.Mark.DEFENSELESS);
    }

    /** After whatever has drained it. */
    public int maxHitPoints() {
        int maximum = shape.listedHitPoints();
        for (var hook : hooksAt(HookPoint.DRAINED_HIT_POINTS)) {
            maximum -= hook.drainedHitPoints();
        }
        return maximum > 1 && health.exhaustion() >= Exhaustion.HALVES_HIT_POINTS ? maximum / 2 : Math.max(0, maximum);
    }

    /** In feet, before anything doubles it. */
    public int speed() {
        return speedFrom(sheet.speed().value());
    }

    /** What is left of one of its listed speeds, such as its flying speed. */
    public int speedFrom(int listed) {
        if (Conditions.stop(this) || !budget.has(Cost.MOVEMENT)) {
            return 0;
        }
        int feet = listed;
        boolean halved = health.exhaustion() >= Exhaustion.HALVES_SPEED;
        for (var hook : hooksAt(HookPoint.SPEED_CHANGE)) {
            feet += hook.speedChange(this);
        }
        for (var hook : hooksAt(HookPoint.HALVES_SPEED)) {
            halved |= hook.halvesSpeed(this);
        }
        return Math.max(0, halved ? feet / 2 : feet);
    }

    public int doubledSpeed() {
        return heeds(HookPoint.DOUBLES_SPEED) && effects.any(Effect::doublesSpeed) ? 2 * speed() : speed();
    }

    public int feetLeft() {
        return budget.feetLeft(doubledSpeed());
    }

    public boolean canMake(Strike strike) {
        for (var hook : hooksAt(HookPoint.BARS)) {
            if (hook.bars(this, strike)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String key() {
        return id;
    }

    @Override
    public String label() {
        return name;
    }

    @Override
    public String hint() {
        return Wounds.describe(this);
    }

    @Override
    public String toString() {
        return name;
    }

    State save() {
        return new State(
                name,
                presence,
                initiative,
                health.save(),
                budget.save(),
                hands.save(),
                effects.all(),
                square,
                score.save(),
                billing);
    }

    void restore(State state) {
        name = state.name();
        presence = state.presence();
        initiative = state.initiative();
        health.restore(state.vitals());
        // The effects decide which sheet the rest refers to.
        effects.restore(state.effects());
        budget.restore(state.budget());
        hands.restore(state.hands());
        score.restore(state.score());
        billing = state.billing();
        square = state.square();
        space = null;
        takeStock();
    }
}
