package tablewright.rules.fight;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** One creature or character in one fight. */
public final class Combatant implements Choice {
    private final String id;
    private final String kindName;
    private final Side side;
    private final Sheet sheet;
    private final Health health = new Health();
    private final Budget budget;
    private final Hands hands;
    private final Effects effects;
    private String name;
    private Presence presence = Presence.SEEN;
    private int initiative;
    private @Nullable Square square;

    public enum Presence {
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
            @Nullable Square square) {}

    /** {@code kindName} is what the table calls it; the fight numbers those that share one. */
    public Combatant(String id, String kindName, Side side, Sheet sheet) {
        this.id = id;
        this.kindName = kindName;
        this.name = kindName;
        this.side = side;
        this.sheet = sheet;
        this.budget = new Budget(sheet);
        this.hands = new Hands(sheet);
        this.effects = new Effects(sheet.creature().conditionImmunities());
        health.restore(Vitals.unhurt(sheet));
    }

    /** For a character who comes to the fight already hurt. */
    public Combatant with(Vitals vitals) {
        health.restore(vitals);
        if (vitals.life() != Life.UP) {
            effects.add(Condition.PRONE, Expiry.NEVER);
        }
        return this;
    }

    /** For a creature that the players do not know of when the fight starts. */
    public Combatant undiscovered() {
        presence = Presence.UNDISCOVERED;
        return this;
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
    public @Nullable Square square() {
        return square;
    }

    public void placeAt(Square newSquare) {
        square = newSquare;
    }

    Presence presence() {
        return presence;
    }

    void setPresence(Presence newPresence) {
        presence = newPresence;
    }

    /** Whether the players must not learn of it. */
    public boolean isHidden() {
        return presence != Presence.SEEN && presence != Presence.REMOVED;
    }

    public boolean isRemoved() {
        return presence == Presence.REMOVED || presence == Presence.REMOVED_UNSEEN;
    }

    /** Whether it is in the fight and above 0 hit points. */
    public boolean isStanding() {
        return health.life() == Life.UP && !isRemoved();
    }

    public boolean has(Condition condition) {
        return (conditions() & Conditions.bit(condition)) != 0;
    }

    int conditions() {
        return effects.conditions() | (health.life() == Life.UP ? 0 : Conditions.bit(Condition.UNCONSCIOUS));
    }

    public boolean canAct() {
        return isStanding() && !Conditions.incapacitate(this);
    }

    /** In feet, before anything doubles it. */
    public int speed() {
        return Conditions.stop(this) ? 0 : sheet.speed().value();
    }

    public int doubledSpeed() {
        return effects.any(Effect::doublesSpeed) ? 2 * speed() : speed();
    }

    public int feetLeft() {
        return budget.feetLeft(doubledSpeed());
    }

    public boolean canMake(Strike strike) {
        return effects.isEmpty() || !effects.any(effect -> effect.bars(strike));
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
        return new State(name, presence, initiative, health.save(), budget.save(), hands.save(), effects.all(), square);
    }

    void restore(State state) {
        name = state.name();
        presence = state.presence();
        initiative = state.initiative();
        health.restore(state.vitals());
        budget.restore(state.budget());
        hands.restore(state.hands());
        effects.restore(state.effects());
        square = state.square();
    }
}
