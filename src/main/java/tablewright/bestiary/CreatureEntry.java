package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Routine;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;

/** A creature as its file has it. docs/content.md describes the fields. */
record CreatureEntry(
        String name,
        String size,
        String type,
        String alignment,
        Challenge challenge,
        ArmorClassEntry armorClass,
        HitPoints hitPoints,
        Map<String, Integer> speeds,
        String movesBy,
        boolean hovers,
        Map<String, Integer> abilities,
        Map<String, Integer> saves,
        Map<String, Integer> skills,
        Map<String, List<String>> vulnerabilities,
        Map<String, List<String>> resistances,
        Map<String, List<String>> immunities,
        List<String> conditionImmunities,
        Map<String, Integer> senses,
        boolean blindBeyondSenses,
        int passivePerception,
        String languages,
        Map<String, AttackEntry> attacks,
        List<Map<String, Integer>> multiattack,
        List<String> countedTraits,
        List<String> traits,
        List<String> actions,
        List<String> reactions,
        List<String> legendaryActions,
        List<String> remarks) {

    private static final String WALK = "walk";
    private static final Set<String> SENSES_OF_THE_UNSEEN = Set.of("blindsight", "tremorsense", "truesight");

    record Challenge(String rating, int xp, int proficiency) {}

    record HitPoints(int average, String dice) {}

    Creature toCreature(String key, Catalog catalog) {
        var statBlock = statBlock(catalog);
        return new Creature(
                key,
                statBlock,
                challenge.rating(),
                challenge.xp(),
                type,
                Dice.parse(hitPoints.dice()),
                new Creature.Profile(
                        alignment,
                        armorClass.sources(statBlock.protection()),
                        speedLine(),
                        senseLine(),
                        languages,
                        List.copyOf(countedTraits)),
                new Creature.Uncomputed(
                        List.copyOf(traits),
                        List.copyOf(actions),
                        List.copyOf(reactions),
                        List.copyOf(legendaryActions),
                        List.copyOf(remarks)));
    }

    private StatBlock statBlock(Catalog catalog) {
        return new StatBlock(
                name,
                false,
                Keyed.parse(Size.class, "size", size),
                new Abilities(score("str"), score("dex"), score("con"), score("int"), score("wis"), score("cha")),
                challenge.proficiency(),
                hitPoints.average(),
                required(speeds, movesBy.isEmpty() ? WALK : movesBy),
                armorClass.toProtection(catalog),
                byConstant(Ability.class, "ability", saves),
                byConstant(Skill.class, "skill", skills),
                0,
                attacks.entrySet().stream()
                        .map(attack -> attack.getValue().toAttack(attack.getKey(), catalog))
                        .toList(),
                multiattack.stream().map(CreatureEntry::routine).toList(),
                damageTraits(),
                conditionImmunities.stream()
                        .map(condition -> Keyed.parse(Condition.class, "condition", condition))
                        .collect(Collectors.toSet()),
                !Collections.disjoint(senses.keySet(), SENSES_OF_THE_UNSEEN));
    }

    private int score(String ability) {
        return required(abilities, ability);
    }

    private int required(Map<String, Integer> figures, String key) {
        return Objects.requireNonNull(figures.get(key), () -> name + " has no figure for " + key);
    }

    private static <E extends Enum<E> & Keyed> Map<E, Integer> byConstant(
            Class<E> type, String what, Map<String, Integer> bonuses) {
        return bonuses.entrySet().stream()
                .collect(Collectors.toMap(bonus -> Keyed.parse(type, what, bonus.getKey()), Map.Entry::getValue));
    }

    private static Routine routine(Map<String, Integer> counts) {
        var slots = new ArrayList<Set<String>>();
        counts.forEach((choice, count) -> slots.addAll(Collections.nCopies(count, Set.of(choice.split(" or ")))));
        return new Routine(slots);
    }

    private List<DamageTrait> damageTraits() {
        var all = new ArrayList<DamageTrait>();
        addTraits(all, DamageTrait.Kind.VULNERABILITY, vulnerabilities);
        addTraits(all, DamageTrait.Kind.RESISTANCE, resistances);
        addTraits(all, DamageTrait.Kind.IMMUNITY, immunities);
        return all;
    }

    private static void addTraits(List<DamageTrait> all, DamageTrait.Kind kind, Map<String, List<String>> bySource) {
        bySource.forEach((source, types) -> {
            var against = Keyed.parse(DamageTrait.Against.class, "source of damage", source);
            types.forEach(type ->
                    all.add(new DamageTrait(kind, Keyed.parse(DamageType.class, "damage type", type), against)));
        });
    }

    private String speedLine() {
        var line = new StringJoiner(", ");
        speeds.forEach((mode, feet) -> line.add((mode.equals(WALK) ? "" : mode + " ") + feet + " ft."
                + (hovers && mode.equals("fly") ? " (hover)" : "")));
        return line.toString();
    }

    private String senseLine() {
        var line = new StringJoiner(", ");
        senses.forEach((sense, feet) -> line.add(sense + " " + feet + " ft."
                + (blindBeyondSenses && sense.equals("blindsight") ? " (blind beyond)" : "")));
        return line.add("passive Perception " + passivePerception).toString();
    }
}
