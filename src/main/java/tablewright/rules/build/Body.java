package tablewright.rules.build;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Routine;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.sheet.Figure;

/** What talents give that needs no choice and is no proficiency. */
final class Body {
    final Set<DamageType> resistances = EnumSet.noneOf(DamageType.class);
    final Set<DamageType> immunities = EnumSet.noneOf(DamageType.class);
    final Set<Condition> conditionImmunities = EnumSet.noneOf(Condition.class);
    final Map<Nature.Gait, Integer> gaits = new EnumMap<>(Nature.Gait.class);
    final Map<String, String> settings = new HashMap<>();
    final Map<String, Feature> features = new LinkedHashMap<>();
    final List<StatBlock> forms = new ArrayList<>();

    Size size;
    int baseSpeed;
    Figure extraSpeed = Figure.ZERO;
    int initiative;
    int attacks;
    Figure extraHitPoints = Figure.ZERO;

    private final int level;

    Body(PaperCharacter facts) {
        level = facts.level();
        size = facts.size();
        baseSpeed = facts.speed();
        initiative = facts.initiativeBonus();
        attacks = facts.attacksPerAction();
        resistances.addAll(facts.resistances());
        immunities.addAll(facts.immunities());
    }

    /** {@code typed} is true if a paper character's figures count this talent already. */
    void give(Talent giver, Grant grant, boolean typed) {
        if (grant instanceof Grant.Resists it) resistances.addAll(it.types());
        if (grant instanceof Grant.Immune it) immunities.addAll(it.types());
        if (grant instanceof Grant.Never it) conditionImmunities.addAll(it.conditions());
        if (grant instanceof Grant.Moves it) gaits.put(it.gait(), it.feet());
        if (grant instanceof Grant.Attacks it) attacks = Math.max(attacks, Math.min(it.count(), Routine.MAX_SLOTS));
        if (grant instanceof Grant.Setting it) settings.putAll(it.picks());
        if (grant instanceof Grant.Counter it) features.put(giver.name(), counter(giver, it));
        if (grant instanceof Grant.Unarmed it) {
            var type = Objects.requireNonNullElse(it.type(), DamageType.BLUDGEONING);
            settings.put(PaperAttack.UNARMED_DAMAGE, it.dice() + " " + type.key());
        }
        if (typed) return;
        if (grant instanceof Grant.OfSize it) size = it.size();
        if (grant instanceof Grant.Speed it) baseSpeed = it.feet();
        if (grant instanceof Grant.Faster it) extraSpeed = extraSpeed.plus(it.feet(), giver.name());
        if (grant instanceof Grant.Initiative it) initiative += it.bonus();
        if (grant instanceof Grant.HitPoints it) {
            extraHitPoints = extraHitPoints.plus(it.amount() * (it.eachLevel() ? level : 1), giver.name());
        }
    }

    Figure speed() {
        return Figure.of(baseSpeed, "base").plus(extraSpeed);
    }

    private static Feature counter(Talent giver, Grant.Counter counter) {
        var limit = counter.shortRest() ? new Limit.PerRest(counter.uses()) : new Limit.PerDay(counter.uses());
        var note = new Acting.Note(giver.text().isEmpty() ? giver.name() : giver.text());
        var use = Objects.requireNonNullElse(counter.use(), Use.FREE);
        return new Feature(giver.name(), use, 0, null, limit, List.of(), null, List.of(note), List.of(), false, null);
    }
}
