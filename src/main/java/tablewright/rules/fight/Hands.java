package tablewright.rules.fight;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Shield;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** The weapons that a combatant holds. Shields fill the hands that weapons leave free. */
public final class Hands {
    private static final int EMPTY = -1;

    private Sheet sheet;
    private @Nullable Strike main;
    private @Nullable Strike off;

    /** Places among the sheet's strikes, or -1 for an empty hand. */
    public record State(int main, int off) {}

    /** Starts with the first weapon listed, and a second if both are light. Two shields leave no hand for either. */
    Hands(Sheet sheet) {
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
        var weapons = sheet.strikes().stream().filter(it -> it.hands() > 0).toList();
        if (weapons.isEmpty() || carriedShields().size() > 1) {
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

    public List<Strike> weapons() {
        if (main == null) {
            return List.of();
        }
        return off == null ? List.of(main) : List.of(main, off);
    }

    public List<Shield> shields() {
        return carriedShields().subList(0, Math.min(carriedShields().size(), handsWithoutWeapon()));
    }

    public boolean hasFreeHand() {
        return handsWithoutWeapon() > carriedShields().size();
    }

    /** Takes up the weapon for this strike, and keeps the one before it if a hand is left for that. */
    public void draw(Strike strike) {
        if (holds(main, strike) || holds(off, strike) || strike.hands() == 0) {
            return;
        }
        boolean keepsOther = main != null
                && main.attackIndex() != strike.attackIndex()
                && main.hands() + strike.hands() + carriedShields().size() <= 2;
        off = keepsOther ? main : null;
        main = strike.mode() == Strike.Mode.OFF_HAND ? usualGrip(strike) : strike;
    }

    public void hold(List<Strike> weapons) {
        main = weapons.isEmpty() ? null : weapons.get(0);
        off = weapons.size() < 2 ? null : weapons.get(1);
    }

    public void letGo(Strike weapon) {
        hold(weapons().stream()
                .filter(it -> it.attackIndex() != weapon.attackIndex())
                .toList());
    }

    private static boolean holds(@Nullable Strike held, Strike strike) {
        return held != null
                && (held.index() == strike.index()
                        || (strike.mode() == Strike.Mode.OFF_HAND && held.attackIndex() == strike.attackIndex()));
    }

    private Strike usualGrip(Strike strike) {
        return sheet.strikes().stream()
                .filter(it -> it.attackIndex() == strike.attackIndex())
                .findFirst()
                .orElseThrow();
    }

    private int handsWithoutWeapon() {
        return 2 - (main == null ? 0 : main.hands()) - (off == null ? 0 : off.hands());
    }

    private List<Shield> carriedShields() {
        return sheet.creature().protection().shields();
    }

    public State save() {
        return new State(main == null ? EMPTY : main.index(), off == null ? EMPTY : off.index());
    }

    void restore(State state) {
        main = state.main() == EMPTY ? null : sheet.strikes().get(state.main());
        off = state.off() == EMPTY ? null : sheet.strikes().get(state.off());
    }
}
