package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Sidestep;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.sheet.Figure;

/** Defenses against an effect with no attack roll: a damaging area, or a spell that calls for a Dexterity save. */
final class AreaDefense {
    /** A save DC is 8 more than the attack bonus behind it. */
    private static final int DC_BASE = 8;

    private static final String RULE = "speed.area.defense";

    private final ForcedSave forced;
    private final Fight fight;
    private final Table table;
    private final boolean blockable;
    private final boolean divable;
    private final Map<Combatant, Defense> attempts = new HashMap<>();
    private final Map<Combatant, ShieldBlock> blocks = new HashMap<>();

    private AreaDefense(ForcedSave forced, Readings readings, Table table) {
        this.forced = forced;
        this.fight = forced.fight();
        this.table = table;
        var effect = forced.effect();
        boolean dexteritySpell = effect.potency() == Potency.SPELL && effect.save() == Ability.DEX;
        this.blockable = effect.damage() != null && (effect.area() || dexteritySpell);
        this.divable = effect.area() && readings.divesFromAreas();
    }

    static Map<Combatant, Guard> resolve(ForcedSave forced, Readings readings, Table table) {
        return new AreaDefense(forced, readings, table).guards();
    }

    private Map<Combatant, Guard> guards() {
        if (!blockable && !divable) {
            return Map.of();
        }
        var deployed = new HashMap<Combatant, Emplacement>();
        for (var target : blockable ? forced.targets() : List.<Combatant>of()) {
            Emplacement.between(forced.source(), target, table).ifPresent(shield -> {
                deployed.put(target, shield);
                blocks.put(target, shield.block());
            });
        }
        var aware = Lists.only(
                forced.targets(), it -> !deployed.containsKey(it) && (isAware(it) || Unperceived.canDodge(it)));
        table.together(aware, this::declare);
        contest(Lists.only(aware, attempts::containsKey));
        var guards = new HashMap<Combatant, Guard>();
        if (forced.isLine()) {
            guards.putAll(BlockedLine.guards(forced, blocks, table));
        } else {
            blocks.forEach((bearer, block) -> guards.put(bearer, block.guard(bearer)));
        }
        deployed.forEach(
                (target, shield) -> guards.put(target, shield.soakingAfter(guards.getOrDefault(target, Guard.NONE))));
        return guards;
    }

    private boolean isAware(Combatant target) {
        return SpeedDefense.canReact(target) && forced.isPerceivedBy(target);
    }

    private Edge edge(Combatant target, Defense defense) {
        var edge = defense.edge(target);
        if (!isAware(target)) {
            return edge.withDisadvantage(Unperceived.REASON);
        }
        boolean practiced = defense instanceof ShieldBlock
                && forced.effect().area()
                && forced.effect().potency() == Potency.SPELL
                && Drills.of(target).has(Drill.Perk.BLOCKS_AREA_SPELLS);
        return practiced ? edge.withAdvantage("against an area spell") : edge;
    }

    private void declare(Combatant target) {
        boolean mayBlock = blockable && isAware(target);
        var raised = mayBlock
                ? RaisedShield.blockAgainst(forced.source(), target, fight, table)
                : Optional.<ShieldBlock>empty();
        if (raised.isPresent()) {
            blocks.put(target, raised.get());
            return;
        }
        var options = new ArrayList<Defense>(mayBlock ? ShieldBlock.open(target) : List.of());
        var waysOut = waysOut(target);
        if (!waysOut.isEmpty()) {
            options.add(new Dive(Dodge.roll(target.sheet()), target.creature().size()));
        }
        options.add(NoDefense.NONE);
        var defense =
                options.size() == 1 ? NoDefense.NONE : table.choose(target, new AreaQuestion(forced, target, options));
        if (defense instanceof Dive dive) {
            attempts.put(target, dive.along(Dodge.namePath(target, waysOut, table)));
        } else if (defense != NoDefense.NONE) {
            attempts.put(target, defense);
        }
    }

    /** The dives that end outside the area, or that may where it is not on a map. */
    private List<Sidestep> waysOut(Combatant target) {
        if (!divable) {
            return List.of();
        }
        var touches = forced.touches();
        return Lists.only(
                Dive.paths(target, fight),
                it -> touches == null || it.square() == null || !touches.test(Space.of(target, it.square())));
    }

    static Figure speed(ForcedSave forced) {
        return Figure.of(forced.effect().difficulty() - DC_BASE, "save DC less 8");
    }

    /** The source rolls once for all the targets. It is not in melee, so a tie goes to the defender. */
    private void contest(List<Combatant> defenders) {
        if (defenders.isEmpty()) {
            return;
        }
        var attack = fight.roll(table, forced.source(), RULE, SpeedContest.PURPOSE, speed(forced), Edge.NONE);
        var inTime = new HashSet<Combatant>();
        table.together(defenders, target -> {
            var defense = Objects.requireNonNull(attempts.get(target));
            var roll = SpeedContest.roll(fight, target, defense, edge(target, defense), table);
            if (SpeedContest.attackerLead(attack, roll, forced.source()) <= 0) {
                inTime.add(target);
            }
        });
        for (var target : defenders) {
            if (attempts.get(target) instanceof Dive dive) {
                dive(target, dive, inTime.contains(target));
            } else if (attempts.get(target) instanceof ShieldBlock block && inTime.contains(target)) {
                table.tell(RULE, "{} gets the shield up in time.", target);
                blocks.put(target, block);
            } else {
                table.tell(RULE, "{} is too slow.", target);
            }
        }
    }

    private void dive(Combatant diver, Dive dive, boolean inTime) {
        int feet = Dodge.travel(diver, fight, dive.path(), inTime ? dive.feet() : dive.halfway());
        table.tell(RULE, inTime ? "{} dives {} ft." : "{} is too slow, and gets only {} ft.", diver, feet);
        Dodge.fallProne(diver, RULE, table);
        if (inTime && isClear(diver, feet)) {
            table.tell(RULE, "{} is clear of it.", diver);
            forced.spare(diver);
        }
    }

    private boolean isClear(Combatant diver, int feet) {
        var touches = forced.touches();
        if (touches != null) {
            return !touches.test(Space.of(diver));
        }
        String prompt = "Does a dive of %d ft. take %s out of %s?"
                .formatted(feet, diver, forced.effect().name());
        return table.dmRules(diver, "dive-clear", prompt, forced.isLine());
    }
}
