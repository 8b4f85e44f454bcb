package tablewright.rules.spellcasting;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.features.Affected;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.sheet.Sheet;

/** A spell in a few figures, for a button. */
public final class SpellHint {
    private SpellHint() {}

    /** {@code 20-foot radius sphere, DC 15 DEX, 8d6 fire} */
    public static String of(Castable castable, int level, Combatant caster) {
        var feature = castable.at(level).feature();
        var spell = castable.spell();
        String lasts = spell.durationAt(level);
        var parts = Stream.concat(
                Stream.of(whom(feature.affects()), lasts.equals(spell.duration()) ? "" : lasts),
                feature.everyOutcome().flatMap(it -> inShort(it, castable, caster.sheet())));
        String hint = parts.filter(it -> !it.isEmpty()).distinct().limit(4).collect(Collectors.joining(", "));
        return spell.outcomes().isEmpty() ? "the DM applies it" : hint;
    }

    static String concentration(Castable castable, Combatant caster) {
        if (!castable.spell().concentration()) {
            return "";
        }
        return caster.effects().has(Concentration.Upheld.class) ? "ends the spell you concentrate on" : "concentration";
    }

    private static String whom(@Nullable Affects affects) {
        if (affects instanceof Affects.Area it) {
            return new Area(Affected.areaOf(it).shape(), it.feet(), it.width(), 0).toString();
        } else if (affects instanceof Affects.Around it) {
            return "within " + it.within() + " ft.";
        } else if (affects instanceof Affects.Wall it) {
            return it.feet() + "-foot wall";
        } else if (affects instanceof Affects.Shots it && it.count() > 1) {
            return it.count() + " shots";
        }
        return affects instanceof Affects.Picked it && it.count() > 1 ? it.count() + " targets" : "";
    }

    private static Stream<String> inShort(Outcome outcome, Castable castable, Sheet sheet) {
        if (outcome instanceof Rolled.Save it) {
            int dc = it.dc() > 0
                    ? it.dc()
                    : SpellFigures.dc(sheet, castable.power()).value();
            return Stream.of("DC " + dc + " " + it.ability().name(), damage(it.damage()));
        } else if (outcome instanceof Rolled.SpellAttack it) {
            return Stream.of(SpellFigures.attack(sheet, castable.power()).signed() + " to hit", damage(it.damage()));
        } else if (outcome instanceof Bodily.DealDamage it) {
            return Stream.of(damage(it.damage()));
        } else if (outcome instanceof Bodily.Heal it) {
            return Stream.of("heals " + it.amount());
        } else if (outcome instanceof Bodily.Grant it) {
            return Stream.of(it.amount() + " " + it.pool().replace('-', ' '));
        } else if (outcome instanceof Branching.HitPointPool it) {
            return Stream.of(it.amount() + " hit points");
        } else if (outcome instanceof Motion.Teleport it) {
            return Stream.of("teleport " + it.feet() + " ft.");
        } else if (outcome instanceof Abiding.Effect it && it.hitPoints() != null) {
            return Stream.of("+" + it.hitPoints() + " hit points");
        }
        return outcome instanceof Abiding.Effect it ? it.conditions().stream().map(Condition::key) : Stream.empty();
    }

    private static String damage(List<Damage> parts) {
        return parts.stream().map(it -> it.dice() + " " + it.type().key()).collect(Collectors.joining(" + "));
    }
}
