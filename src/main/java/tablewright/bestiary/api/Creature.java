package tablewright.bestiary.api;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.dice.Dice;
import tablewright.rules.gear.EditedGear;

/**
 * A creature of the bestiary: the stat block that fights use, and what else a DM reads about it.
 *
 * @param challenge as it is printed: {@code 1/4}, {@code 17}
 * @param type with its tag, if it has one: {@code humanoid (goblinoid)}
 * @param forms a shapechanger in each of the other forms that it can take
 */
public record Creature(
        String key,
        StatBlock statBlock,
        String challenge,
        int xp,
        String type,
        Dice hitDice,
        Profile profile,
        List<Creature> forms) {

    /**
     * Lines of the printed stat block that no fight reads. Each is empty if the creature has none.
     *
     * @param armor what its Armor Class comes from: {@code leather armor, shield}
     * @param remarks exceptions to its figures: {@code AC 15 with mage armor}
     */
    public record Profile(
            String alignment, String armor, String speeds, String senses, String languages, List<String> remarks) {}

    public record Uncomputed(List<String> all) {}

    /** The trait or action that a feature is a part of: Pounce, for "Pounce (Bite)". */
    public static String headingOf(Feature feature) {
        int part = feature.name().indexOf(" (");
        return part < 0 ? feature.name() : feature.name().substring(0, part);
    }

    public String name() {
        return statBlock.name();
    }

    /** The names of the features that leave something to the DM, and the remarks. */
    public Uncomputed uncomputed() {
        return new Uncomputed(Stream.concat(
                        statBlock.features().stream()
                                .filter(Feature::needsRuling)
                                .map(Feature::name),
                        profile.remarks().stream())
                .distinct()
                .toList());
    }

    /** With a campaign's own figures for the weapons, armor and shield that it uses. */
    public Creature with(EditedGear gear) {
        if (gear.isEmpty()) return this;
        var refitted = forms.stream().map(form -> form.with(gear)).toList();
        return new Creature(key, gear.refit(statBlock), challenge, xp, type, hitDice, profile, refitted);
    }

    public Creature withForms(List<Creature> others) {
        var blocks = others.stream().map(Creature::statBlock).toList();
        var block = statBlock.changed(draft -> draft.forms = blocks);
        return new Creature(key, block, challenge, xp, type, hitDice, profile, others);
    }
}
