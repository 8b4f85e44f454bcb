package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.FEET;
import static tablewright.exchange.text.Phrase.IT;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.dice.Dice;

/** Reads what a sentence has the creature itself do: move, attack, heal or use another action. */
final class Deeds {
    private static final String SELF = "(?:^ *|(?<=, )|(?<=and )|(?<=: ))(?:(?!the target|the creature)" + IT
            + " )?(?:can +)?(?:then )?(?:magically )?";
    private static final Phrase MOVES = Phrase.of(
            "up to",
            SELF + "(?:moves?|fly|flies|swims?|burrows?) up to (?:(half )?(?:its|his|her|their) (?:\\w+ )?speed|" + FEET
                    + ")" + "(,? without provoking (?:an )?opportunity attacks?)?");
    private static final Phrase TELEPORTS = Phrase.of(
            "teleport",
            SELF + "teleports?(?:,? along with any equipment [\\w ]{1,30},?)? up to " + FEET
                    + "(?: to an unoccupied space(?: that)? \\w+ can see)?");
    private static final Phrase TAKES =
            Phrase.of(" action", SELF + "takes? the ((?:(?:dash|disengage|dodge|hide|search),? (?:or )?){1,4})action");
    private static final Pattern BASIC = Pattern.compile("dash|disengage|dodge|hide|search");
    private static final Phrase VANISHES = Phrase.of(
            "invisible",
            SELF
                    + "(?:turns?|becomes?) invisible until \\w+ attacks(?:[\\w ,]{0,60}concentration ends(?: \\([\\w ]{1,40}\\))?)?");
    private static final Phrase SEARCHES = Phrase.of("perception", SELF + "makes a wisdom \\(perception\\) check");
    private static final Phrase CASTS = Phrase.of("cantrip", SELF + "casts a cantrip");
    private static final Phrase CASTS_ANY =
            Phrase.of("a spell", SELF + "casts a spell(?: from its list[\\w ,]{1,60})?(?=\\.|$)");
    private static final Phrase HEALS = Phrase.of("regains", "(?<!has )regains (" + Amounts.AMOUNT + ") hit points");
    private static final Phrase ATTACKS = Phrase.of(
            "attack",
            SELF
                    + "(?:makes? (an?|one|two|three) (?:([\\w' -]{1,50}?) )?(?:attacks?|strikes?(?! attack))|attacks)(?: with (?:its|his|her|their) ([\\w' -]{1,50}))?");
    private static final Phrase USES = Phrase.of("use", SELF + "uses? (?:its |his |her |their )?([\\w' -]{1,50})");

    private Deeds() {}

    static ArrayNode take(Sentence sentence, Names names) {
        var deeds = Nodes.list();
        sentence.take(MOVES)
                .ifPresent(it -> deeds.add(Nodes.of(
                        "move",
                        Nodes.of(
                                "halfSpeed", it.group(1) != null,
                                "feet", Objects.requireNonNullElse(it.group(2), "0"),
                                "unprovoking", it.group(3) != null))));
        sentence.take(TELEPORTS).ifPresent(it -> deeds.add(Nodes.of("teleport", it.group(1))));
        sentence.take(TAKES)
                .ifPresent(it -> deeds.add(Nodes.of(
                        "take",
                        BASIC.matcher(it.group(1))
                                .results()
                                .map(MatchResult::group)
                                .toList())));
        if (sentence.takes(VANISHES)) {
            var ends = Nodes.list("concentration", Nodes.of("at", "target-attacks"));
            deeds.add(Nodes.of("itself", Nodes.of("effect", Nodes.of("conditions", "invisible", "ends", ends))));
        }
        if (sentence.takes(SEARCHES)) deeds.add(Nodes.of("take", "search"));
        if (sentence.takes(CASTS)) deeds.add(Nodes.of("cast", 0));
        if (sentence.takes(CASTS_ANY)) deeds.add(Nodes.of("cast", Spell.HIGHEST_LEVEL));
        sentence.find(ATTACKS).ifPresent(it -> {
            var said = Objects.requireNonNullElse(it.group(2), "") + " " + Objects.requireNonNullElse(it.group(3), "");
            var attacks = names.attacksIn(said);
            if (!attacks.isEmpty() && sentence.takes(ATTACKS)) {
                int times = it.group(1) == null ? 1 : Names.count(it.group(1));
                deeds.add(Nodes.of("attack", Nodes.of("attacks", attacks, "times", times)));
            }
        });
        sentence.find(USES).flatMap(it -> names.named(it.group(1))).ifPresent(used -> {
            sentence.takes(USES);
            deeds.add(Nodes.of(names.isAttack(used) ? "attack" : "use", used));
        });
        return deeds;
    }

    static Optional<Dice> takeHealing(Sentence sentence) {
        return sentence.take(HEALS).flatMap(it -> Amounts.dice(it.group(1)));
    }
}
