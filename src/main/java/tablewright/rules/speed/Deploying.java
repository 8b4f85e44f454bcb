package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Bearing;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.maneuvers.Wrestling;

/** What can be done with a shield that has the Deploy property. A combatant has one set up at a time. */
final class Deploying {
    private static final String RULE = Emplacement.RULE;
    private static final int MOST_SHIELDS = 2;

    private Deploying() {}

    static List<Deed> deeds(Combatant actor, Fight fight) {
        if (!(actor.sheet().rules().shields() instanceof BlockingShields)
                || actor.hands().usable() == 0) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        var all = Emplacement.allIn(fight);
        boolean mayPlant = !actor.effects().has(Carried.class) && SpeedDefense.canReact(actor);
        boolean hasNone = !actor.effects().has(DeployedShield.class);
        if (mayPlant && hasNone && all.stream().noneMatch(it -> it.isOccupiedBy(actor))) {
            actor.creature().protection().shields().stream()
                    .filter(it -> it.deployHitPoints() > 0)
                    .findFirst()
                    .ifPresent(it ->
                            deeds.add(deploy(it, actor.creature().protection().shieldMagic())));
        }
        for (var place : all) {
            boolean own = place.keeper().equals(actor);
            if (place.isOccupiedBy(actor)) {
                deeds.addAll(fromInside(place, actor, mayPlant));
            } else if (place.isBeside(actor) && (own || !place.keeper().isHidden())) {
                deeds.addAll(fromBeside(place, actor));
            }
        }
        return deeds;
    }

    private static Deed deploy(Shield shield, int magic) {
        String hint = "it blocks by itself one way, and soaks " + shield.deployHitPoints() + " damage";
        return Deed.action(
                "deploy-shield", "Raise Shield: deploy the " + shield.name(), hint, (actor, fight, table) -> {
                    var planted = new DeployedShield(
                            actor.id(), shield, magic, actor.square(), facing(actor, table), shield.deployHitPoints());
                    keepingWeapons(actor, () -> fight.apply(actor, planted, Expiry.NEVER));
                    actor.effects().removeAll(RaisedShield.class);
                    if (actor.square() == null) {
                        stepBehind(new Emplacement(actor, planted), actor);
                    }
                    table.tell(
                            Line.Kind.DEED,
                            RULE,
                            "{} deploys the {}, facing {}.",
                            actor,
                            shield.name(),
                            planted.facing().label());
                });
    }

    private static Bearing facing(Combatant actor, Table table) {
        return table.pick(
                actor,
                "shield-facing",
                "Which way does the shield face?",
                actor.fight().geometry().facings());
    }

    private static List<Deed> fromInside(Emplacement place, Combatant occupant, boolean mayPlant) {
        var planted = place.planted();
        String name = planted.shield().name();
        var deeds = new ArrayList<Deed>();
        if (mayPlant) {
            int full = planted.shield().deployHitPoints();
            String hint = "back to " + full + " hit points, facing any way";
            deeds.add(Deed.action(
                    key("redeploy", place, occupant),
                    "Raise Shield: redeploy the " + name,
                    hint,
                    (actor, fight, table) -> {
                        var facing = facing(actor, table);
                        place.keeper()
                                .effects()
                                .replace(
                                        planted,
                                        new DeployedShield(
                                                planted.source(),
                                                planted.shield(),
                                                planted.magic(),
                                                planted.square(),
                                                facing,
                                                full));
                        table.tell(
                                Line.Kind.DEED, RULE, "{} redeploys the {}, facing {}.", actor, name, facing.label());
                    }));
        }
        if (place.keeper().equals(occupant)
                || occupant.creature().protection().shields().size() < MOST_SHIELDS) {
            deeds.add(Deed.action(
                    key("lift", place, occupant),
                    "Pick up the " + name,
                    "",
                    (actor, fight, table) -> pickUp(place, actor, table)));
        }
        if (planted.stands()) {
            deeds.add(new SimpleDeed(
                    key("knock-over", place, occupant),
                    "Knock over the " + name,
                    "",
                    Cost.BONUS_ACTION,
                    (actor, fight, table) -> {
                        place.fall();
                        table.tell(Line.Kind.DEED, RULE, "{} knocks the {} over.", actor, name);
                    }));
        }
        return deeds;
    }

    private static List<Deed> fromBeside(Emplacement place, Combatant neighbor) {
        var shield = place.planted().shield();
        boolean mapless = neighbor.square() == null;
        String name = (mapless ? place.keeper() + "'s " : "the ") + shield.name();
        var deeds = new ArrayList<Deed>();
        if (place.planted().stands()) {
            deeds.add(Deed.action(
                    key("topple", place, neighbor),
                    "Topple " + name,
                    Wrestling.bonus(neighbor, Skill.BRAWN) + ", DC " + shield.strength(),
                    (actor, fight, table) -> topple(place, actor, table)));
        }
        if (mapless && neighbor.fight().combatants().stream().noneMatch(it -> it.isAlive() && place.isOccupiedBy(it))) {
            deeds.add(new FreeDeed(
                    key("step-behind", place, neighbor), "Step behind " + name, "", (actor, fight, table) -> {
                        stepBehind(place, actor);
                        table.tell(Line.Kind.DEED, RULE, "{} steps behind the {}.", actor, shield.name());
                    }));
        }
        return deeds;
    }

    /** Shields are told apart by their order, since a keeper may be hidden and its id with it. */
    private static String key(String deed, Emplacement place, Combatant actor) {
        return deed + "-shield-" + Emplacement.allIn(actor.fight()).indexOf(place);
    }

    private static void stepBehind(Emplacement place, Combatant actor) {
        actor.effects().removeAll(Stationary.class);
        actor.effects()
                .add(
                        new DeployedShield.Behind(
                                place.keeper().id(), place.planted().shield().name()),
                        Expiry.NEVER);
    }

    private static void topple(Emplacement place, Combatant actor, Table table) {
        var shield = place.planted().shield();
        table.tell(Line.Kind.DEED, RULE, "{} tries to topple the {}.", actor, shield.name());
        boolean topples = actor.fight().check(table, actor, RULE, Skill.BRAWN).total() >= shield.strength();
        if (topples) {
            place.fall();
        }
        table.tell(RULE, "The {} {}, against DC {}.", shield.name(), topples ? "falls" : "stands", shield.strength());
    }

    private static void pickUp(Emplacement place, Combatant actor, Table table) {
        var planted = place.planted();
        var keeper = place.keeper();
        keepingWeapons(keeper, () -> {
            keeper.effects().remove(planted);
            if (!keeper.equals(actor)) {
                new ShieldHandover(planted.shield(), planted.magic(), false).applyTo(keeper);
            }
        });
        if (!keeper.equals(actor)) {
            keepingWeapons(actor, () -> new ShieldHandover(planted.shield(), planted.magic(), true).applyTo(actor));
        }
        table.tell(
                Line.Kind.DEED,
                RULE,
                "{} picks up the {}.",
                actor,
                planted.shield().name());
    }

    /** A shield more or less changes the ways to strike, and the hands would start afresh. */
    private static void keepingWeapons(Combatant combatant, Runnable change) {
        var held = combatant.hands().weapons();
        change.run();
        var strikes = combatant.sheet().strikes();
        combatant
                .hands()
                .hold(held.stream()
                        .flatMap(weapon -> strikes.stream()
                                .filter(it -> it.attackIndex() == weapon.attackIndex() && it.hands() > 0)
                                .limit(1))
                        .toList());
    }
}
