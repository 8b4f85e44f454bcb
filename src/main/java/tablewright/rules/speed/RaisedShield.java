package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Shield;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Bearing;

/**
 * "Raise Shield": one shield blocks with no speed roll. It faces a direction or a creature; with neither, it takes
 * the next attack and then faces the way that came from.
 *
 * @param shield its place among the bearer's shields
 * @param against what it faces, in words
 */
public record RaisedShield(
        int shield, @Nullable Bearing direction, @Nullable String creature, String against) implements Effect {
    private static final Deed RAISE =
            Deed.action("raise-shield", "Raise Shield", "block with no speed roll", RaisedShield::raise);
    private static final Deed TURN =
            new FreeDeed("turn-shield", "Turn the shield away", "ends its automatic block", RaisedShield::turn);

    @Override
    public String label() {
        return "Shield raised against " + against;
    }

    static List<Deed> deeds(Combatant actor) {
        if (!actor.effects().ofType(RaisedShield.class).isEmpty()) {
            return turnsFreely(actor) ? List.of() : List.of(TURN);
        }
        return ShieldBlock.open(actor).isEmpty() ? List.of() : List.of(RAISE);
    }

    private static boolean turnsFreely(Combatant bearer) {
        return Drills.of(bearer).has(Drill.Perk.MASTERS_RAISED_SHIELD);
    }

    private static void raise(Combatant actor, Fight fight, Table table) {
        var shields = actor.hands().shields();
        for (int i = 0; i < shields.size(); i++) {
            String prompt = shields.get(i).name() + ": raise it against what?";
            var raised = turnsFreely(actor)
                    ? new RaisedShield(i, null, "", "any attack")
                    : table.pick(actor, "shield-facing", prompt, facings(i, actor, fight))
                            .value();
            fight.apply(actor, raised, Expiry.startOfNextTurn(actor));
            table.tell(
                    Line.Kind.DEED,
                    "speed.action.raise-shield",
                    "{} raises a shield against {}.",
                    actor,
                    raised.against());
        }
    }

    private static List<Labeled<RaisedShield>> facings(int shield, Combatant actor, Fight fight) {
        var facings = new ArrayList<Labeled<RaisedShield>>();
        facings.add(new Labeled<>(
                "next",
                "The next attack, and others from its direction",
                new RaisedShield(shield, null, null, "the next attack")));
        for (var direction : fight.geometry().facings()) {
            facings.add(new Labeled<>(direction.key(), "Toward " + direction.label(), facing(shield, direction)));
        }
        for (var enemy : fight.targets(actor.side().opposite())) {
            facings.add(
                    new Labeled<>(enemy.id(), enemy.name(), new RaisedShield(shield, null, enemy.id(), enemy.name())));
        }
        return facings;
    }

    private static RaisedShield facing(int shield, Bearing direction) {
        return new RaisedShield(shield, direction, null, direction.label());
    }

    private static void turn(Combatant actor, Fight fight, Table table) {
        var raised = actor.effects().ofType(RaisedShield.class).stream()
                .map(it -> new Labeled<>("shield-" + it.shield(), it.label(), it))
                .toList();
        actor.effects()
                .remove(table.pick(actor, "shield-turned", "Turn which shield?", raised)
                        .value());
        table.tell(
                Line.Kind.DEED,
                "speed.action.raise-turning",
                "{} turns a shield, and it no longer blocks by itself.",
                actor);
    }

    /** The block that needs no roll against this attacker, if a raised shield covers it. */
    static Optional<ShieldBlock> blockAgainst(Combatant attacker, Combatant bearer, Fight fight, Table table) {
        if (!bearer.effects().has(RaisedShield.class)) {
            return Optional.empty();
        }
        var inHand = bearer.hands().shields();
        var covering = new ArrayList<Shield>();
        for (var raised : bearer.effects().ofType(RaisedShield.class)) {
            if (raised.shield() >= inHand.size()) {
                continue;
            }
            if (raised.direction() == null && raised.creature() == null) {
                bearer.effects().remove(raised);
                fight.apply(
                        bearer,
                        facing(raised.shield(), fight.geometry().toward(bearer, attacker)),
                        Expiry.startOfNextTurn(bearer));
                covering.add(inHand.get(raised.shield()));
            } else if (turnsFreely(bearer) || raised.covers(attacker, bearer, fight, table)) {
                covering.add(inHand.get(raised.shield()));
            }
        }
        if (covering.isEmpty()) {
            return Optional.empty();
        }
        table.tell("speed.action.raise-shield", "{} blocks with the raised shield, and needs no speed roll.", bearer);
        return ShieldBlock.with(bearer.sheet(), covering).map(it -> it.heldBy(bearer, true));
    }

    private boolean covers(Combatant attacker, Combatant bearer, Fight fight, Table table) {
        return direction == null
                ? attacker.id().equals(creature)
                : fight.geometry().liesToward(direction, bearer, attacker, table);
    }
}
