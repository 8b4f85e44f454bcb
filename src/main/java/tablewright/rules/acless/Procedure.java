package tablewright.rules.acless;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.Dice;
import tablewright.rules.downtime.Operations;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.geometry.Square;

/** "Performing a Surgery": one operation, check by check. */
final class Procedure {
    static final String CHECK = "Surgery check";

    private static final String CHECKS = "acless.surgery.checks";
    private static final String HARM = "acless.surgery.failed-check";
    private static final String ANESTHESIA = "acless.surgery.anesthesia";
    private static final int DIFFICULTY = 20;
    private static final int SUCCESSES = 3;
    private static final int MINUTES_IN_AN_HOUR = 60;
    private static final Dice D4 = Dice.of(1, 4);
    private static final Slip SLIP = new Slip(15, D4.plus(1));
    private static final Slip BLUNDER = new Slip(20, Dice.of(4, 4).plus(4));

    private final Operations.Operation operation;
    private final Combatant surgeon;
    private final Combatant patient;
    private final Fight fight;
    private final Table table;
    private final @Nullable Square space;
    private boolean toTheEnd;
    private int successes;
    private int checks;
    private int damage;

    private record Slip(int difficulty, Damage damage) {
        Slip(int difficulty, Dice dice) {
            this(difficulty, new Damage(dice, DamageType.PIERCING));
        }
    }

    Procedure(Operations.Operation operation, Table table) {
        this.operation = operation;
        this.surgeon = operation.surgeon();
        this.patient = operation.patient();
        this.fight = patient.fight();
        this.table = table;
        this.space = patient.square();
    }

    Operations.Outcome run() {
        if (operation.anesthesia()) {
            patient.effects().add(new Anesthetized(), Expiry.NEVER);
            table.tell(ANESTHESIA, "{} goes under anesthesia.", patient);
        }
        var upset = stillness();
        while (upset == Upset.NONE && successes < SUCCESSES) {
            upset = checks == 0 ? Upset.NONE : surgeonsWord();
            upset = upset == Upset.NONE ? check() : upset;
        }
        var part = BodyPart.withKey(operation.part());
        if (upset == Upset.NONE) {
            patient.effects().removeIf(effect -> Surgery.disables(effect, part));
            patient.effects().add(new Injury(part, false), Expiry.NEVER);
        }
        String summary = table.listening() ? summary(upset, part) : "";
        table.tell("acless.surgery.result", "{}", summary);
        if (operation.anesthesia()) {
            sleepItOff();
        }
        return new Operations.Outcome(upset == Upset.NONE, checks, damage, summary);
    }

    private Upset surgeonsWord() {
        if (!surgeon.canAct()) {
            return Upset.CONCENTRATION;
        }
        if (!Objects.equals(space, patient.square())) {
            return Upset.MOVED;
        }
        var step = toTheEnd ? NextStep.FINISH : table.choose(surgeon, new NextStep.Asked(successes, SUCCESSES));
        toTheEnd = step == NextStep.FINISH;
        return step.upset();
    }

    /** Only somebody who feels the knife can flinch. */
    private Upset stillness() {
        return patient.has(Condition.UNCONSCIOUS)
                ? Upset.NONE
                : table.choose(patient, new Upset.Asked(patient, damage > 0));
    }

    private Upset check() {
        checks++;
        var check = Check.of(surgeon, Ability.INT, CHECK, operation.hand().bonus());
        if (operation.hand().advantage()) {
            check.addAdvantage("tools and skill");
        }
        if (isHelped()) {
            check.addAdvantage("Help");
        }
        var roll = check.roll(CHECKS, fight, table);
        if (roll.natural() == 20) {
            successes = SUCCESSES;
            table.tell(CHECKS, "A natural 20: no more checks are needed.");
            return Upset.NONE;
        }
        if (roll.natural() == 1) {
            table.tell(HARM, "A natural 1: the knife slips badly.");
            return hurt(BLUNDER);
        }
        int total = roll.total();
        if (operation.anesthesia()) {
            total += new Tally(table, surgeon, "anesthesia bonus").roll(D4).report(ANESTHESIA);
        }
        if (total < DIFFICULTY) {
            table.tell(CHECKS, "{} against DC {}: the check fails.", total, DIFFICULTY);
            return hurt(SLIP);
        }
        table.tell(CHECKS, "{} against DC {}: success {} of {}.", total, DIFFICULTY, ++successes, SUCCESSES);
        return Upset.NONE;
    }

    private boolean isHelped() {
        for (var assistant : operation.assistants()) {
            if (assistant.canAct()) {
                return true;
            }
        }
        return false;
    }

    private Upset hurt(Slip slip) {
        var save = SavingThrow.plain(patient, surgeon, "Surgery", Ability.CON, slip.difficulty());
        if (operation.anesthesia() && slip.equals(SLIP)) {
            save.addAdvantage("anesthesia");
        }
        boolean saved = save.succeeds(fight, table);
        if (saved && slip.equals(SLIP)) {
            return Upset.NONE;
        }
        var roll = new Tally(table, surgeon, "damage").roll(slip.damage().dice());
        var harm = new Harm(Potency.MUNDANE).add(roll, HARM, slip.damage());
        harm.cut(saved ? harm.total() - harm.total() / 2 : 0);
        Wounds.inflictWhole(harm, patient, fight, table);
        damage += harm.total();
        if (!patient.isStanding()) {
            return Upset.COLLAPSED;
        }
        if (surgeon == patient
                && !Concentration.holds(surgeon, 0, harm, operation.hand().bonus(), fight, table)) {
            return Upset.CONCENTRATION;
        }
        return stillness();
    }

    private String summary(Upset upset, BodyPart part) {
        return upset == Upset.NONE
                ? "The surgery succeeds. " + patient + "’s " + part.words()
                        + " is wounded, and will be healthy after a long rest."
                : "The surgery is interrupted: " + upset.cause() + ". Nothing is treated.";
    }

    /** The timer starts with the operation, so that it covers the hour which that takes. */
    private void sleepItOff() {
        patient.effects().removeAll(Anesthetized.class);
        if (patient.isAlive()) {
            int hours = new Tally(table, patient, "hours until waking").roll(D4).report(ANESTHESIA);
            patient.effects()
                    .add(new Anesthetized(), Expiry.afterMinutes(Surgery.MINUTES + hours * MINUTES_IN_AN_HOUR));
            table.tell(ANESTHESIA, "The anesthesia wears off in {} {}.", hours, hours == 1 ? "hour" : "hours");
        }
    }
}
