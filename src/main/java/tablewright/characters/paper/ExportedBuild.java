package tablewright.characters.paper;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.sheet.Settings;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.play.api.TypedPicks;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Build;
import tablewright.rules.build.Library;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.WeaponTraining;

/** Checks the facts of a character that a Tablewright exported. Anybody can have edited the file since. */
final class ExportedBuild {
    private static final int LONGEST_BUILD = 200_000;
    private static final int LONGEST_KEY = 300;
    private static final int MOST_PICKS = 300;
    private static final int LONGEST_TRAINING = 4000;
    private static final int MOST_HIT_POINTS = 9999;
    private static final int MOST_USES = 100;

    private final Library library;
    private final List<String> remarks;

    ExportedBuild(Library library, List<String> remarks) {
        this.library = library;
        this.remarks = remarks;
    }

    /** {@code allowed} are the faults that it may have: only a DM can wave one through. */
    PaperCharacter facts(TypedCharacter sheet, Build build, Wardrobe wardrobe, List<String> allowed) {
        var typed = PaperReader.read(bare(sheet, wardrobe), wardrobe, library.rules(), picks(sheet.picks()));
        check(build, typed.level());
        var facts = typed.with(build.withAllowed(allowed));
        var outline = library.outline(facts);
        outline.breaches().stream().filter(it -> !it.allowed()).forEach(it -> remarks.add(it.text()));
        outline.owed().forEach(it -> remarks.add("A choice is to be made under this campaign's rules: " + it + "."));
        return facts;
    }

    /** Without its picks, which need not be those of the rules in force, and without weapons that are not here. */
    private static TypedCharacter bare(TypedCharacter sheet, Wardrobe wardrobe) {
        return new TypedCharacter(
                sheet.name(),
                sheet.race(),
                sheet.characterClass(),
                sheet.level(),
                sheet.size(),
                sheet.abilities(),
                sheet.maxHitPoints(),
                sheet.speed(),
                sheet.initiativeBonus(),
                sheet.attacksPerAction(),
                sheet.worn(),
                sheet.training(),
                Fields.given(sheet.attacks()).stream()
                        .filter(it -> it.weapon() == null || wardrobe.known().contains(it.weapon()))
                        .toList(),
                sheet.resistances(),
                sheet.immunities(),
                sheet.vulnerabilities(),
                null,
                sheet.notes());
    }

    private Map<String, String> picks(@Nullable Map<String, String> typed) {
        var picks = new TreeMap<String, String>();
        if (typed == null) return picks;
        if (typed.size() > MOST_PICKS) throw new BadInput("It has more than " + MOST_PICKS + " picks.");
        var presets = RuleBook.presets().stream().map(it -> Rulesets.of(it.choices()));
        var known = Stream.concat(Stream.of(library.rules()), presets)
                .flatMap(it -> TypedPicks.asked(it, true).stream())
                .collect(Collectors.toMap(Pick::key, it -> it, (first, same) -> first));
        typed.forEach((key, typedValue) -> {
            String name = Fields.text("A pick's key", key, LONGEST_KEY);
            String value = Fields.optionalText(name, typedValue, LONGEST_TRAINING);
            var number = Overrides.in(Map.of(name, "0")).keySet().stream().findFirst();
            var pick = known.get(name);
            if (name.equals(WeaponTraining.KEY))
                picks.put(name, WeaponTraining.read(value).write());
            else if (number.isPresent()) picks.put(name, Integer.toString(Settings.read(number.get(), name, value)));
            else if (pick != null) picks.put(name, pick.read(value));
            else remarks.add("No rule here asks for “" + name + "”, so it is left out.");
        });
        return picks;
    }

    private static void check(Build build, int level) {
        if (Notation.tree(build).toString().length() > LONGEST_BUILD) throw new BadInput("Its build is too long.");
        if (build.levels().size() > level || (!build.isPaper() && build.levels().size() < level)) {
            throw new BadInput("It is of level " + level + ", but its build lists "
                    + build.levels().size() + ".");
        }
        build.levels()
                .forEach(it -> Fields.wholeNumber("A level's hit points", "" + it.hitPoints(), 0, MOST_HIT_POINTS));
        build.extras().stream().flatMap(it -> Stream.ofNullable(it.own())).forEach(note -> {
            Fields.text("A feature's name", note.name(), Typed.LONGEST_NAME);
            Fields.wholeNumber("The uses of " + note.name(), "" + note.uses(), 0, MOST_USES);
        });
        build.trained().forEach(it -> Fields.text("A proficiency", it.label(), LONGEST_KEY));
    }
}
