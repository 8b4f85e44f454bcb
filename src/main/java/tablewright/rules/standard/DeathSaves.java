package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DyingRule;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;

final class DeathSaves implements DyingRule {
    private static final String RULE = "5e.dying";
    private static final int DIFFICULTY = 10;
    private static final int DECIDING_COUNT = 3;
    private static final int DEADLY_EXHAUSTION = 6;

    @Override
    public void dropped(Combatant character, int leftOver, Harm harm, Fight fight, Table table) {
        if (leftOver >= character.maxHitPoints()) {
            Wounds.kill(character, fight, table);
            return;
        }
        fight.setLife(character, Life.DYING);
        table.tell(RULE, "{} falls unconscious and is dying.", character);
    }

    @Override
    public void damagedWhileDown(Combatant character, int damage, Harm harm, Fight fight, Table table) {
        if (damage >= character.maxHitPoints()) {
            Wounds.kill(character, fight, table);
            return;
        }
        if (character.health().life() == Life.STABLE) {
            fight.setLife(character, Life.DYING);
        }
        fail(character, harm.isCritical() ? 2 : 1, fight, table);
    }

    @Override
    public void startTurnDying(Combatant character, Fight fight, Table table) {
        var roll = fight.roll(table, character, RULE, "death save", Figure.ZERO, Edge.NONE);
        if (roll.natural() == 20) {
            Wounds.heal(1, character, fight, table);
        } else if (roll.total() < DIFFICULTY) {
            fail(character, roll.natural() == 1 ? 2 : 1, fight, table);
        } else {
            int successes = character.health().addSuccess();
            table.tell(RULE, "{} has made {} of 3 death saves.", character, successes);
            if (successes >= DECIDING_COUNT) {
                stabilize(character, fight, table);
            }
        }
    }

    @Override
    public void exhaustionChanged(Combatant combatant, Fight fight, Table table) {
        if (combatant.health().exhaustion() >= DEADLY_EXHAUSTION) {
            Wounds.kill(combatant, fight, table);
        }
    }

    private static void fail(Combatant character, int count, Fight fight, Table table) {
        int failures = character.health().addFailures(count);
        table.tell(RULE, "{} has failed {} of 3 death saves.", character, Math.min(DECIDING_COUNT, failures));
        if (failures >= DECIDING_COUNT) {
            Wounds.kill(character, fight, table);
        }
    }

    private static void stabilize(Combatant character, Fight fight, Table table) {
        fight.setLife(character, Life.STABLE);
        table.tell(RULE, "{} is stable.", character);
    }

    @Override
    public List<Deed> aid(Combatant actor, Fight fight) {
        return fight.targets(actor.side()).stream()
                .filter(it -> it.health().life() == Life.DYING)
                .filter(it -> fight.geometry().distance(actor, it, false) <= Geometry.SQUARE_FEET)
                .map(DeathSaves::firstAid)
                .toList();
    }

    private static Deed firstAid(Combatant patient) {
        return Deed.action(
                "stabilize-" + patient.id(), "Stabilize " + patient, "Medicine, DC 10", (actor, fight, table) -> {
                    table.tell(Line.Kind.DEED, RULE, "{} gives first aid to {}.", actor, patient);
                    if (fight.check(table, actor, RULE, Skill.MEDICINE).total() >= DIFFICULTY) {
                        stabilize(patient, fight, table);
                    } else {
                        table.tell(RULE, "{} is still dying.", patient);
                    }
                });
    }
}
