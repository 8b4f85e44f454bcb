package tablewright.rules.build.content;

import java.util.List;
import java.util.Map;
import tablewright.rules.content.Ability;
import tablewright.rules.content.feature.Word;

/** A prerequisite. */
public sealed interface Need {

    @Word(key = "scores", help = "Each of these ability scores, or more.")
    record Scores(Map<Ability, Integer> least) implements Need {}

    @Word(key = "any-score", help = "One of these ability scores, or more.")
    record AnyScore(Map<Ability, Integer> least) implements Need {}

    @Word(key = "level", help = "This level in the class that offers it.")
    record Level(int least) implements Need {}

    @Word(key = "has", help = "One of these races, classes, feats or features.")
    record Has(List<String> anyOf) implements Need {}

    @Word(key = "spell", help = "It knows this spell.")
    record KnowsSpell(String spell) implements Need {}

    @Word(key = "caster", help = "It can cast a spell.")
    record Caster() implements Need {}

    @Word(key = "armor", help = "Proficiency with light, medium or heavy armor, or with shields.")
    record ArmorTraining(String kind) implements Need {}
}
