package tablewright.rules.fight;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Potency;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.content.spell.Spellcasting.Power;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** A caster's spell attack bonus and spell save DC, under the rules in force. */
public final class SpellFigures {
    private static final int BASE_DC = 8;

    private SpellFigures() {}

    /** The one with the best attack bonus; empty if it casts no spells. */
    public static Optional<Power> bestPower(StatBlock caster) {
        var casting = caster.spellcasting();
        return Stream.concat(
                        casting.sources().stream().map(Spellcasting.Source::power),
                        casting.innate().stream()
                                .filter(it -> casting.sources().isEmpty())
                                .map(Spellcasting.Innate::power))
                .max(Comparator.comparingInt(it -> listedAttack(caster, it).value()));
    }

    /** For a creature that has no spells, that of its best mental ability. */
    public static Power usualPower(StatBlock caster) {
        return bestPower(caster)
                .orElseGet(() -> Power.of(caster.abilities().best(Ability.CHA, Ability.WIS, Ability.INT)));
    }

    /** In plain 5e, as a feature lists a DC. */
    public static int listedDc(StatBlock caster, Power power) {
        return power.dc() > 0 ? power.dc() : BASE_DC + caster.proficiencyBonus() + caster.modifier(power.ability());
    }

    public static Figure dc(Sheet caster, Power power) {
        return caster.difficulty(listedDc(caster.creature(), power), true);
    }

    public static Figure attack(Sheet caster, Power power) {
        var figure = listedAttack(caster.creature(), power);
        var attack = new Attack(
                "Spell", figure.value(), power.ability(), 0, null, List.of(), null, null, null, Potency.SPELL, "");
        for (var rule : caster.rules().all(Adjustment.class)) {
            figure = rule.toHit(caster.creature(), attack, figure);
        }
        return figure;
    }

    private static Figure listedAttack(StatBlock caster, Power power) {
        var listed = power.attack();
        var plain = listed != null
                ? Figure.of(listed, "spell attack")
                : Figure.ZERO.plus(power.ability(), caster).plus(caster.proficiencyBonus(), "proficiency");
        return plain.plus(power.attackBonus(), "magic");
    }
}
