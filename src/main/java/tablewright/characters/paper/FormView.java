package tablewright.characters.paper;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.api.TypedCharacter.TypedAttack;
import tablewright.platform.api.Fields;
import tablewright.play.api.TypedPicks;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.WeaponTraining;

/**
 * What the form for a paper character shows and offers.
 *
 * @param back where Cancel leads
 * @param version of the character being edited, or null for a new one
 */
record FormView(
        String action,
        String back,
        @Nullable Long version,
        boolean built,
        TypedCharacter sheet,
        Wardrobe wardrobe,
        Ruleset rules) {

    /** One row of check boxes for damage types. */
    record Traits(String field, String legend, List<String> ticked) {}

    public List<Ability> abilities() {
        return List.of(Ability.values());
    }

    /** Those in force, and any that it has from other rules. */
    public List<Skill> skills() {
        var inForce = SkillList.of(rules.sheetRules()).skills();
        var training = Objects.requireNonNull(sheet.training());
        var typed = Stream.of(
                        Fields.given(training.skills()),
                        Fields.given(training.expertise()),
                        Objects.requireNonNullElse(training.skillBonuses(), Map.<String, String>of())
                                .keySet())
                .flatMap(Collection::stream)
                .toList();
        return Stream.of(Skill.values())
                .filter(it -> inForce.contains(it) || typed.contains(it.key()))
                .toList();
    }

    public List<Size> sizes() {
        return List.of(Size.values());
    }

    public List<DamageType> damageTypes() {
        return Typed.DAMAGE_TYPES;
    }

    public List<Traits> traits() {
        return List.of(
                new Traits("resistances", "Resistances", Fields.given(sheet.resistances())),
                new Traits("immunities", "Immunities", Fields.given(sheet.immunities())),
                new Traits("vulnerabilities", "Vulnerabilities", Fields.given(sheet.vulnerabilities())));
    }

    public List<Pick> picks() {
        return TypedPicks.asked(rules, true);
    }

    public String picked(Pick pick) {
        return Objects.requireNonNull(sheet.picks()).getOrDefault(pick.key(), "");
    }

    public WeaponTicks weaponTicks() {
        return WeaponTicks.under(rules, wardrobe);
    }

    public WeaponTraining weaponTraining() {
        return WeaponTraining.read(Objects.requireNonNull(sheet.picks()).getOrDefault(WeaponTraining.KEY, ""));
    }

    /** What was recorded under other rules, which the form sends back as it is. */
    public List<String> keptTraining() {
        var ticks = weaponTicks();
        return weaponTraining().entries().stream()
                .filter(it -> !ticks.offers(it))
                .toList();
    }

    public boolean hasTraits() {
        return traits().stream().anyMatch(it -> !it.ticked().isEmpty());
    }

    public TypedAttack blankAttack() {
        return PaperForm.BLANK_ATTACK;
    }

    /** A field's value. A bonus of nothing is left blank. */
    public String text(@Nullable String value) {
        return value == null || value.equals("0") ? "" : value;
    }

    /** Whether any of these fields is in use, so that the section around them starts open. */
    public boolean anyOf(@Nullable String... values) {
        return Stream.of(values).anyMatch(value -> !text(value).isEmpty());
    }

    public boolean overridesTraining() {
        var training = Objects.requireNonNull(sheet.training());
        return Stream.of(training.saveBonuses(), training.skillBonuses())
                .flatMap(bonuses -> Objects.requireNonNull(bonuses).values().stream())
                .anyMatch(bonus -> !bonus.isEmpty());
    }
}
