package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Magical.Zone.When;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;

/** The bearer is in the zone of this number that {@code source} has made. */
record InZone(String source, int number, String name) implements Effect, Tactics {
    /** With no map, what it is taken to cost to get out. */
    private static final int FEET_TO_LEAVE = 15;

    static boolean holds(Combatant bearer, String caster, String zoneName) {
        return bearer.effects().first(InZone.class, it -> it.source.equals(caster) && it.name.equals(zoneName)) != null;
    }

    private @Nullable Zone zone(@Nullable Combatant caster) {
        return caster == null ? null : caster.effects().first(Zone.class, it -> it.number() == number);
    }

    private void affect(When moment, Combatant bearer, Table table) {
        var caster = bearer.fight().withId(source);
        var zone = zone(caster);
        if (caster != null && zone != null && zone.actsAt(moment) && zone.holds(bearer)) {
            zone.affect(moment, caster, List.of(bearer), table);
        }
    }

    @Override
    public String label() {
        return "In the " + name;
    }

    @Override
    public Cue cue() {
        return Cue.CHANGE_OF_TIES;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant caster, Fight fight) {
        return zone(caster) == null;
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (!fight.rules().turns().hasSeveralTurnsARound()) {
            affect(When.STARTS_TURN, bearer, table);
        }
    }

    @Override
    public void turnEnds(Combatant bearer, Fight fight, Table table) {
        if (fight.rules().turns().hasSeveralTurnsARound()) {
            affect(When.STARTS_TURN, bearer, table);
        }
        affect(When.ENDS_TURN, bearer, table);
    }

    private String leaving() {
        return "leave-" + source + "-" + number;
    }

    private static boolean canLeave(Combatant bearer) {
        return bearer.square() == null && bearer.feetLeft() >= FEET_TO_LEAVE;
    }

    @Override
    public List<Deed> deeds(Combatant bearer, Fight fight) {
        return !canLeave(bearer)
                ? List.of()
                : List.of(Deed.movement(leaving(), "Leave the " + name, FEET_TO_LEAVE, (it, in, table) -> {
                    table.tell(Line.Kind.DEED, Spells.ZONE, "{} leaves the {}.", it, name);
                    affect(When.MOVES_FIVE_FEET, it, table);
                    in.find(source).map(this::zone).ifPresent(zone -> zone.release(it, table));
                }));
    }

    /** A bot cannot get away from a zone that follows the enemy whom it fights. */
    @Override
    public @Nullable String opening(TurnQuestion turn) {
        var caster = turn.fight().withId(source);
        var zone = caster == null || caster.side() == turn.actor().side() ? null : zone(caster);
        return zone != null && !zone.terms().follows() && canLeave(turn.actor()) ? leaving() : null;
    }
}
