package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.Optional;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.adventuring.Recuperation;
import tablewright.rules.adventuring.Respite;
import tablewright.rules.adventuring.RestRules;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Camp;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** "Resting" and "Natural Healing": longer rests that heal less, and exhaustion that is hard to shake off. */
final class RevisedRests implements RestRules {
    private static final int SHORT_RESTS = 2;
    private static final int TO_RECOVER = 20;
    private static final int TO_ASSIST = 15;

    /** How many short rests the bearer has had since its last long one. */
    record ShortRests(int count) implements Effect {
        static int of(Combatant bearer) {
            var taken = bearer.effects().first(ShortRests.class);
            return taken == null ? 0 : taken.count;
        }

        @Override
        public String label() {
            return count + " of " + SHORT_RESTS + " short rests taken";
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return Optional.empty();
        }
    }

    @Override
    public int minutes(Rest rest) {
        return rest == Rest.SHORT ? 4 * Durations.HOUR : Durations.DAY;
    }

    @Override
    public String outlook(Combatant rester, Respite respite) {
        boolean exhausted = rester.health().exhaustion() > 0;
        if (respite.rest() == Rest.LONG) {
            String save = exhausted ? "DC " + TO_RECOVER + " Constitution save to lose a level of exhaustion. " : "";
            if (respite.interrupted() || rester.health().exhaustion() > 1) {
                return save + "Will not heal.";
            }
            return save + (exhausted ? "Heals only if it succeeds." : "Heals fully.");
        }
        if (ShortRests.of(rester) >= SHORT_RESTS) {
            return "Has had two short rests, and gains nothing.";
        }
        int healed = Math.min(
                HitDice.countAll(rester),
                rester.maxHitPoints() - rester.health().hitPoints());
        if (healed == 0) {
            return "";
        }
        return exhausted || respite.interrupted() ? "Will not heal." : "Heals " + healed + " before any Hit Dice.";
    }

    @Override
    public List<Field> attendance() {
        return List.of(Field.companion(Camp.ATTENDANT, "Attendant")
                .explained("A DC " + TO_ASSIST + " Medicine check for each of the others doubles their recovery."));
    }

    @Override
    public boolean attends(Combatant attendant, Combatant patient, Respite respite, Fight fight, Table table) {
        boolean canGain = respite.rest() == Rest.SHORT
                ? patient.health().hitPoints() < patient.maxHitPoints()
                        && patient.health().exhaustion() == 0
                        && !respite.interrupted()
                        && ShortRests.of(patient) < SHORT_RESTS
                : HitDice.countLeft(patient) < HitDice.countAll(patient)
                        || patient.effects().has(Resting.Sapping.class);
        if (!canGain) {
            return false;
        }
        String rule = "revised.rest.assisted";
        table.tell(rule, "{} attends {}.", attendant, patient);
        return Trial.passes(Check.of(attendant, Skill.MEDICINE), TO_ASSIST, rule, fight, table);
    }

    @Override
    public void benefit(Combatant rester, Respite respite, Fight fight, Table table) {
        int taken = ShortRests.of(rester);
        if (respite.rest() == Rest.SHORT && taken >= SHORT_RESTS) {
            table.tell("revised.rest.short-limit", "{} gains nothing more before a long rest.", rester);
            return;
        }
        Resting.renew(rester, respite.rest(), Resting.Sapping.class::isInstance, table);
        int rate = respite.assisted() ? 2 : 1;
        if (respite.rest() == Rest.LONG) {
            sleep(rester, respite, rate, fight, table);
        } else {
            rester.effects().add(new ShortRests(taken + 1), Expiry.NEVER);
            if (heals(rester, respite, table)) {
                Resting.heal(rate * HitDice.countAll(rester), "revised.rest.short-healing", rester, fight, table);
                new Recuperation(rester, fight, table).spend(respite.spending());
            }
        }
        // Four hours are as long as anyone lies stable, healing or no healing.
        if (rester.health().life() == Life.STABLE && rester.health().exhaustion() == 0) {
            Resting.heal(1, "revised.rest.long-wakes", rester, fight, table);
        }
        Resting.finish(rester, respite.rest(), fight, table);
    }

    private static void sleep(Combatant rester, Respite respite, int rate, Fight fight, Table table) {
        if (rester.health().exhaustion() > 0) {
            table.tell("revised.rest.exhaustion-save", "{} saves to shake off a level of exhaustion.", rester);
            if (SavingThrow.plain(rester, rester, "Recovery", Ability.CON, TO_RECOVER)
                    .succeeds(fight, table)) {
                Exhaustion.set(rester.health().exhaustion() - 1, rester, fight, table);
            }
        }
        for (var sapping : rester.effects().ofType(Resting.Sapping.class)) {
            var left = sapping.restored(rate);
            Resting.leave(sapping, left, rester);
            table.tell(
                    "revised.rest.long-abilities",
                    "{}: {} {}.",
                    rester,
                    sapping.label(),
                    left.map(it -> "eases to " + it.label()).orElse("ends"));
        }
        if (heals(rester, respite, table)) {
            Resting.healFully(rester, fight, table);
        }
        Resting.regainHitDice(rate, rester, table);
    }

    private static boolean heals(Combatant rester, Respite respite, Table table) {
        if (respite.interrupted()) {
            table.tell("revised.rest.interrupted", "After combat or spellcasting, {} heals nothing.", rester);
            return false;
        }
        if (rester.health().exhaustion() > 0) {
            table.tell("revised.rest.exhausted", "{} is exhausted, and heals nothing.", rester);
            return false;
        }
        return true;
    }
}
