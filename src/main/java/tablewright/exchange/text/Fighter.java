package tablewright.exchange.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;

/** What the wording of a creature's actions takes for granted: its name, its figures and the gear that there is. */
public final class Fighter {
    private static final Pattern NOT_A_NAME =
            Pattern.compile(Amounts.TYPES + "|" + Harms.CONDITIONS + "|the|of|an?|target|creature|attack|spell");
    private static final int MOST_WORDS = 8;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}'-]+");

    private final Map<Ability, Integer> scores;
    private final int proficiency;
    private final GearNames gear;
    private final Pattern name;

    public Fighter(String name, Map<Ability, Integer> scores, int proficiency, GearNames gear) {
        this.scores = scores;
        this.proficiency = proficiency;
        this.gear = gear;
        var words = BETWEEN_WORDS
                .splitAsStream(name.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS)
                .toList();
        var nouns =
                words.stream().filter(NOT_A_NAME.asMatchPredicate().negate()).toList();
        var any = "(?:" + String.join("|", words) + ")";
        var noun = "(?:" + String.join("|", nouns) + ")";
        this.name = Pattern.compile(
                nouns.isEmpty()
                        ? "(?!)"
                        : "\\bthe (?:" + any + " ){0,4}" + noun + "\\b|^" + noun + "(?: " + any + "){0,4}\\b");
    }

    /** "The young frost drake" and a leading proper name become "the self". */
    String shortenName(String lowerCase) {
        return name.matcher(lowerCase).replaceAll("the self");
    }

    int modifier(Ability ability) {
        return Abilities.modifierOf(scores.getOrDefault(ability, 10));
    }

    int proficiency() {
        return proficiency;
    }

    GearNames gear() {
        return gear;
    }

    /** The one that comes nearest to explaining a bonus to hit; of equals, the first. */
    Ability behind(int toHit, List<Ability> candidates) {
        return Collections.min(candidates, Comparator.comparingInt(it -> Math.abs(toHit - proficiency - modifier(it))));
    }

    Ability best(List<Ability> candidates) {
        return Collections.max(candidates, Comparator.comparingInt(this::modifier));
    }
}
