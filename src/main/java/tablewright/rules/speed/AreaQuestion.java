package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.estimates.Chances;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.estimates.Mark;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Question;

/** The defenses that are open against an effect with no attack roll, and what each is expected to let through. */
record AreaQuestion(ForcedSave forced, Combatant target, List<Defense> options) implements Question<Defense> {
    private static final int FACES = 20;

    /** A creature's dice are secret and its DC is not. Breath weapons and spells deal about so much for each point. */
    private static final int DAMAGE_A_POINT = 5;

    private static final int HARMLESS_DC = 9;

    @Override
    public String kind() {
        return DefenseQuestion.KIND;
    }

    @Override
    public String prompt() {
        return "%s uses %s, speed %s. Defend how?%s"
                .formatted(
                        forced.source(),
                        forced.effect().name(),
                        AreaDefense.speed(forced).signed(),
                        showsHints() && isTypical() ? " The hints are for typical damage at that speed." : "");
    }

    @Override
    public String advice(Defense option) {
        return showsHints() ? Incoming.describe(damage(option), option.equals(favored())) : "";
    }

    /** Among equals, doing nothing costs the least. */
    @Override
    public Defense favored() {
        Defense best = NoDefense.NONE;
        for (var option : options) {
            best = damage(option) < damage(best) ? option : best;
        }
        return best;
    }

    private boolean showsHints() {
        return Readings.of(target.sheet()).showsHints();
    }

    private boolean isTypical() {
        return !forced.source().creature().character() || target.creature().character();
    }

    private double damage(Defense defense) {
        var effect = forced.effect();
        double whole = isTypical()
                ? DAMAGE_A_POINT * Math.max(1, effect.difficulty() - HARMLESS_DC)
                : Math.max(
                        1,
                        effect.parts().stream()
                                .mapToDouble(it -> it.dice().mean())
                                .sum());
        var saved = isTypical() ? Ability.DEX : effect.save();
        double fails = Mark.of(target.sheet()).chanceToFail(saved, effect.difficulty(), false);
        double half = isTypical() || effect.halfOnSuccess() ? whole / 2 : 0;
        return fails * after(defense, whole) + (1 - fails) * after(defense, half);
    }

    private double after(Defense defense, double damage) {
        double inTime = damage;
        if (defense instanceof ShieldBlock block) {
            inTime =
                    block.negates() ? 0 : Math.max(0, damage - block.reduction().mean());
        } else if (defense instanceof Dive && (forced.touches() != null || forced.isLine())) {
            // Off the map, a dive is trusted only against a line.
            inTime = 0;
        }
        return inTime == damage ? damage : damage - chanceInTime(defense) * (damage - inTime);
    }

    /** A tie goes to the defender. */
    private double chanceInTime(Defense defense) {
        int lead = defense.speed().value() - AreaDefense.speed(forced).value();
        int net = forced.fight().rules().advantage().net(defense.edge(target));
        int faces = Readings.of(target.sheet()).criticalSpeed() ? FACES - 1 : FACES;
        double chance = 0;
        for (int face = 1; face <= faces; face++) {
            chance += Chances.ofD20(face - lead, net) / FACES;
        }
        return chance;
    }
}
