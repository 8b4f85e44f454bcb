package tablewright.rules.revised.downtime;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.rules.build.Lore;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.BadInput;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Lesson;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.Subject;
import tablewright.rules.gear.WeaponGrouping;
import tablewright.rules.sheet.ArmorTraining;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.sheet.WeaponProficiency;
import tablewright.rules.sheet.WeaponTraining;

/** What one character could train in, under the campaign's rules of proficiency. */
record Curriculum(Learner learner) {
    private static final String KNOWN = "already proficient";
    private static final String BY_STRENGTH = "goes by Strength in this campaign, and cannot be taught";

    List<Subject> subjects() {
        return Stream.of(
                        skills(),
                        tools().map(key -> plain(Proficiency.Kind.TOOL, key, "Tools")),
                        Stream.of(toBeNamed(Discipline.TOOL, "Another tool…", "Tools", "Which tool?")),
                        Lore.LANGUAGES.stream().map(key -> plain(Proficiency.Kind.LANGUAGE, key, "Languages")),
                        Stream.of(toBeNamed(Discipline.LANGUAGE, "Another language…", "Languages", "Which language?")),
                        Stream.of(toBeNamed(
                                Discipline.KNOWLEDGE, "An area of lore…", "Knowledge", "Which area of lore?")),
                        armor(),
                        weapons())
                .flatMap(Function.identity())
                .toList();
    }

    /** What was typed is the listed tool or language of that name, if there is one. */
    Subject named(Subject blank, String typed) {
        if (typed.isEmpty()) {
            throw new BadInput(blank.asks() + " Type its name.");
        }
        var kind = Keyed.parse(Proficiency.Kind.class, "kind of proficiency", blank.grade());
        return subjects().stream()
                .filter(it -> it.grade().equals(blank.grade()) && it.asks().isEmpty())
                .filter(it -> letters(it.name()).equals(letters(typed)))
                .findFirst()
                .orElseGet(() -> plain(kind, typed, blank.group()));
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private Stream<Subject> skills() {
        var list = learner.skills();
        return list.skills().stream()
                .map(skill -> subject(
                        new Proficiency(Proficiency.Kind.SKILL, skill.key()),
                        list.label(skill),
                        "Skills",
                        learner.mastery(skill) > 0 ? KNOWN : "",
                        Discipline.SKILL,
                        list.ability(skill)));
    }

    private Stream<String> tools() {
        var ofTheRules = rules().all(Operations.class).stream().map(Operations::tools);
        return Stream.concat(Lore.TOOLS.stream(), ofTheRules).distinct().sorted();
    }

    private Stream<Subject> armor() {
        return Stream.of(
                armor("light", "Light armor", Discipline.LIGHT_ARMOR),
                armor("medium", "Medium armor", Discipline.MEDIUM_ARMOR),
                armor("heavy", "Heavy armor", Discipline.HEAVY_ARMOR),
                armor("shields", "Shields", Discipline.LIGHT_ARMOR));
    }

    private Subject armor(String key, String name, Discipline discipline) {
        var proficiency = new Proficiency(Proficiency.Kind.ARMOR, key);
        String barred = ArmorTraining.of(rules()).isPresent() ? BY_STRENGTH : known(proficiency);
        return subject(proficiency, name, "Armor", barred, discipline, discipline.ability());
    }

    private Stream<Subject> weapons() {
        var rule = rules().all(WeaponProficiency.class).stream().findFirst().orElse(null);
        var all = learner.syllabus().weapons();
        if (rule == null) {
            return Stream.of(new Subject("weapon", "Any weapon", "Weapons", BY_STRENGTH, "", null, "weapon", null));
        }
        var groups = rules().all(WeaponGrouping.class).stream()
                .flatMap(it -> it.groups().stream())
                .toList();
        if (groups.isEmpty()) {
            return all.stream().map(weapon -> weapon(weapon.key(), weapon.name(), List.of(weapon), rule));
        }
        return groups.stream().map(group -> {
            String key = WeaponTraining.GROUP + group.key();
            var pupil = learner.creature().changed(it -> it.picks = Map.of(WeaponTraining.KEY, key));
            var members = all.stream()
                    .filter(it -> rule.isProficient(pupil, it) && !knowsRegardless(it, rule))
                    .toList();
            return weapon(key, group.label(), members, rule);
        });
    }

    /** A weapon that is in no group counts as known to anybody who has only groups. */
    private boolean knowsRegardless(Weapon weapon, WeaponProficiency rule) {
        var ofNoGroup = learner.creature().changed(it -> it.picks = Map.of(WeaponTraining.KEY, WeaponTraining.GROUP));
        return rule.isProficient(ofNoGroup, weapon);
    }

    private Subject weapon(String key, String name, List<Weapon> taught, WeaponProficiency rule) {
        return subject(
                new Proficiency(Proficiency.Kind.WEAPON, key),
                name,
                "Weapons",
                taught.stream().allMatch(it -> rule.isProficient(learner.creature(), it)) ? KNOWN : "",
                Discipline.WEAPON,
                2 * taught.stream().filter(Weapon::ranged).count() > taught.size() ? Ability.DEX : Ability.STR);
    }

    private Subject plain(Proficiency.Kind kind, String key, String group) {
        var proficiency = new Proficiency(kind, key);
        var discipline = Discipline.valueOf(kind.name());
        return subject(proficiency, proficiency.label(), group, known(proficiency), discipline, discipline.ability());
    }

    private static Subject toBeNamed(Discipline discipline, String name, String group, String asks) {
        return new Subject(discipline.key(), name, group, "", asks, null, discipline.key(), discipline.ability());
    }

    private static Subject subject(
            Proficiency taught, String name, String group, String barred, Discipline discipline, Ability ability) {
        return new Subject(
                taught.id().toLowerCase(Locale.ROOT),
                name,
                group,
                barred,
                "",
                Lesson.of(taught),
                discipline.key(),
                ability);
    }

    private String known(Proficiency proficiency) {
        return learner.mastery(proficiency) > 0 ? KNOWN : "";
    }

    private SheetRules rules() {
        return learner.sheet().rules();
    }
}
