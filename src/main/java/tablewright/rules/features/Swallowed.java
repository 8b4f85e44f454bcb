package tablewright.rules.features;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Size;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Covering;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Strike;

/** The bearer is inside another creature, which is all that it can reach. */
record Swallowed(String carrier, Size carrierSize, Abiding.Swallow terms) implements Carried, Covering, Hooks.Choosy {
    private static final int SPAT_FEET = 10;

    static @Nullable Swallowed by(Combatant swallower, Combatant bearer) {
        var effect = bearer.effects().first(Swallowed.class);
        return effect != null && effect.carrier.equals(swallower.id()) ? effect : null;
    }

    @Override
    public String label() {
        return terms.escape() > 0 ? "Engulfed, escape DC " + terms.escape() : "Swallowed";
    }

    @Override
    public String source() {
        return carrier;
    }

    @Override
    public Set<Condition> imposes() {
        return terms.seesOut() ? EnumSet.of(Condition.RESTRAINED) : EnumSet.of(Condition.BLINDED, Condition.RESTRAINED);
    }

    @Override
    public boolean sheltersFrom(Combatant attacker) {
        return true;
    }

    @Override
    public Cover coverFrom(Combatant other) {
        return Cover.TOTAL;
    }

    @Override
    public boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight) {
        return !target.id().equals(carrier);
    }

    void digest(Combatant bearer, Combatant swallower, Table table) {
        if (bearer.isAlive() && !terms.ongoing().isEmpty()) {
            table.tell(Holds.RULE, "{} is inside {}.", bearer, swallower);
            Wounds.inflict(
                    Vitality.roll(terms.ongoing(), 1, Potency.MUNDANE, swallower, table),
                    bearer,
                    bearer.fight(),
                    table);
        }
    }

    /** The save comes as soon as the damage is reached, once a turn. */
    @Override
    public void afterStep(Combatant bearer, Combatant swallower, Fight fight, Table table) {
        var notes = TurnNotes.of(swallower);
        if (terms.coughsUpAfter() == 0 || notes.damage() < terms.coughsUpAfter() || notes.count(Holds.RULE) > 0) {
            return;
        }
        notes.marked(Holds.RULE).put(swallower);
        if (SavingThrow.plain(swallower, bearer, "coughing up", Ability.CON, terms.coughDc())
                .succeeds(fight, table)) {
            return;
        }
        for (var other : fight.combatants()) {
            var inside = by(swallower, other);
            if (inside != null) {
                table.tell(Holds.RULE, "{} coughs up {}.", swallower, other);
                other.effects().remove(inside);
                inside.lapsed(other, fight, table);
            }
        }
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant swallower, Fight fight) {
        return !swallower.isStanding();
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        if (terms.escape() == 0) {
            bearer.effects().add(Condition.PRONE, Expiry.NEVER);
        }
        if (bearer.isAlive()) {
            int feet = terms.escape() == 0 ? SPAT_FEET : Geometry.SQUARE_FEET;
            fight.geometry().place(fight, fight.find(carrier).orElseThrow(), bearer, feet, table);
        }
    }
}
