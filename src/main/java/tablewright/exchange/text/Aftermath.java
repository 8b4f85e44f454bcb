package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.IT;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the sentences that say more of an effect or a grapple that an earlier one began, and of how it ends. */
final class Aftermath {
    private static final String SOMEONE = "(?:an?|the) (?:\\w+ )?(?:creature|target)";
    private static final String AGAIN = "(?:can )?repeats? (?:the|this|its) sav(?:ing throw|e)";
    private static final String TURN_END = "(?:at the end of|on) (?:each of )?(?:its|their) turns?";
    private static final Phrase REPEATED = Phrase.of(
            "repeat",
            "(?:" + TURN_END + ", " + SOMEONE + " " + AGAIN + "|(?:" + SOMEONE + " )?" + AGAIN + " " + TURN_END + ")"
                    + "(?:, ending the [\\w ]{1,40} on a success(?:ful (?:save|one))?)?");
    private static final Phrase SAVE_ENDS =
            Phrase.of("save ends", "\\(save ends(?: at (?:the )?end of (?:its |their )?turn)?\\)");
    private static final Phrase REPEATED_ONCE = Phrase.of(
            "repeat",
            "(?:must )?repeats? the sav(?:ing throw|e) at the end of its next turn(?: if it is still \\w+)?(?:, ending the [\\w ]{1,40} on a success)?");
    private static final Phrase THEN_FAILURE = Phrase.of("on a fail", "^on a fail(?:ure|ed save)");
    private static final Phrase THEN_SUCCESS =
            Phrase.of("on a succ", "^on a success(?:ful save)?, the effect ends(?: on the target)?");
    private static final Phrase LASTS = Phrase.of(" last", "^th(?:is|ese|e) (?:effect|condition)s? lasts?");
    private static final Phrase LIKEWISE =
            Phrase.of("", "while (?:" + Harms.CONDITIONS + ") (?:in )?this way|for the same duration");
    private static final Phrase INSTEAD = Phrase.of("instead", "instead of the \\w+ condition");
    private static final Phrase SECOND_FAILURE = Phrase.of("second failure", "^second failure:");
    private static final Phrase AT_LAST =
            Phrase.of("automatically", "after (\\d{1,2}) minutes?, it succeeds automatically");
    private static final Phrase IMMUNE = Phrase.of(
            "immune to",
            "^.*(?:success|succeed).* immune to .{1,80} for (?:the next )?24 hours|^the target is immune to .{1,80} for 24 hours");
    private static final Phrase WAKES = Phrase.of(
            "takes damage",
            "^(?:(?:this|the) effect ends(?: for " + SOMEONE + ")?|" + SOMEONE
                    + " wakes up) if (?:it|the creature) takes damage" + "( or .{1,60} an action to .{1,30})?");
    private static final Phrase MEANWHILE = Phrase.of(
            "",
            "^until this poison ends,|^while (?:" + Harms.CONDITIONS + ")(?: (?:in )?this way)?,|^(?:the|a) (?:"
                    + Harms.CONDITIONS
                    + ") (?:target|creature)(?= is| has| can't| takes)|(?<=^the target is (?:also )?\\w{5,13} )while (?:"
                    + Harms.CONDITIONS + ") in this way");
    static final Phrase WHILE_HELD =
            Phrase.of("grapple", "until (?:this|the) grapple ends|^while grappled(?: (?:in )?this way)?");
    private static final Phrase OCCUPIED = Phrase.of("another target", IT + " can't [\\w ]{1,40} another target");
    private static final Phrase LIMBS = Phrase.of(
            "each of which", "has (two|three|four|six|eight) \\w+, each of which can grapple (?:only )?one target");
    private static final Phrase ESCAPE = Phrase.of(
            "action",
            "^.{0,60}\\baction\\b.{0,50} dc (\\d{1,2}) " + Phrase.ABILITY
                    + "(?: \\(\\w+\\))? check, (?:freeing|bursting|ending|breaking|escaping).{0,70} on a success");

    private @Nullable ObjectNode effect;
    private @Nullable ObjectNode grapple;

    /** Whether the next effect lasts as long as the last one. */
    private boolean likewise;

    /** Whether the next "on a failure" is about a repeated save. */
    private boolean repeatedOnce;

