package tablewright.bestiary.api;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;

/**
 * A creature of the bestiary: the stat block that fights use, and what else a DM reads about it.
 *
 * @param challenge as it is printed: {@code 1/4}, {@code 17}
 * @param type with its tag, if it has one: {@code humanoid (goblinoid)}
 */
public record Creature(
        String key,
        StatBlock statBlock,
        String challenge,
        int xp,
        String type,
        Dice hitDice,
        Profile profile,
        Uncomputed uncomputed) {

    /**
     * Lines of the printed stat block that no fight reads. Each is empty if the creature has none.
     *
     * @param armor what its Armor Class comes from: {@code leather armor, shield}
     * @param countedTraits traits such as Brute, which the figures of its attacks already include
     */
    public record Profile(
            String alignment,
            String armor,
            String speeds,
            String senses,
            String languages,
            List<String> countedTraits) {}

    /**
     * What the engine leaves to the DM, by name: {@code Fire Breath (recharge 5-6)}.
     *
     * @param remarks exceptions to its figures: {@code AC 11 while prone}
     */
    public record Uncomputed(
            List<String> traits,
            List<String> actions,
            List<String> reactions,
            List<String> legendaryActions,
            List<String> remarks) {

        public List<String> all() {
            return Stream.of(
                            traits,
                            actions,
                            marked("Reaction", reactions),
                            marked("Legendary", legendaryActions),
                            remarks)
                    .flatMap(List::stream)
                    .toList();
        }

        private static List<String> marked(String kind, List<String> names) {
            return names.stream().map(name -> kind + ": " + name).toList();
        }
    }

    public String name() {
        return statBlock.name();
    }
}
