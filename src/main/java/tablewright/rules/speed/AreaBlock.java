package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** A shield against an effect with no attack roll: a damaging area, or a spell that calls for a Dexterity save. */
final class AreaBlock {
    /** A save DC is 8 more than the attack bonus behind it. */
    private static final int DC_BASE = 8;

    private AreaBlock() {}

    /** The source rolls its speed once for all the targets. It is not in melee, so a tie goes to the shield. */
    static Map<Combatant, Guard> resolve(ForcedSave forced, Table table) {
        var effect = forced.effect();
        boolean dexteritySpell = effect.potency() == Potency.SPELL && effect.save() == Ability.DEX;
        if (effect.damage() == null || !(effect.area() || dexteritySpell)) {
            return Map.of();
        }
        var guards = new HashMap<Combatant, Guard>();
        var attempts = new LinkedHashMap<Combatant, ShieldBlock>();
        var aware = forced.targets().stream()
                .filter(it -> SpeedDefense.canReact(it) && forced.isPerceivedBy(it))
                .toList();
        table.together(
                aware,
                target -> RaisedShield.blockAgainst(forced.source(), target, forced.fight(), table)
                        .ifPresentOrElse(
                                raised -> guards.put(target, raised.guard(target)),
                                () -> offer(target, forced, table).ifPresent(block -> attempts.put(target, block))));
        if (attempts.isEmpty()) {
            return guards;
        }
        var bonus = Figure.of(effect.difficulty() - DC_BASE, "save DC less 8");
        var attack = forced.fight()
                .roll(table, forced.source(), "speed.contest.attacker-spell", SpeedContest.PURPOSE, bonus, Edge.NONE);
        table.together(List.copyOf(attempts.entrySet()), attempt -> {
            var target = attempt.getKey();
            boolean inTime = SpeedContest.attackerLead(
                            attack, SpeedContest.roll(forced.fight(), target, attempt.getValue(), table))
                    <= 0;
            table.tell("speed.block.scope", inTime ? "{} gets the shield up in time." : "{} is too slow.", target);
            if (inTime) {
                guards.put(target, attempt.getValue().guard(target));
            }
        });
        return guards;
    }

    private static Optional<ShieldBlock> offer(Combatant target, ForcedSave forced, Table table) {
        var effect = forced.effect();
        String prompt = forced.source() + " uses " + effect.name() + ", speed "
                + Figure.signed(effect.difficulty() - DC_BASE) + ". Block it?";
        var options = new ArrayList<Defense>(ShieldBlock.open(target));
        options.add(NoDefense.NONE);
        var defense = table.pick(target, DefenseQuestion.KIND, prompt, options);
        return defense instanceof ShieldBlock block ? Optional.of(block) : Optional.empty();
    }
}
