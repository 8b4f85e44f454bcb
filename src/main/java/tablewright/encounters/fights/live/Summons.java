package tablewright.encounters.fights.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.features.Conjuring;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** A spell that waits for a creature from the bestiary, and the combatant that bears it. */
public record Summons(Conjuring spell, String bearer) {
    /** Between the id of a caster and the rest of the id of a creature that it has summoned. */
    static final String OF = "x";

    /** None is served until initiative is rolled and nothing else is in hand. */
    public static Optional<Summons> dueIn(Fight fight) {
        if (fight.clock().round() == 0 || fight.isInterrupted()) return Optional.empty();
        return fight.combatants().stream()
                .filter(Combatant::isAlive)
                .flatMap(it -> it.effects().ofType(Conjuring.class).stream().map(spell -> new Summons(spell, it.id())))
                .findFirst();
    }

    /** Whether it brings newcomers, and there is room for them. */
    public boolean adds(Roster roster) {
        return spell.count() > 0 && roster.entrants().size() + spell.count() <= Fight.MAX_COMBATANTS;
    }

    /** {@code kind} is null if there is no such creature. The newcomers are those that {@link #addedTo} added. */
    public void complete(Roster.@Nullable Kind kind, List<Combatant> newcomers, Fight fight, Table table) {
        var caster = fight.find(bearer).orElseThrow();
        if (kind == null) spell.fail("there is no creature \"" + spell.creature() + "\".", caster, table);
        else if (spell.count() == 0) spell.become(kind.statBlock(), caster, table);
        else if (newcomers.isEmpty()) spell.fail("the fight has no room for so many more.", caster, table);
        else spell.bring(newcomers, caster, table);
    }

    /** Their ids begin with the caster's, so whoever plays the caster plays them. */
    public Roster addedTo(Roster roster, Roster.Kind kind) {
        var kinds = new ArrayList<>(roster.kinds());
        var entrants = new ArrayList<>(roster.entrants());
        kinds.add(kind);
        long earlier =
                entrants.stream().filter(it -> it.id().startsWith(bearer + OF)).count();
        for (int i = 0; i < spell.count(); i++) {
            entrants.add(new Roster.Entrant(
                    bearer + OF + (earlier + i),
                    kind.statBlock().name(),
                    roster.entrant(bearer).side(),
                    kinds.size() - 1,
                    new Roster.Entrance(0, false, false, true, null, null)));
        }
        return roster.with(roster.waves(), kinds, entrants);
    }
}
