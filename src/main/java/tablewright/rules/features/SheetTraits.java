package tablewright.rules.features;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Use;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.SheetRules;

/** Puts on the sheet those modifiers of traits that turn on nothing but what the creature wears. */
public final class SheetTraits implements Adjustment {
    private static final Set<Fact> OF_GEAR = EnumSet.of(Fact.ARMORED, Fact.HEAVY_ARMOR, Fact.SHIELD);

    private record Given<T>(T modifier, String name) {}

    static boolean isSettled(Feature feature) {
        return feature.use() == Use.PASSIVE
                && !Aura.sparesOwner(feature)
                && feature.requires().stream()
                        .flatMap(Requirement::andNested)
                        .allMatch(it -> it instanceof Requirement.NoneOf
                                || it instanceof Requirement.AnyOf
                                || (it instanceof Requirement.Is is && OF_GEAR.contains(is.fact())));
    }

    static boolean wears(Fact fact, StatBlock creature) {
        var armor = creature.protection().armor();
        return fact == Fact.SHIELD
                ? !creature.protection().shields().isEmpty()
                : armor != null && (fact == Fact.ARMORED || armor.weight() == Armor.Weight.HEAVY);
    }

    private static boolean holds(Requirement requirement, StatBlock creature) {
        if (requirement instanceof Requirement.NoneOf none) {
            return none.requirements().stream().noneMatch(it -> holds(it, creature));
        }
        return requirement instanceof Requirement.AnyOf any
                ? any.requirements().stream().anyMatch(it -> holds(it, creature))
                : wears(((Requirement.Is) requirement).fact(), creature);
    }

    private static <T> List<Given<T>> given(Class<T> type, StatBlock creature) {
        var found = new ArrayList<Given<T>>(0);
        for (var feature : creature.features()) {
            for (var modifier : feature.modifiers()) {
                if (type.isInstance(modifier)
                        && isSettled(feature)
                        && feature.requires().stream().allMatch(it -> holds(it, creature))) {
                    found.add(new Given<>(type.cast(modifier), feature.name()));
                }
            }
        }
        return found;
    }

    /** What the best Unarmored Defense adds beyond any natural armor, which it does not stack with. */
    public static Figure unarmoredDefense(StatBlock creature) {
        var best = Figure.ZERO;
        int natural = Math.max(0, creature.protection().naturalArmorClass(creature.abilities()) - 10);
        for (var it : given(Modifier.UnarmoredDefense.class, creature)) {
            int gain = creature.modifier(it.modifier().ability()) - natural;
            best = gain > best.value() && creature.protection().armor() == null ? Figure.of(gain, it.name()) : best;
        }
        return best;
    }

    @Override
    public StatBlock refit(StatBlock creature) {
        return Refits.apply(
                creature,
                given(Modifier.class, creature).stream().map(Given::modifier).toList());
    }

    @Override
    public Figure toBeat(StatBlock creature, SheetRules rules, Figure soFar) {
        return rules.defense().hasArmorClass() ? soFar.plus(unarmoredDefense(creature)) : soFar;
    }

    /** With no Armor Class and no roll to add it to, it counts like any other base Armor Class: as DR. */
    @Override
    public Figure damageReduction(StatBlock creature, SheetRules rules, Figure soFar) {
        var defense = rules.defense();
        return defense.hasArmorClass() || defense.countsUnarmoredDefense()
                ? soFar
                : soFar.plus(unarmoredDefense(creature));
    }

    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        var speed = soFar;
        for (var it : given(Modifier.Speed.class, creature)) {
            speed = speed.plus(Math.max(-speed.value(), it.modifier().feet()), it.name());
        }
        return speed;
    }

    @Override
    public Figure check(StatBlock creature, Ability ability, Figure soFar) {
        var best = Figure.ZERO;
        for (var it : given(Modifier.HalfProficiency.class, creature)) {
            var half = it.modifier();
            int gain = (creature.proficiencyBonus() + (half.roundsUp() ? 1 : 0)) / 2;
            boolean counts = half.abilities().isEmpty() || half.abilities().contains(ability);
            best = counts && gain > best.value() ? Figure.of(gain, it.name()) : best;
        }
        return best.value() == 0 || isProficient(creature, ability, soFar) ? soFar : soFar.plus(best);
    }

    /** A skill's figure starts with its whole listed bonus, under the skill's name. */
    private static boolean isProficient(StatBlock creature, Ability ability, Figure check) {
        int least = creature.modifier(ability) + creature.proficiencyBonus();
        return check.reasons().stream()
                .anyMatch(reason -> reason.amount() >= least
                        && Stream.of(Skill.values()).anyMatch(it -> it.label().equals(reason.label())));
    }
}
