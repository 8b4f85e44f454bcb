package tablewright.rules.fight;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Sheet;

/**
 * Something that stays on a combatant for a while, with its own state and its hooks into the rules. Effects are
 * records, and are stored under the key that their {@code Document} gives them. To change one, replace it.
 */
public interface Effect extends Hooks {
    /** Who sees its chip. */
    enum Audience {
        EVERYONE,
        /** The DM, and the players if the bearer is a character. */
        OWNER,
        DM,
        /** Bookkeeping. */
        NOBODY
    }

    /** What can make an effect lapse, or give it something to do after a step. */
    enum Cue {
        ANY_STEP,
        /** Any change, or somebody moves. */
        CHANGE_OR_MOVE,
        /** Somebody loses an effect, gains a condition, quality or shape, falls, rises, comes or goes. */
        ANY_CHANGE,
        /** Somebody gains or loses an effect that has a source. */
        CHANGE_OF_TIES,
        NOTHING
    }

    /** For its chip on the page. */
    String label();

    default Audience audience() {
        return Audience.EVERYONE;
    }

    default Set<Condition> imposes() {
        return Set.of();
    }

    /** The conditions that do nothing to the bearer while it lasts. */
    default Set<Condition> suspends() {
        return Set.of();
    }

    /** The id of the combatant that it hangs on, such as the charmer or the grappler. Empty if there is none. */
    default String source() {
        return "";
    }

    /** The DC of the save that it came with, or 0 if there was none. */
    default int difficulty() {
        return 0;
    }

    /** For one that is driven by data: the {@link HookPoint}s, as {@link Bits}, outside which it does nothing. */
    default long pointsHeeded() {
        return Bits.ALL;
    }

    /** Of an effect that has a source: after other steps, {@link #lapses} and {@link #afterStep} may be left out. */
    default Cue cue() {
        return Cue.ANY_STEP;
    }

    /** Asked after every step, of an effect that has a source: true ends it. */
    default boolean lapses(Combatant bearer, Combatant source, Fight fight) {
        return false;
    }

    /** Told after every step, to an effect that has a source and has not lapsed. */
    default void afterStep(Combatant bearer, Combatant source, Fight fight, Table table) {}

    /** It has lapsed, and is already off its bearer. */
    default void lapsed(Combatant bearer, Fight fight, Table table) {}

    /** Asked of an effect that has a source: whether the bearer is out of this attacker's reach altogether. */
    default boolean sheltersFrom(Combatant attacker) {
        return false;
    }

    /** What the bearer cannot spend. {@link Cost#MOVEMENT} makes its speed 0. */
    default Set<Cost> barredCosts() {
        return Set.of();
    }

    /** Whether the bearer cannot act at all, though it is not incapacitated. */
    default boolean stalls() {
        return false;
    }

    /** Whether the bearer cannot dodge, parry or block in any way. */
    default boolean barsDefense() {
        return false;
    }

    /** Whether the bearer stays awake at 0 hit points. */
    default boolean keepsConscious() {
        return false;
    }

    /** Whether the bearer is as good as at 0 hit points, and has its 1 only so that the fight goes on. */
    default boolean fells() {
        return false;
    }

    /** Whether a character keeps it after the fight, if it has no expiry or a minute or more left. It must then name no combatant's id. */
    default boolean outlastsFight() {
        return false;
    }

    /** What is left of it after a rest, if anything. */
    default Optional<Effect> after(Rest rest) {
        return Optional.of(this);
    }

    /** How it changes the bearer's stat block, if it does. */
    default @Nullable Reshaping reshaping() {
        return this instanceof Reshaping itself ? itself : null;
    }

    /** A count or a note. Its coming and going is no {@link Cue} to any other effect. */
    interface Bookkeeping extends Effect {}

    /** An effect that changes the stat block itself, such as a change of form. Equal ones must change it alike. */
    interface Reshaping extends Effect {
        StatBlock reshape(StatBlock creature);

        default Sheet reshape(Sheet sheet) {
            return sheet.variant(this, this::reshape);
        }
    }

    /** A shape with hit points of its own. The bearer's wait behind them, and keep their maximum. */
    interface BorrowedBody extends Reshaping {
        /** Returns how much of the damage it took. The rest is the bearer's. */
        int absorb(int damage, Combatant bearer, Table table);

        void heal(int amount, Combatant bearer);
    }
}
