package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DyingRule;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.SaveDice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.FirstAid;

final class DeathSaves implements DyingRule, ByHand {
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
        var roll = SaveDice.roll(character, RULE, "death save", fight, table);
        if (roll.natural() == 20) {
            Wounds.heal(1, character, fight, table);
        } else if (roll.total() < DIFFICULTY) {
            fail(character, roll.natural() == 1 ? 2 : 1, fight, table);
        } else {
            int successes = character.health().addSuccess();
            table.tell(RULE, "{} has made {} of 3 death saves.", character, successes);
            if (successes >= DECIDING_COUNT) {
                FirstAid.stabilize(character, RULE, fight, table);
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

    @Override
    public List<Deed> aid(Combatant actor, Fight fight) {
        return FirstAid.patients(actor, Life.DYING, fight)
                .map(patient -> FirstAid.stabilizing(patient, DIFFICULTY, RULE))
                .toList();
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return switch (target.health().life()) {
            case DYING -> List.of(FirstAid.savingNow("Roll a death save"));
            case STABLE -> List.of(FirstAid.waitingItOut(RULE));
            case UP, DEAD -> List.of();
        };
    }

    @Override
    public int deadlyExhaustion() {
        return DEADLY_EXHAUSTION;
    }
}
