package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** The weapons that a combatant holds. Shields fill the hands that weapons leave free. */
public final class Hands {
    private static final int EMPTY = -1;

    private final @Nullable Combatant owner;
    private Sheet sheet;
    private @Nullable Strike main;
    private @Nullable Strike off;

    public enum Hand {
        LEFT,
        RIGHT
    }

    /** An effect that can put a hand out of use. */
    public interface Impairment {
        boolean disables(Hand hand);
    }

    /** Places among the sheet's strikes, or -1 for an empty hand. */
    public record State(int main, int off) {}

    Hands(Sheet sheet) {
        this(null, sheet);
    }

    /** Starts with the first weapon listed, and a second if both are light. Two shields leave no hand for either. */
    Hands(@Nullable Combatant owner, Sheet sheet) {
        this.owner = owner;
        this.sheet = sheet;
        takeUpFirstWeapons();
    }

    /** It goes on holding the same weapons if the new sheet has them. */
    void follow(Sheet changed, boolean sameStrikes) {
        var held = save();
        sheet = changed;
        if (sameStrikes) {
            restore(held);
        } else {
            hold(List.of());
            takeUpFirstWeapons();
        }
    }

    private void takeUpFirstWeapons() {
        var weapons = Lists.only(sheet.strikes(), it -> it.hands() > 0);
        if (weapons.isEmpty() || handsForShields() > 1) {
            return;
        }
        main = weapons.get(0);
        if (main.isLightMelee() && carriedShields().isEmpty()) {
            off = weapons.stream()
                    .skip(1)
                    .filter(Strike::isLightMelee)
                    .findFirst()
                    .orElse(null);
        }
    }

    public boolean works(Hand hand) {
        return owner == null
                || !owner.heeds(HookPoint.IMPAIRMENT)
                || !owner.effects().any(effect -> effect instanceof Impairment it && it.disables(hand));
    }

    /** Whether this strike is with a weapon, and takes more hands than work. */
    public boolean areTooFewFor(Strike strike) {
        int needed = strike.mode() == Strike.Mode.OFF_HAND ? 2 : Math.max(1, strike.hands());
        return strike.attack().weapon() != null && needed > usable();
    }

    /** How many hands work. */
    public int usable() {
        return (works(Hand.LEFT) ? 1 : 0) + (works(Hand.RIGHT) ? 1 : 0);
    }

    public List<Strike> weapons() {
        var first = first();
        var second = second();
        if (first == null) {
            return List.of();
        }
        return second == null ? List.of(first) : List.of(first, second);
    }

    /** The first of its {@link #weapons}. */
    private @Nullable Strike first() {
        return main == null || main.hands() > usable() ? null : main;
    }

    private @Nullable Strike second() {
        return off == null || usable() < 2 ? null : off;
    }

    boolean holdWeaponOf(Strike strike) {
        var first = first();
        return first != null && (isSameWeapon(first, strike) || isSameWeapon(second(), strike));
    }

    /** A bow has an attack for each kind of magic arrow. */
    private static boolean isSameWeapon(@Nullable Strike held, Strike strike) {
        return held != null
                && (held.attackIndex() == strike.attackIndex()
                        || (strike.is(Weapon.Property.AMMUNITION)
                                && Objects.equals(
                                        held.attack().weapon(), strike.attack().weapon())));
    }

    public List<Shield> shields() {
        var carried = carriedShields();
        if (carried.isEmpty()) {
            return carried;
        }
        var held = new ArrayList<Shield>(carried.size());
        int arms = usable();
        int hands = handsWithoutWeapon();
        for (var shield : carried) {
            boolean needsHand = !sheet.rules().shields().leavesHandFree(shield);
            if (held.size() < arms && (hands > 0 || !needsHand)) {
                held.add(shield);
                hands -= needsHand ? 1 : 0;
            }
        }
        return held;
    }

    public boolean hasFreeHand() {
        return handsWithoutWeapon() > handsForShields();
    }

    /** Takes up the weapon for this strike, and keeps the one before it if a hand is left for that. */
    public void draw(Strike strike) {
        if (holds(main, strike) || strike.hands() == 0 || (holds(off, strike) && usable() == 2)) {
            return;
        }
        int handsLeft = usable()
                - (strike.mode() == Strike.Mode.OFF_HAND
                        ? handsForShields()
                        : carriedShields().size());
        boolean keepsOther = main != null
                && main.attackIndex() != strike.attackIndex()
                && main.hands() + strike.hands() <= handsLeft;
        off = keepsOther ? main : null;
        main = strike.mode() == Strike.Mode.OFF_HAND ? usualGrip(strike) : strike;
    }

    public void hold(List<Strike> weapons) {
        main = weapons.isEmpty() ? null : weapons.get(0);
        off = weapons.size() < 2 ? null : weapons.get(1);
    }

    public void letGo(Strike weapon) {
        hold(Lists.only(weapons(), it -> it.attackIndex() != weapon.attackIndex()));
    }

    private static boolean holds(@Nullable Strike held, Strike strike) {
        return held != null
                && (held.index() == strike.index()
                        || (strike.mode() == Strike.Mode.OFF_HAND && held.attackIndex() == strike.attackIndex()));
    }

    private Strike usualGrip(Strike strike) {
        return Lists.first(sheet.strikes(), it -> it.attackIndex() == strike.attackIndex())
                .orElseThrow();
    }

    private int handsWithoutWeapon() {
        var first = first();
        var second = second();
        return first == null ? usable() : usable() - first.hands() - (second == null ? 0 : second.hands());
    }

    private int handsForShields() {
        int hands = 0;
        var carried = carriedShields();
        for (int i = 0; i < carried.size(); i++) {
            hands += sheet.rules().shields().leavesHandFree(carried.get(i)) ? 0 : 1;
        }
        return hands;
    }

    private List<Shield> carriedShields() {
        return sheet.creature().protection().shields();
    }

    /** Equal for any two moments at which this sheet's hands hold and can hold the same. Cheaper than a record. */
    public int fingerprint() {
        int places = sheet.strikes().size() + 1;
        return ((main == null ? 0 : main.index() + 1) * places + (off == null ? 0 : off.index() + 1)) * 3 + usable();
    }

    public State save() {
        return new State(main == null ? EMPTY : main.index(), off == null ? EMPTY : off.index());
    }

    void restore(State state) {
        main = state.main() == EMPTY ? null : sheet.strikes().get(state.main());
        off = state.off() == EMPTY ? null : sheet.strikes().get(state.off());
    }
}
