package tablewright.rules.adventuring.ventures;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.adventuring.Respite;
import tablewright.rules.adventuring.RestRules;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Vitals;

/** A short or a long rest, for one character or the party. */
public record Camp(Rest rest, RestRules rules) implements Venture {
    public static final String ATTENDANT = "attendant";
    private static final String RULE = "5e.rest";
    private static final String HIT_DICE = "hit-dice";
    private static final String INTERRUPTED = "interrupted";
    private static final String AT_ONCE = "at-once";

    /** The bearer's next long rest must wait until this runs out. */
    public record LongRested() implements Effect {
        @Override
        public String label() {
            return "Has had the day's long rest";
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }
    }

    @Override
    public String key() {
        return rest.key() + "-rest";
    }

    @Override
    public String title() {
        return rest.label() + " rest";
    }

    @Override
    public String verb() {
        return "Rest";
    }

    @Override
    public Group group() {
        return Group.CAMP;
    }

    @Override
    public boolean isForAll() {
        return true;
    }

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<Field>();
        if (rest == Rest.SHORT) {
            fields.add(Field.choice(HIT_DICE, "Hit Dice", Respite.Spending.values()));
        }
        fields.addAll(rules.attendance());
        fields.add(Field.tick(INTERRUPTED, "Interrupted by combat or spellcasting"));
        if (rest == Rest.LONG && rules.minutesBetweenLongRests() > rules.minutes(rest)) {
            fields.add(Field.tick(AT_ONCE, "Begin at once, however recent the last one"));
        }
        return fields;
    }

    @Override
    public String summary(Particulars given, Fight fight) {
        long wait = wait(given, fight);
        String takes = "Takes " + Durations.span(rules.minutes(rest));
        return wait == 0
                ? takes + "."
                : takes + ", after a wait of " + Durations.span(wait) + ": there is one long rest in a day.";
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        if (!Resting.isPossible(who)) {
            return who.health().life().label() + ", and cannot rest.";
        }
        String dice = HitDice.of(who).stream()
                .map(it -> it.left() + "/" + it.all() + " d" + it.sides())
                .collect(Collectors.joining(", "));
        return (who.health().hitPoints() + "/" + who.maxHitPoints() + " hit points, Hit Dice " + dice + ". "
                        + rules.outlook(who, respite(given, false)))
                .strip();
    }

    private Respite respite(Particulars given, boolean assisted) {
        var spending = rest == Rest.SHORT ? given.choice(HIT_DICE, Respite.Spending.class) : Respite.Spending.NONE;
        return new Respite(rest, given.isTicked(INTERRUPTED), assisted, spending);
    }

    private long wait(Particulars given, Fight fight) {
        return rest == Rest.SHORT || given.isTicked(AT_ONCE)
                ? 0
                : fight.combatants().stream()
                        .flatMap(it -> it.vitals().timers().stream())
                        .filter(it -> it.effect() instanceof LongRested)
                        .mapToLong(Vitals.Timer::minutesLeft)
                        .max()
                        .orElse(0);
    }

    @Override
    public void play(Particulars given, Outing outing) {
        var fight = outing.fight();
        var table = outing.table();
        var resters = fight.combatants().stream().filter(Resting::isPossible).toList();
        if (resters.isEmpty()) {
            throw new BadInput(Outing.names(fight.combatants()) + " cannot rest: the dying and the dead do not.");
        }
        fight.combatants().stream()
                .filter(it -> !resters.contains(it))
                .forEach(it -> table.tell(
                        RULE,
                        "{} is {}, and cannot rest.",
                        it,
                        it.health().life().key()));
        long wait = wait(given, fight);
        if (wait > 0) {
            table.tell(RULE, "There is one long rest in a day, so {} go by first.", Durations.span(wait));
        }
        outing.time().accept(wait + rules.minutes(rest));
        var assisted = assisted(resters, given, outing);
        table.together(resters, it -> give(it, respite(given, assisted.contains(it)), outing));
    }

    /** The attendant rolls for everyone first, because its own rest may change how it rolls. */
    private List<Combatant> assisted(List<Combatant> resters, Particulars given, Outing outing) {
        var assisted = new ArrayList<Combatant>();
        if (given.has(ATTENDANT)) {
            var attendant = outing.fight()
                    .find(given.text(ATTENDANT))
                    .filter(Combatant::canAct)
                    .orElseThrow(() -> new BadInput("The attendant must rest with the others, and be able to act."));
            for (var patient : resters) {
                if (!patient.equals(attendant)
                        && rules.attends(attendant, patient, respite(given, false), outing.fight(), outing.table())) {
                    assisted.add(patient);
                }
            }
        }
        return assisted;
    }

    /** For when the rest's time has passed. */
    private void give(Combatant rester, Respite respite, Outing outing) {
        Resting.give(rester, respite, outing.fight(), outing.table());
        int untilNext = rules.minutesBetweenLongRests() - rules.minutes(rest);
        if (rest == Rest.LONG && !respite.interrupted() && untilNext > 0) {
            rester.effects().removeAll(LongRested.class);
            rester.effects().add(new LongRested(), Expiry.afterMinutes(untilNext));
        }
    }
}
