package tablewright.rules.build;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.build.content.Need;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.sheet.Figure;

/** Says which prerequisite of a talent a character does not meet. */
final class Prerequisites {

    private Prerequisites() {}

    /** Such as {@code needs Strength 13}; empty if all are met. {@code level} is that of the class which offers it. */
    static String unmet(Talent talent, Outline character, int level, Library library) {
        String lacking = talent.needs().stream()
                .map(need -> lacking(need, talent, character, level, library))
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(" and "));
        return lacking.isEmpty() ? "" : "needs " + lacking;
    }

    private static String lacking(Need need, Talent talent, Outline character, int level, Library library) {
        if (need instanceof Need.Scores it)
            return below(it.least(), talent, character).collect(Collectors.joining(" and "));
        if (need instanceof Need.AnyScore it) {
            var below = below(it.least(), talent, character).toList();
            return below.size() < it.least().size() ? "" : String.join(" or ", below);
        }
        if (need instanceof Need.Level it) return level >= it.least() ? "" : "level " + it.least();
        if (need instanceof Need.Has it) {
            return it.anyOf().stream().anyMatch(character::isOrHas)
                    ? ""
                    : it.anyOf().stream().map(library::nameOf).collect(Collectors.joining(" or "));
        }
        if (need instanceof Need.KnowsSpell it) {
            return character.spellKeys().contains(it.spell()) ? "" : "the spell " + Proficiency.words(it.spell());
        }
        if (need instanceof Need.ArmorTraining it) {
            return character.stored().build().isPaper()
                            || character.proficiencies().contains(new Proficiency(Proficiency.Kind.ARMOR, it.kind()))
                    ? ""
                    : "proficiency with " + it.kind() + (it.kind().equals("shields") ? "" : " armor");
        }
        return character.casts() ? "" : "the ability to cast a spell";
    }

    private static Stream<String> below(Map<Ability, Integer> least, Talent talent, Outline character) {
        return new TreeMap<>(least)
                .entrySet().stream()
                        .filter(it -> without(talent, character.score(it.getKey())) < it.getValue())
                        .map(it -> it.getKey().label() + " " + it.getValue());
    }

    /** What a feat adds to a score does not count toward its own prerequisite. */
    private static int without(Talent talent, Figure score) {
        return score.reasons().stream()
                .filter(it -> !it.label().equals(talent.name()))
                .mapToInt(Figure.Reason::amount)
                .sum();
    }
}
