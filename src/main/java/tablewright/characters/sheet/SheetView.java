package tablewright.characters.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.party.PartyView;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.paper.Aging;
import tablewright.rules.paper.Entry;
import tablewright.rules.paper.ExplainedSheet;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.Resource;
import tablewright.rules.sheet.Overrides;

/** What the sheet's own cards show. */
record SheetView(Hero hero, PartyView.Listed character, ExplainedSheet numbers, List<Resource> resources) {

    /** More letters than these leave no room for spells and notes on the second printed page. */
    private static final int MOST_PRINTED = 5_500;

    /** An effect with the time that it has left, which may be empty. */
    record Chip(String label, String left) {}

    /** {@code counter} is null for a feature that counts nothing. */
    record Feature(
            String name,
            String source,
            String text,
            @Nullable Resource counter) {}

    static SheetView of(Membership viewer, Hero hero, List<Member> members) {
        return new SheetView(
                hero, PartyView.listed(viewer, hero, members), hero.explained(), Resource.of(hero.combatant()));
    }

    public String path() {
        return hero.path();
    }

    public PaperCharacter facts() {
        return hero.sheet().facts();
    }

    public StatBlock statBlock() {
        return hero.figures().creature();
    }

    public List<Chip> chips() {
        return character.bar().chips().stream()
                .map(it -> new Chip(it, Aging.left(hero.vitals(), it)))
                .toList();
    }

    /** Slots are with the spells. */
    public List<Resource> counters() {
        return resources.stream().filter(it -> !it.isSlots()).toList();
    }

    public List<Feature> features() {
        return hero.loadout().outline().features().stream()
                .map(it -> new Feature(
                        it.name(),
                        it.source(),
                        it.text(),
                        resources.stream()
                                .filter(counter -> it.counters().contains(counter.label()))
                                .findFirst()
                                .orElse(null)))
                .toList();
    }

    /** Those that are asked for all the time. */
    public List<Entry> keyNumbers() {
        var keys = List.of(Overrides.INITIATIVE, Overrides.SPEED, Overrides.passive(Skill.PERCEPTION));
        return Stream.concat(
                        numbers.defenses().stream().limit(1),
                        numbers.basics().stream().filter(it -> keys.contains(it.key())))
                .toList();
    }

    public boolean hasRoomForTexts() {
        return features().stream().mapToInt(it -> it.text().length()).sum()
                        + facts().notes().length()
                <= MOST_PRINTED;
    }

    public Map<String, String> proficiencies() {
        return hero.loadout().outline().proficiencyLines();
    }

    public boolean isPaper() {
        return hero.facts().build().isPaper();
    }

    public List<DamageType> damageTypes() {
        return Stream.of(DamageType.values())
                .filter(it -> it != DamageType.UNTYPED)
                .toList();
    }

    /** For the printed sheet. */
    public String gear() {
        return hero.loadout().inventory().stacks().stream()
                .map(it -> it.name()
                        + (it.quantity() > 1 ? " × " + it.quantity() : "")
                        + (it.equipped() ? " (" + it.position().label().toLowerCase(Locale.ROOT) + ")" : ""))
                .collect(Collectors.joining("; "));
    }
}
