package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.CreatureEntry.Sense;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.ChallengeRating;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Nature.Gait;
import tablewright.rules.content.Routine;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Talents;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Term;
import tablewright.rules.features.FeatureCheck;
import tablewright.spells.api.SpellList;

/** Turns an entry into a creature, with a stat block for each of its forms. */
final class CreatureMaker {
    private final CreatureEntry entry;
    private final String key;
    private final Catalog catalog;
    private final ChallengeRating rating;
    private final Spellcasting spellcasting;

    CreatureMaker(CreatureEntry entry, String key, Catalog catalog, SpellList spells) {
        this.entry = entry;
        this.key = key;
        this.catalog = catalog;
        var written = entry.spellcasting();
        spellcasting = written == null ? Spellcasting.NONE : written.toSpellcasting(spells);
        rating = ChallengeRating.parse(entry.challenge().rating());
    }

    /** Under its own name and key, in the form that it starts in. */
    Creature creature() {
        checkNames();
        var first = entry.forms().values().stream().findFirst().orElse(FormEntry.SAME);
        var others = eachForm().stream().skip(1).toList();
        var creature = inForm(key, entry.name(), first).withForms(others);
        FeatureCheck.verify(creature.statBlock());
        return creature;
    }

    /** A shapechanger starting in each of its forms: {@code werewolf-human}. Nothing for other creatures. */
    List<Creature> startingInEachForm() {
        var all = eachForm();
        return all.stream()
                .map(form -> form.withForms(
                        all.stream().filter(it -> !it.key().equals(form.key())).toList()))
                .toList();
    }

    private List<Creature> eachForm() {
        return entry.forms().entrySet().stream()
                .map(form -> inForm(
                        key + "-" + form.getKey().toLowerCase(Locale.ROOT).replace(' ', '-'),
                        entry.name() + ", " + form.getKey() + " Form",
                        form.getValue()))
                .toList();
    }

    private void checkNames() {
        var known = new HashSet<>(entry.attacks().keySet());
        entry.features().forEach(feature -> known.add(feature.name()));
        entry.multiattack().stream().flatMap(RoutineEntry::names).forEach(it -> check(known, it, "Its Multiattack"));
        known.add(FormEntry.MULTIATTACK);
        entry.forms().forEach((name, form) -> form.lacks().forEach(it -> check(known, it, "Its " + name + " form")));
    }

    private static void check(Set<String> known, String name, String where) {
        if (!known.contains(name)) {
            throw new BadInput(where + " names \"" + name + "\", which is none of its attacks or features.");
        }
    }

    private Creature inForm(String formKey, String name, FormEntry form) {
        var senses = new TreeMap<>(entry.senses());
        senses.putAll(form.senses());
        var armorClass = Objects.requireNonNullElse(form.armorClass(), entry.armorClass());
        var block = statBlock(name, form, armorClass, senses.keySet());
        return new Creature(
                formKey,
                block,
                rating.toString(),
                Objects.requireNonNullElse(entry.challenge().xp(), rating.experience()),
                entry.type(),
                entry.hitPoints().dice(),
                new Creature.Profile(
                        entry.alignment(),
                        armorClass.sources(block.protection()),
                        speedLine(block.nature()),
                        senseLine(senses, block),
                        entry.languages(),
                        entry.remarks()),
                List.of());
    }

