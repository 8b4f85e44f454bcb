package tablewright.characters.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.gear.WeaponGrouping;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.WeaponProficiency;
import tablewright.rules.sheet.WeaponTraining;

/**
 * The weapon proficiencies that a sheet can record under a campaign's rules.
 *
 * @param broad categories and groups
 * @param single weapons one by one
 */
record WeaponTicks(List<Pick.Value> broad, List<Pick.Value> single) {
    private static final int LONGEST = 4000;

    static WeaponTicks under(Ruleset rules, Wardrobe wardrobe) {
        var choosable = rules.all(WeaponProficiency.class).stream()
                .flatMap(it -> it.choosable().stream())
                .toList();
        var broad = new ArrayList<Pick.Value>();
        if (choosable.contains(WeaponProficiency.Choosable.CATEGORIES)) {
            broad.add(new Pick.Value(WeaponTraining.SIMPLE, "Simple weapons"));
            broad.add(new Pick.Value(WeaponTraining.MARTIAL, "Martial weapons"));
        }
        if (choosable.contains(WeaponProficiency.Choosable.GROUPS)) {
            rules.all(WeaponGrouping.class).stream()
                    .flatMap(it -> it.groups().stream())
                    .forEach(it -> broad.add(new Pick.Value(WeaponTraining.GROUP + it.key(), it.label())));
        }
        return new WeaponTicks(
                broad,
                wardrobe.weapons().stream()
                        .filter(it -> choosable.contains(WeaponProficiency.Choosable.WEAPONS)
                                && it.key().equals(it.baseKey()))
                        .map(it -> new Pick.Value(it.key(), it.name()))
                        .toList());
    }

    boolean offers(String entry) {
        return Stream.concat(broad.stream(), single.stream())
                .anyMatch(it -> it.key().equals(entry));
    }

    /** Reads entries with commas between them. What was recorded under other rules may stay. */
    String read(@Nullable String typed, WeaponTraining earlier) {
        var training = WeaponTraining.read(Fields.optionalText("Weapon proficiency", typed, LONGEST)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\s*,\\s*", ",")
                .replace(' ', '-'));
        for (String entry : training.entries()) {
            if (!offers(entry) && !earlier.entries().contains(entry)) {
                throw new BadInput("“" + entry + "” is no weapon proficiency under the campaign's rules.");
            }
        }
        return training.write();
    }
}
