package tablewright.rules.spellcasting;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting.Progression;
import tablewright.rules.fight.Fight;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.RandomCast;
import tablewright.spells.api.SpellList;

/** Casters with random spells and metamagic, under random rules, on a map and with none. */
class CasterFightsTest extends FightProperties {
    private static final int CASTERS = 3;
    private static final int SPELLS = 6;
    private static final List<Spell> IN_A_FIGHT = SpellList.builtIn().all().stream()
            .filter(it -> it.time().minutes() == 0 && !it.outcomes().isEmpty())
            .toList();

    @Override
    protected Fight fight(long seed) {
        var cast = new RandomCast(new SplittableRandom(seed));
        return cast.fight(
                cast.choices(),
                Stream.generate(() -> caster(cast)).limit(CASTERS).toList());
    }

    private static StatBlock caster(RandomCast cast) {
        var spells = Stream.concat(
                Stream.generate(() -> cast.any(IN_A_FIGHT).key()).limit(SPELLS),
                Stream.of(cast.any(List.of("shield", "counterspell", "hellish-rebuke"))));
        var points = new Feature(
                Metamagic.POINTS, Use.INCLUDED, 0, null, new Limit.PerDay(6), null, null, null, null, false, null);
        var figurine = cast.any(List.of(Figurine.hero("Caster"), Figurine.monster("Caster")));
        var progression = cast.any(List.of(Progression.FULL, Progression.FULL, Progression.PACT));
        Casters.casting(figurine, "wizard", progression, cast.any(List.of(5, 17)), spells.toArray(String[]::new));
        return Casters.talented(figurine, cast.any(Metamagic.values()).key())
                .hitPoints(60)
                .with(draft -> draft.features = List.of(points))
                .statBlock();
    }
}
