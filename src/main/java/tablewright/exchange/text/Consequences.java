package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.ABILITY;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads, a sentence at a time, what follows a hit or an action: a saving throw, and what hangs on it. */
final class Consequences {
    /** The 2014 wording has its figures in groups 1 to 3, and the 2024 wording in 4 and 5. */
    static final Phrase SAVE = Phrase.of(
            "sav",
            "dc ?(\\d{1,2}) " + ABILITY + "(?: or " + ABILITY + ")? sav(?:ing throw|e)(?: \\([\\w' ]{1,20}\\))?"
                    + "(?: against (?:this \\w+|disease|poison|being \\w+))?|\\b" + ABILITY
                    + " sav(?:ing throw|e)[:,]? \\(?dc ?(\\d{1,2})\\)?");

    private static final Phrase HALF = Phrase.of(
            "half",
            "half (?:as much(?: damage)?|(?:the |that )?(?:\\w+ )?damage)(?: only)?(?: on a success(?:ful (?:one|save|saving throw))?)?"
                    + "(?:,? (?:and|but) (?:isn't|is not|suffers no) [\\w ]{1,50})?");
    private static final Phrase BAD_FAILURE = Phrase.of(
            "by 5",
            "^failure by 5 or more:|if (?:the saving throw|the save|it|the target) fails(?: the sav\\w+(?: throw)?)? by 5 or more");
    private static final Phrase FAILURE = Phrase.of(
            "fail",
            "^(?:first )?failure:|on a fail(?:ure|ed (?:save|saving throw|one))|"
                    + "(?:if (?:the saving throw|the save|it|the \\w+|a creature)|that) fails(?: th\\w+ sav\\w+(?: throw)?)?");
    private static final Phrase SUCCESS = Phrase.of(
            "succe",
            "^success:|^on a success(?:ful (?:save|saving throw|one))?|^if the sav\\w+(?: throw)? is successful");
    private static final Phrase OTHER_ROLL =
            Phrase.of("must", "must (?:succeed on|make) an? .{0,60}(?:sav(?:ing throw|e)|contest|check)");
    private static final Phrase FOLLOWING = Phrase.of("following", "is subjected to the following effect");
    private static final Phrase EITHER_WAY = Phrase.of("failure or", "^failure or success:");

    private final String name;
    private final Names names;
    private final ArrayNode outcomes = Nodes.list();
    private final List<String> unread = new ArrayList<>();
    private final Aftermath aftermath = new Aftermath();
    private @Nullable ObjectNode save;

    /** When the harms of a sentence with no label happen. Null where that cannot be told. */
    private @Nullable Branch branch = Branch.ALWAYS;

    /** What has to be true of the target for the saving throw in the next sentence. */
    private ArrayNode carried = Nodes.list();

    /** Once a saving throw is passed over, no later sentence can be trusted to be about the one that was read. */
    private boolean lost;

    private enum Branch {
        ALWAYS,
        ON_FAILURE,
        ON_BAD_FAILURE
    }

    Consequences(String name, Names names) {
        this.name = name;
        this.names = names;
    }

    void read(Sentence sentence) {
        if (lost || !understands(sentence)) unread.add(sentence.printed());
    }

    List<String> unread() {
        return unread;
    }

    /** With a note of all that was not understood, and of {@code more}. */
    ArrayNode outcomes(List<String> more) {
        var notes = Stream.concat(more.stream(), unread.stream()).toList();
        if (save != null
                && Stream.of("damage", "failure", "badFailure").map(save::path).allMatch(JsonNode::isEmpty)) {
            save.withArrayProperty("failure").add(Features.note(notes));
        } else if (!notes.isEmpty()) {
            outcomes.add(Features.note(notes));
        }
        return outcomes;
    }

    boolean isEmpty() {
        return outcomes.isEmpty();
    }

    private boolean understands(Sentence sentence) {
        if (aftermath.amends(sentence, save)) return sentence.isSpent();
        var required = Targets.takeProvisos(sentence);
        if (sentence.takes(FOLLOWING)) {
            carried = required;
            return sentence.isSpent();
        }
        var thrown = sentence.take(SAVE);
        if (thrown.isPresent()) return readSave(sentence, thrown.get(), required.addAll(carried));
        if (sentence.find(OTHER_ROLL).isPresent()) {
            lost = true;
            return false;
        }
        if (save != null) {
            if (sentence.takes(EITHER_WAY)) {
                branch = Branch.ALWAYS;
            } else if (sentence.takes(BAD_FAILURE)) {
                branch = Branch.ON_BAD_FAILURE;
            } else if (sentence.takes(SUCCESS)) {
                branch = null;
                takeHalf(sentence, save);
            } else if (sentence.takes(FAILURE)) {
                branch = Branch.ON_FAILURE;
                takeHalf(sentence, save);
            }
        }
        var repeat = save == null || branch == null ? Optional.<ObjectNode>empty() : Aftermath.takeRepeat(sentence);
        aftermath.takeLikewise(sentence);
        sentence.dropProviso();
        if (branch == Branch.ALWAYS || branch == null) outcomes.addAll(gated(Deeds.take(sentence, names), required));
        if (branch != null) add(sentence, required, branch);
        repeat.ifPresent(aftermath::end);
        return sentence.isSpent();
    }

    private boolean readSave(Sentence sentence, MatchResult thrown, ArrayNode required) {
        var before = sentence.takeUpTo(thrown.start());
        if (save != null || before.dropProviso()) {
            lost = true;
            return false;
        }
        boolean labeled = thrown.group(1) == null;
        var made = Nodes.of("ability", thrown.group(labeled ? 4 : 2), "dc", thrown.group(labeled ? 5 : 1));
        if (thrown.group(3) != null) made.put("orAbility", thrown.group(3));
        save = made;
        add(before, required, Branch.ALWAYS);
        outcomes.addAll(gated(Nodes.list(Nodes.of("save", made)), required));
        branch = null;
        if (thrown.group().contains(":")) return before.isColor() && sentence.isColor();
        sentence.takes(FAILURE);
        takeHalf(sentence, made);
        var repeat = Aftermath.takeRepeat(sentence);
        sentence.dropProviso();
        add(sentence, Nodes.list(), Branch.ON_FAILURE);
        repeat.ifPresent(aftermath::end);
        return before.isColor() && sentence.isSpent();
    }

    private static void takeHalf(Sentence sentence, ObjectNode save) {
        if (sentence.takes(HALF)) save.put("halfOnSuccess", true);
    }

    private void add(Sentence clause, ArrayNode required, Branch when) {
        var harms = Harms.take(clause, name);
        // Damage with no save and words left over is likely for some targets or times only.
        if (when == Branch.ALWAYS && harms.path(0).has("damage") && !clause.isColor()) {
            harms.remove(0);
            clause.doubt();
        }
        aftermath.follow(harms);
        // Only a save's own damage can be halved by it.
        if (save != null
                && when == Branch.ON_FAILURE
                && required.isEmpty()
                && harms.path(0).has("damage")) {
            save.withArrayProperty("damage").addAll((ArrayNode) harms.remove(0).get("damage"));
        }
        var to = save == null || when == Branch.ALWAYS
                ? outcomes
                : save.withArrayProperty(when == Branch.ON_FAILURE ? "failure" : "badFailure");
        to.addAll(gated(harms, required));
    }

    private static ArrayNode gated(ArrayNode outcomes, ArrayNode required) {
        return required.isEmpty() || outcomes.isEmpty()
                ? outcomes
                : Nodes.list(Nodes.of("if", Nodes.of("requires", required, "then", outcomes)));
    }
}
