package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.FEET;
import static tablewright.exchange.text.Phrase.IT;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tablewright.rules.dice.Dice;

/** Knows traits and reactions by their wording, whatever they are called: when each happens, or all that it does. */
final class Moments {
    private static final String AMOUNT = "(" + Amounts.AMOUNT + ")";
    private static final String ALLY =
            "within 5 (?:feet|ft\\.?) of an? [\\w ]{0,30}?ally(?: of " + IT + ")? that isn't incapacitated";
    private static final Pattern CONDITION = Pattern.compile(Harms.CONDITIONS);

    private record Moment(Phrase phrase, BiFunction<MatchResult, Names, ObjectNode> feature) {}

    private static final List<Moment> KNOWN = List.of(
            moment(
                    "straight toward",
                    "^if " + IT + " moves at least " + FEET
                            + " straight towards? a \\w+ and then hits (?:it|that \\w+) with (?:an?|its|his|her) ([\\w' -]{1,40}?)(?: attack)? on the same turn",
                    (it, names) -> Nodes.of(
                            "trigger",
                            "hit",
                            "requires",
                            Nodes.list(
                                    Nodes.of("with", names.attacksIn(it.group(2))), Nodes.of("charged", it.group(1))))),
            moment(
                    "regains",
                    "regains " + AMOUNT
                            + " hit points at the start of (?:each of )?\\w+ turns?(?: if \\w+ has at least 1 hit point)?",
                    (it, names) ->
                            Nodes.of("trigger", "turn-start", "outcomes", Nodes.list(Nodes.of("heal", it.group(1))))),
            moment("dies", "^when " + IT + " dies|explodes when it dies", (it, names) -> Nodes.of("trigger", "death")),
            moment(
                    "starts its turn",
                    "(?:any|each|an?) (?:other )?(creature hostile to the \\w+|creature|enemy)(?: \\(?other than [\\w ]{1,20}\\)?)? that starts its turn (?:within|in an?) "
                            + FEET + "(?: emanation originating from| of) " + IT,
                    (it, names) -> Nodes.of(
                            "trigger",
                            "others-turn-start",
                            "requires",
                            !it.group(1).equals("creature")
                                    ? Nodes.list(Nodes.of("within", it.group(2)), Nodes.of("is", "target-hostile"))
                                    : Nodes.list(Nodes.of("within", it.group(2))))),
            moment(
                    "each of",
                    "^at the (start|end) of each of (?:the [\\w-]+'s|its) turns(?=, each)",
                    (it, names) -> Nodes.of("trigger", "turn-" + it.group(1))),
            moment(
                    "melee attack",
                    "^a creature that (?:touches " + IT + " or )?hits " + IT + " with a melee attack(?: while within "
                            + FEET + " of \\w+)?",
                    (it, names) -> Nodes.of(
                            "trigger",
                            "was-hit",
                            "requires",
                            Nodes.list(
                                    Nodes.of("is", "melee"),
                                    Nodes.of("within", Objects.requireNonNullElse(it.group(1), "5"))))),
            moment(
                    "adds",
                    "adds (\\d{1,2}) to \\w+ ac against (?:one|that) (melee )?attack(?: that would hit \\w+|, possibly causing it to miss)?",
                    (it, names) -> Nodes.of(
                            "use",
                            "reaction",
                            "trigger",
                            "would-be-hit",
                            "requires",
                            Nodes.list(Nodes.of("is", "melee"), Nodes.of("is", "sees-target")),
                            "outcomes",
                            Nodes.list(Nodes.of("deflect", it.group(1))))),
            moment(
                    "halves",
                    "halves the damage (?:that )?\\w+ takes from (?:an|that|the) attack(?: that hits \\w+)?",
                    (it, names) -> Nodes.of(
                            "use",
                            "reaction",
                            "trigger",
                            "taking-hit",
                            "requires",
                            Nodes.list(Nodes.of("is", "sees-target")),
                            "outcomes",
                            Nodes.list("lessen"))),
            moment(
                    "advantage on the attack",
                    "(?:once per turn, )?" + IT + " deals an extra " + AMOUNT
                            + " damage when \\w+ hits a target with a weapon attack and has advantage on the attack roll, or when.*",
                    (it, names) -> extraDamage(
                                    it,
                                    Nodes.of(
                                            "any",
                                            Nodes.list(
                                                    Nodes.of("is", "advantage"), Nodes.of("is", "ally-beside-target"))),
                                    Nodes.of("not", Nodes.of("is", "disadvantage")))
                            .put("limit", "once-a-turn")),
            moment(
                    "once per turn",
                    "^once per turn, " + IT + " can deal an extra " + AMOUNT
                            + " damage to a creature \\w+ hits with a weapon attack if that creature is " + ALLY,
                    (it, names) -> extraDamage(it, Nodes.of("is", "ally-beside-target"))
                            .put("limit", "once-a-turn")),
            moment(
                    "surprises",
                    "^if " + IT
                            + " surprises a creature and hits it with an attack during the first round of combat, the target takes an extra "
                            + AMOUNT + " damage(?: from the attack)?",
                    (it, names) -> extraDamage(it, Nodes.of("is", "target-surprised"), Nodes.of("is", "first-round"))),
            moment(
                    "reduced to 1",
                    "^if " + IT
                            + " takes (\\d{1,3}) damage or less that would reduce \\w+ to 0 hit points, \\w+ is reduced to 1 hit point instead",
                    (it, names) -> Nodes.of(
                            "trigger",
                            "would-drop",
                            "requires",
                            Nodes.list(Nodes.of("damage-at-most", it.group(1))),
                            "outcomes",
                            Nodes.list(Nodes.of("fate", "keeps-one-hit-point")))),
            moment(
                    "subjected to",
                    "^whenever " + IT + " is subjected to (" + Amounts.TYPES
                            + ") damage, \\w+ takes no damage and (?:instead )?regains.*",
                    (it, names) -> modifier("absorbs", it.group(1))),
            moment(
                    "no damage if",
                    "^if " + IT
                            + " is subjected to an effect that allows \\w+ to make a dexterity saving throw to take only half damage.*",
                    (it, names) -> modifier("has", "evasion")),
            moment(
                    "advantage on sav",
                    "has advantage on saving throws against spells and other magical effects",
                    (it, names) ->
                            modifier("advantage", "saves").set("requires", Nodes.list(Nodes.of("is", "magical")))),
            moment(
                    "against being",
                    "has advantage on saving throws against being ((?:(?:knocked )?(?:" + Harms.CONDITIONS
                            + ")(?:,? or |,? and (?!magic)|, )?){1,8})",
                    (it, names) -> modifier("advantage", "saves")
                            .set(
                                    "requires",
                                    Nodes.list(Nodes.of(
                                            "against",
                                            CONDITION
                                                    .matcher(it.group(1))
                                                    .results()
                                                    .map(MatchResult::group)
                                                    .toList())))),
            moment(
                    "perception",
                    "^" + IT + " has advantage on wisdom \\(perception\\) checks(?: that rely on [\\w ,]{1,40})?",
                    (it, names) -> modifier("advantage", "perception")),
            moment(
                    "while in",
                    "^while (in [\\w ]{1,30}), " + IT
                            + " has disadvantage on (?:ability checks and )?attack rolls(?:, as well as on wisdom \\(perception\\) checks that rely on sight)?",
                    (it, names) -> modifier("disadvantage", "attacks")
                            .set("requires", Nodes.list(Nodes.of("while", it.group(1))))),
            moment(
                    "stealth",
                    "has advantage on dexterity \\(stealth\\) checks (?:made )?(?:to hide )?(in [\\w ,]{1,50})",
                    (it, names) -> modifier("advantage", "stealth")
                            .set("requires", Nodes.list(Nodes.of("while", it.group(1))))),
            moment(
                    "opportunity",
                    "^" + IT
                            + " doesn't provoke (?:an )?opportunity attacks?(?: when \\w+ \\w+ out of an enemy's reach)?",
                    (it, names) -> modifier("has", "no-opportunity-attacks")));

    private Moments() {}

    /** The start of a feature. One with a trigger and no outcomes gets them from the rest of its text. */
    static Optional<ObjectNode> take(Sentence sentence, Names names) {
        return KNOWN.stream()
                .flatMap(moment -> sentence
                        .take(moment.phrase())
                        .map(it -> moment.feature().apply(it, names))
                        .stream())
                .findFirst();
    }

    private static ObjectNode extraDamage(MatchResult found, ObjectNode... required) {
        var dice = Amounts.dice(found.group(1)).map(Dice::toString).orElse("");
        return Nodes.of(
                "trigger", "hit",
                "requires", Nodes.list(Nodes.of("is", "weapon-attack")).addAll(List.of(required)),
                "outcomes", Nodes.list(Nodes.of("damage", dice + " untyped")));
    }

    private static ObjectNode modifier(String word, String value) {
        return Nodes.of("modifiers", Nodes.of(word, value));
    }

    private static Moment moment(String cue, String pattern, BiFunction<MatchResult, Names, ObjectNode> feature) {
        return new Moment(Phrase.of(cue, pattern), feature);
    }
}
