package tablewright.rules.estimates;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Damage;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.sheet.Sheet;

/** About how much damage a sheet deals in a round, by whichever means suits it best. */
final class Threat {
    private static final double USUAL_CHANCE = 0.6;
    private static final double CANTRIP = 4;
    private static final double FOR_A_SPELL_LEVEL = 4;

    private Threat() {}

    static double of(Sheet sheet) {
        double attacks = sheet.attackAction().damageLeft();
        double special = 0;
        for (var feature : sheet.creature().features()) {
            if (feature.trigger() == Trigger.HIT || feature.use() == Use.ATTACK) {
                attacks += meanDamage(feature);
            } else if (feature.use() == Use.ACTION) {
                special = Math.max(special, meanDamage(feature));
            }
        }
        return Math.max(
                1,
                Math.max(
                        USUAL_CHANCE * Math.max(attacks, special),
                        spells(sheet.creature().spellcasting())));
    }

    private static double spells(Spellcasting casting) {
        return Stream.concat(
                        casting.sources().stream().flatMap(it -> it.spells().stream()),
                        casting.innate().stream().map(Spellcasting.Innate::spell))
                .filter(it -> it.damage().findAny().isPresent())
                .mapToDouble(it -> CANTRIP + FOR_A_SPELL_LEVEL * it.level())
                .max()
                .orElse(0);
    }

    /** Of its most harmful outcome. */
    static double meanDamage(Feature feature) {
        return feature.everyOutcome()
                .mapToDouble(it -> damageOf(it).stream()
                        .mapToDouble(part -> part.dice().mean())
                        .sum())
                .max()
                .orElse(0);
    }

    private static List<Damage> damageOf(Outcome outcome) {
        if (outcome instanceof Bodily.DealDamage it) {
            return it.damage();
        } else if (outcome instanceof Rolled.Save it) {
            return it.damage();
        }
        return outcome instanceof Rolled.SpellAttack it ? it.damage() : List.of();
    }
}
