package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.SquareGrid;

/**
 * The bearer cannot cross the edge of the zone of this number that {@code source} has made.
 *
 * @param last where it stood before the step in hand
 */
record Barred(String source, int number, Space last) implements Effect {

    /** Notes where a creature stands, if the zone's edge stops its kind. */
    static void watch(Zone zone, Combatant other) {
        var barrier = zone.terms().barrier();
        if (barrier == null
                || other.square() == null
                || !Lists.any(barrier.types(), other.creature().nature().type()::equalsIgnoreCase)) {
            return;
        }
        var now = new Barred(zone.source(), zone.number(), Space.of(other));
        if (!other.effects().contains(now)) {
            other.effects()
                    .removeIf(effect ->
                            effect instanceof Barred it && it.number == now.number && it.source.equals(now.source));
            other.effects().add(now, Expiry.NEVER);
        }
    }

    /** Puts back a creature that has just crossed an edge which stops it, unless it has teleported and saves. */
    static void enforce(Combatant mover, boolean teleported, Table table) {
        for (var barred : mover.effects().ofType(Barred.class)) {
            mover.fight().find(barred.source).ifPresent(caster -> barred.check(mover, caster, teleported, table));
        }
    }

    private void check(Combatant mover, Combatant caster, boolean teleported, Table table) {
        var zone = zoneOf(caster);
        var barrier = zone == null ? null : zone.terms().barrier();
        if (zone == null || barrier == null || !crosses(zone.covered(), barrier.inward(), Space.of(mover))) {
            return;
        }
        var fight = mover.fight();
        var save = barrier.save();
        if (teleported && (save == null || saves(save, zone, mover, caster, table))) {
            watch(zone, mover);
        } else if (fight.geometry() instanceof SquareGrid grid) {
            grid.walking().step(fight, mover, last);
            table.tell(Spells.ZONE, "{} cannot cross the {}.", mover, zone.name());
        }
    }

    private boolean crosses(List<Square> covered, boolean inward, Space now) {
        long before = last.squares().stream().filter(covered::contains).count();
        long after = now.squares().stream().filter(covered::contains).count();
        return inward ? after < before : (before == 0 && after > 0);
    }

    private static boolean saves(Ability ability, Zone zone, Combatant mover, Combatant caster, Table table) {
        int dc = caster.sheet().difficulty(zone.cast().dc(), true).value();
        var against = new SaveEffect(zone.name(), ability, null, dc, List.of(), false, List.of(), false, Potency.SPELL);
        return new SavingThrow(mover, caster, against, true).succeeds(mover.fight(), table);
    }

    private @Nullable Zone zoneOf(Combatant caster) {
        return caster.effects().first(Zone.class, it -> it.number() == number);
    }

    @Override
    public String label() {
        return "Barred";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant caster, Fight fight) {
        return zoneOf(caster) == null;
    }
}
