package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.sheet.Strike;

/** What a requirement is checked against: the creature, and whatever else is in hand. */
record Moment(
        Combatant self,
        @Nullable Combatant target,
        @Nullable Strike strike,
        @Nullable Blow blow,
        @Nullable Harm harm,
        @Nullable SavingThrow save) {

    static Moment of(Combatant self) {
        return new Moment(self, null, null, null, null, null);
    }

    static Moment of(Combatant self, Strike strike) {
        return new Moment(self, null, strike, null, null, null);
    }

    /** The target is the other party to the attack. */
    static Moment of(Combatant self, Blow blow) {
        return new Moment(
                self, self.equals(blow.attacker()) ? blow.target() : blow.attacker(), blow.strike(), blow, null, null);
    }

    /** The target is whoever forces the save. */
    static Moment of(SavingThrow save) {
        return new Moment(save.saver(), save.source(), null, null, null, save);
    }

    Moment about(Combatant other) {
        return new Moment(self, other, strike, blow, harm, save);
    }

    Moment with(@Nullable Harm inHand) {
        return new Moment(self, target, strike, blow, inHand, save);
    }

    Fight fight() {
        return self.fight();
    }

    boolean meets(List<Requirement> requirements) {
        for (int i = 0; i < requirements.size(); i++) {
            if (!Requirements.holds(requirements.get(i), this)) {
                return false;
            }
        }
        return true;
    }

    /** Only those that are about the target, or only the others. */
    boolean meets(List<Requirement> requirements, boolean aboutTarget) {
        for (int i = 0; i < requirements.size(); i++) {
            if (requirements.get(i).aboutTarget() == aboutTarget && !Requirements.holds(requirements.get(i), this)) {
                return false;
            }
        }
        return true;
    }
}