    private StatBlock statBlock(String name, FormEntry form, ArmorClassEntry armorClass, Set<Sense> senses) {
        boolean ownSpeeds = !form.speeds().isEmpty();
        var nature = nature(ownSpeeds ? form.speeds() : entry.speeds(), ownSpeeds ? form.hovers() : entry.hovers());
        var hitPoints = entry.hitPoints();
        return new StatBlock(
                name,
                false,
                Objects.requireNonNullElse(form.size(), entry.size()),
                new Abilities(
                        score(Ability.STR),
                        score(Ability.DEX),
                        score(Ability.CON),
                        score(Ability.INT),
                        score(Ability.WIS),
                        score(Ability.CHA)),
                Objects.requireNonNullElse(entry.challenge().proficiency(), rating.proficiencyBonus()),
                Objects.requireNonNullElse(
                        hitPoints.average(), Math.max(1, (int) hitPoints.dice().mean())),
                speed(nature, ownSpeeds ? form.movesBy() : entry.movesBy()),
                armorClass.toProtection(catalog),
                entry.saves(),
                entry.skills(),
                0,
                entry.attacks().entrySet().stream()
                        .filter(attack -> form.has(attack.getKey()))
                        .map(attack -> attack.getValue().toAttack(attack.getKey(), catalog))
                        .toList(),
                routines(form),
                damageTraits(form),
                Set.copyOf(entry.conditionImmunities()),
                senses.stream().anyMatch(sense -> sense != Sense.DARKVISION),
                nature,
                features(form),
                List.of(),
                entry.picks(),
                Talents.NONE,
                spellcasting,
                null);
    }

    private Nature nature(Map<Gait, Integer> speeds, boolean hovers) {
        var type = entry.type().split("\\(", -1)[0].strip().toLowerCase(Locale.ROOT);
        int hitDice =
                entry.hitPoints().dice().terms().stream().mapToInt(Term::count).sum();
        return new Nature(type, rating.value(), 0, hitDice, speeds, hovers);
    }

    private static int speed(Nature nature, @Nullable Gait movesBy) {
        if (movesBy != null) return nature.speed(movesBy);
        return nature.speeds()
                .getOrDefault(Gait.WALK, Collections.max(nature.speeds().values()));
    }

    private int score(Ability ability) {
        return Objects.requireNonNull(entry.abilities().get(ability));
    }

    private List<Routine> routines(FormEntry form) {
        return entry.multiattack().stream()
                .filter(routine -> form.has(FormEntry.MULTIATTACK))
                .flatMap(routine -> routine.toRoutine(form::has).stream())
                .toList();
    }

    /** A form that lacks Pounce lacks "Pounce (Bite)" too. */
    private List<Feature> features(FormEntry form) {
        return Stream.concat(
                        entry.features().stream().filter(it -> form.has(it.name()) && form.has(Creature.headingOf(it))),
                        form.features().stream())
                .toList();
    }

    private List<DamageTrait> damageTraits(FormEntry form) {
        var all = new ArrayList<DamageTrait>();
        addTraits(all, DamageTrait.Kind.VULNERABILITY, entry.vulnerabilities());
        addTraits(all, DamageTrait.Kind.RESISTANCE, entry.resistances());
        addTraits(all, DamageTrait.Kind.IMMUNITY, entry.immunities());
        addTraits(all, DamageTrait.Kind.IMMUNITY, form.immunities());
        return all.stream().distinct().toList();
    }

    private static void addTraits(
            List<DamageTrait> all, DamageTrait.Kind kind, Map<DamageTrait.Against, List<DamageType>> bySource) {
        bySource.forEach((against, types) -> types.forEach(type -> all.add(new DamageTrait(kind, type, against))));
    }

    private static String speedLine(Nature nature) {
        var line = new StringJoiner(", ");
        nature.speeds()
                .forEach((gait, feet) -> line.add((gait == Gait.WALK ? "" : gait.key() + " ") + feet + " ft."
                        + (nature.hovers() && gait == Gait.FLY ? " (hover)" : "")));
        return line.toString();
    }

    private String senseLine(Map<Sense, Integer> senses, StatBlock block) {
        var line = new StringJoiner(", ");
        senses.forEach((sense, feet) -> line.add(sense.key() + " " + feet + " ft."
                + (entry.blindBeyondSenses() && sense == Sense.BLINDSIGHT ? " (blind beyond)" : "")));
        int passive = Objects.requireNonNullElse(entry.passivePerception(), 10 + block.skill(Skill.PERCEPTION));
        return line.add("passive Perception " + passive).toString();
    }
}
