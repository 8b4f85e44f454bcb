package tablewright.rules.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Talents;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.Training;
import tablewright.rules.sheet.WeaponTraining;

/** Writes an {@link Outline} out as the facts and the stat block that the rest of the engine reads. */
record Transcript(Outline outline, Library library) {

    PaperCharacter facts() {
        var stored = outline.stored();
        var body = outline.body;
        return stored.changed(draft -> {
            if (!stored.build().isPaper()) {
                draft.race = outline.raceName();
                draft.characterClass = classNames();
            }
            draft.size = body.size;
            draft.abilities = Stream.of(Ability.values()).collect(Collectors.toMap(it -> it, outline.scores()::score));
            draft.maxHitPoints = Math.max(1, outline.hitPoints().value());
            draft.speed = Math.max(0, body.speed().value());
            draft.initiativeBonus = body.initiative;
            draft.attacksPerAction = body.attacks;
            draft.training = training(stored.training());
            draft.resistances = List.copyOf(body.resistances);
            draft.immunities = List.copyOf(body.immunities);
            draft.picks = picks();
        });
    }

    private String classNames() {
        var classes = outline.stored().build().classLevels();
        return classes.entrySet().stream()
                .map(it -> library.nameOf(it.getKey()) + (classes.size() > 1 ? " " + it.getValue() : ""))
                .collect(Collectors.joining(" / "));
    }

    private Training training(Training typed) {
        return new Training(
                outline.keysOf(Proficiency.Kind.SAVE).stream()
                        .map(it -> Keyed.parse(Ability.class, "ability", it))
                        .toList(),
                outline.keysOf(Proficiency.Kind.SKILL).stream()
                        .map(Skill::parse)
                        .toList(),
                outline.expertise().stream()
                        .filter(it -> it.kind() == Proficiency.Kind.SKILL)
                        .map(it -> Skill.parse(it.key()))
                        .toList(),
                typed.saveBonuses(),
                typed.skillBonuses());
    }

    private Map<String, String> picks() {
        var stored = outline.stored();
        var picks = new HashMap<>(outline.body.settings);
        picks.putAll(stored.picks());
        var weapons = new ArrayList<>(outline.keysOf(Proficiency.Kind.WEAPON));
        var typed = WeaponTraining.read(stored.picks().getOrDefault(WeaponTraining.KEY, ""));
        // A group that is learned later would otherwise take the place of what the categories gave.
        if (new WeaponTraining(weapons).groups().size() > typed.groups().size()
                && typed.groups().isEmpty()) {
            weapons.addAll(Lore.expand(weapons));
        }
        if (!stored.build().isPaper()) {
            // With no entry at all it would count as having learned everything.
            if (weapons.isEmpty()) weapons.add("none");
            picks.put(WeaponTraining.KEY, new WeaponTraining(weapons).write());
        } else if (!typed.entries().isEmpty()
                && weapons.size() > typed.entries().size()) {
            // Where weapons are learned one by one, the first of them would end the typed categories.
            if (typed.weapons().isEmpty()) weapons.addAll(Lore.expand(typed.entries()));
            picks.put(WeaponTraining.KEY, new WeaponTraining(weapons).write());
        }
        picks.put(HitDice.KEY, hitDice());
        return picks;
    }

    private String hitDice() {
        var counts = new TreeMap<Integer, Integer>();
        Advancement.levelsOf(outline.stored())
                .forEach(it -> counts.merge(library.hitDie(it.classKey(), outline.stored()), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(it -> it.getValue() + "d" + it.getKey())
                .collect(Collectors.joining("+"));
    }

    StatBlock endow(StatBlock plain, Map<String, List<String>> chosen) {
        var build = outline.stored().build();
        var body = outline.body;
        var talents = new HashMap<>(chosen);
        talents.remove(Library.EVERYONE);
        talents.put(
                Learned.ALL,
                outline.proficiencies().stream().map(Proficiency::id).toList());
        talents.put(
                Learned.EXPERTISE,
                outline.expertise().stream().map(Proficiency::id).toList());
        talents.put(Learned.SPELLS, List.copyOf(outline.spellsForGood));
        if (!build.isPaper()) {
            int shortfall = HitPointMaximum.shortfall(build, outline.scores().modifier(Ability.CON), library);
            talents.put(Learned.BUILT, List.of(Integer.toString(shortfall)));
        }
        return plain.changed(draft -> {
            draft.talents = new Talents(build.classLevels(), talents);
            draft.features = List.copyOf(body.features.values());
            draft.conditionImmunities = body.conditionImmunities;
            draft.forms = body.forms;
            draft.spellcasting = outline.spellcasting();
            if (!body.gaits.isEmpty()) draft.nature = draft.nature.with(Nature.Gait.WALK, plain.speed());
            body.gaits.forEach(
                    (gait, feet) -> draft.nature = draft.nature.with(gait, feet == 0 ? plain.speed() : feet));
        });
    }
}