    void takeLikewise(Sentence sentence) {
        likewise = effect != null && sentence.takes(LIKEWISE);
    }

    void follow(ArrayNode harms) {
        // "In addition, it can't take reactions" is more of what has no end yet.
        var open = effect != null ? effect : grapple;
        if (open != null
                && open.path("ends").isEmpty()
                && harms.size() == 1
                && harms.at("/0/effect/name").isTextual()) {
            var more = (ObjectNode) harms.remove(0).get("effect");
            more.remove(effect != null ? List.of("name") : List.of("name", "ends"));
            more.properties().forEach(part -> {
                if (part.getValue() instanceof ArrayNode items) {
                    open.withArrayProperty(part.getKey()).addAll(items);
                } else {
                    open.set(part.getKey(), part.getValue());
                }
            });
        }
        for (var harm : harms) {
            if (harm.get("effect") instanceof ObjectNode begun) {
                if (likewise && effect != null)
                    begun.set("ends", effect.path("ends").deepCopy());
                effect = begun;
            }
            if (harm.get("grapple") instanceof ObjectNode begun) grapple = begun;
        }
    }

    /** False if the sentence is about something else. */
    boolean amends(Sentence sentence, @Nullable ObjectNode save) {
        if (save != null) {
            var immune = sentence.take(IMMUNE);
            immune.ifPresent(it -> save.put(it.group().contains("ends") ? "immuneAfter" : "immuneOnSuccess", true));
            if (immune.isPresent()) return true;
        }
        return (grapple != null && amendsGrapple(sentence, grapple))
                || (effect != null && amendsEffect(sentence, effect, save != null));
    }

    /** Takes an ending that stands in the same sentence as its effect, before that is read. */
    static Optional<ObjectNode> takeRepeat(Sentence sentence) {
        return sentence.take(REPEATED)
                .or(() -> sentence.take(REPEATED_ONCE))
                .or(() -> sentence.take(SAVE_ENDS))
                .map(it -> Nodes.of("save", Nodes.of()));
    }

    void end(ObjectNode ending) {
        if (effect != null) effect.withArrayProperty("ends").add(ending);
    }

    private static boolean amendsGrapple(Sentence sentence, ObjectNode grapple) {
        var limbs = sentence.take(LIMBS);
        limbs.ifPresent(it -> grapple.put("limit", Names.count(it.group(1))));
        if (!sentence.takes(WHILE_HELD)) return limbs.isPresent();
        if (sentence.takes(OCCUPIED)) grapple.put("occupies", true);
        sentence.dropProviso();
        Harms.takeMore(sentence, grapple);
        return true;
    }

    private boolean amendsEffect(Sentence sentence, ObjectNode lasting, boolean saved) {
        var ends = lasting.withArrayProperty("ends");
        int before = ends.size();
        if (repeatedOnce && sentence.takes(THEN_SUCCESS)) return true;
        if (sentence.takes(LASTS)) Harms.takeDuration(sentence, lasting);
        if (saved && (sentence.takes(SECOND_FAILURE) || (repeatedOnce && sentence.takes(THEN_FAILURE)))) {
            var repeated = ends.findValue("save");
            if (repeated instanceof ObjectNode again) {
                sentence.take(INSTEAD);
                var worse = Harms.take(sentence, "Worse");
                again.set("failure", worse);
                // The repeated save takes the place of the first effect's own end.
                ends.removeAll().add(Nodes.of("save", again));
                follow(worse);
            }
            return true;
        }
        if (saved && !sentence.rest().contains("failure:")) {
            repeatedOnce = sentence.find(REPEATED_ONCE).isPresent();
            takeRepeat(sentence).ifPresent(ends::add);
        }
        sentence.take(AT_LAST).ifPresent(it -> ends.add(Nodes.of("rounds", 10 * Integer.parseInt(it.group(1)))));
        sentence.take(ESCAPE)
                .ifPresent(it -> ends.add(Nodes.of("action", Nodes.of("ability", it.group(2), "dc", it.group(1)))));
        sentence.take(WAKES).ifPresent(it -> {
            ends.add(Nodes.of("at", "target-is-damaged"));
            if (it.group(1) != null) ends.add("action");
        });
        if (!sentence.takes(MEANWHILE)) return ends.size() > before;
        sentence.dropProviso();
        Harms.takeMore(sentence, lasting);
        return true;
    }
}
