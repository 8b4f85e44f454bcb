package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.IT;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.exchange.text.Paragraph.Section;

/** Turns one trait, action or rider of an attack into features. */
final class Features {
    private static final int LONGEST_NOTE = 2000;
    private static final Phrase AS_BONUS_ACTION = Phrase.of(
            "bonus action",
            "as a bonus action(?: on (?:each of )?\\w+ turns?)?,?|^on each of \\w+ turns,(?=.*bonus action)|(?<=can )use a bonus action to (?=take)");
    private static final Phrase AT_RANDOM = Phrase.of("", "of the following|at random|randomly|rolls? a d\\d");
    private static final Phrase MAGICAL = Phrase.of("magic", "\\bmagic(?:al|ally)?\\b(?! item| weapon)");
    private static final Phrase STOPPED_BY = Phrase.of(
            "function",
            "^if " + IT + " takes ([\\w ,]{1,60}) damage.{0,40}, this trait doesn't function .{1,50} next turn");
    private static final Phrase FOLLOW_UP = Phrase.of(
            "bonus action",
            "^if the target is prone, " + IT + " can make one ([\\w' -]{1,60}) against it as a bonus action");
    private static final Phrase RESTATED = Phrase.of(
            "",
            ",? unless " + IT + " is incapacitated|^to do so, " + IT + " must see the attacker.*|^" + IT
                    + " must be able to see the attacker|^trigger:.* hit by .*attack.*|^response:|^it explodes[\\w ]{0,40}");
    private static final Pattern TYPE = Pattern.compile(Amounts.TYPES);

    private final Fighter fighter;
    private final Names names;

    /** {@code unread} has the sentences that were kept as text. */
    record Read(List<ObjectNode> features, List<String> unread) {}

    Features(Fighter fighter, Names names) {
        this.fighter = fighter;
        this.names = names;
    }

    static ObjectNode note(List<String> sentences) {
        var text = String.join(" ", sentences).replace('\n', ' ');
        return Nodes.of("note", text.isBlank() ? "The DM decides." : Prose.shortened(text, LONGEST_NOTE));
    }

    /** All of it left to the DM. */
    static Read asText(Heading heading, String use, String text) {
        var feature = begin(heading, use).<ObjectNode>set("outcomes", note(List.of(text)));
        return new Read(List.of(feature), List.of(text));
    }

    static String use(Section section) {
        return switch (section) {
            case ACTIONS -> "action";
            case BONUS_ACTIONS -> "bonus-action";
            case REACTIONS -> "reaction";
            case LEGENDARY_ACTIONS -> "legendary-action";
            default -> "passive";
        };
    }

    static ObjectNode begin(Heading heading, String use) {
        var feature = Nodes.of("name", heading.name(), "use", use, "cost", heading.cost());
        if (heading.limit() != null) feature.set("limit", heading.limit());
        return feature;
    }

    Read rider(Heading heading, AttackText attack) {
        var feature = begin(heading, "attack");
        var unread = new ArrayList<String>();
        attack.target().ifPresent(target -> {
            var whom = new Sentence(target, fighter);
            feature.set("requires", Targets.takeDescription(whom));
            if (!whom.isColor()) unread.add("Against " + target);
        });
        var consequences = new Consequences(heading.name(), names);
        Sentence.of(attack.rider(), fighter).forEach(consequences::read);
        feature.set("outcomes", consequences.outcomes(unread));
        unread.addAll(consequences.unread());
        boolean needed = feature.has("limit")
                || !feature.path("requires").isEmpty()
                || !feature.path("outcomes").isEmpty();
        return new Read(needed ? List.of(feature) : List.of(), unread);
    }

    /** Empty if none of it is understood. */
    Optional<Read> read(Heading heading, Section section, String text) {
        var sentences = new ArrayList<>(Sentence.of(text, fighter));
        if (sentences.isEmpty() || sentences.get(0).find(AT_RANDOM).isPresent()) return Optional.empty();
        var feature = begin(heading, use(section));
        if (sentences.stream().anyMatch(it -> it.find(MAGICAL).isPresent())) feature.put("magical", true);
        if (section != Section.TRAITS && section != Section.REACTIONS) return act(feature, sentences);
        for (var sentence : sentences.subList(0, Math.min(2, sentences.size()))) {
            var moment = Moments.take(sentence, names);
            if (moment.isPresent()) return atMoment(feature.setAll(moment.get()), sentences);
        }
        if (section == Section.REACTIONS
                || sentences.get(0).takeAll(AS_BONUS_ACTION).isEmpty()) {
            return Optional.empty();
        }
        return act(feature.put("use", "bonus-action"), sentences);
    }

    private Optional<Read> atMoment(ObjectNode feature, List<Sentence> sentences) {
        var name = feature.path("name").asText();
        var parts = new ArrayList<>(List.of(feature));
        sentences.forEach(it -> it.takes(RESTATED));
        sentences.removeIf(sentence -> sentence.take(FOLLOW_UP)
                .map(it -> parts.add(followUp(feature, names.attacksIn(it.group(1)))))
                .isPresent());
        if (!feature.has("outcomes") && !feature.has("modifiers")) {
            return act(feature, sentences).map(read -> new Read(parts, read.unread()));
        }
        feature.remove("magical");
        for (var sentence : sentences) {
            sentence.take(STOPPED_BY).ifPresent(it -> {
                var types = TYPE.matcher(it.group())
                        .results()
                        .map(MatchResult::group)
                        .toList();
                feature.withArrayProperty("requires").add(Nodes.of("not", Nodes.of("recently-took", types)));
            });
        }
        var unread = sentences.stream()
                .filter(it -> !it.isSpent())
                .map(Sentence::printed)
                .toList();
        if (!unread.isEmpty()) parts.add(Nodes.of("name", name + " (More)", "outcomes", note(unread)));
        return Optional.of(new Read(parts, unread));
    }

    private static ObjectNode followUp(ObjectNode charge, List<String> attacks) {
        var required = charge.withArrayProperty("requires").deepCopy().add(Nodes.of("target-has", "prone"));
        return Nodes.of(
                "name",
                charge.path("name").asText() + " (Attack)",
                "use",
                "bonus-action",
                "trigger",
                "hit",
                "requires",
                required,
                "outcomes",
                Nodes.of("attack", Nodes.of("attacks", attacks)));
    }

    private Optional<Read> act(ObjectNode feature, List<Sentence> sentences) {
        if (sentences.isEmpty()) return Optional.empty();
        int saveAt = IntStream.range(0, sentences.size())
                .filter(at -> sentences.get(at).find(Consequences.SAVE).isPresent())
                .findFirst()
                .orElse(-1);
        var leadIn = sentences.subList(0, Math.max(0, saveAt) + 1);
        var affected = Targets.takeAffected(leadIn);
        affected.ifPresent(it -> feature.set("affects", it));
        var consequences = new Consequences(feature.path("name").asText(), names);
        var unread = new ArrayList<String>();
        if (saveAt < 0 && !feature.has("trigger")) {
            var healing = heal(feature, sentences);
            if (healing.isPresent()) return healing;
        } else if (affected.isEmpty() && !feature.has("trigger")) {
            feature.set("affects", Nodes.of("picked", 5));
        }
        for (int at = 0; at < sentences.size(); at++) {
            var sentence = sentences.get(at);
            if (at <= saveAt && !feature.has("trigger")) {
                feature.withArrayProperty("requires").addAll(Targets.takeDescription(sentence));
            }
            if (at >= saveAt || feature.has("trigger")) {
                consequences.read(sentence);
            } else if (!sentence.isColor()) {
                unread.add(sentence.printed());
            }
        }
        if (consequences.isEmpty()) return Optional.empty();
        var outcomes = consequences.outcomes(unread);
        // With nobody named, a harm would fall on the creature itself.
        if (!feature.has("affects") && !feature.has("trigger") && harms(outcomes)) return Optional.empty();
        if (!feature.has("affects")
                && Set.of("death", "turn-start", "turn-end")
                        .contains(feature.path("trigger").asText())) {
            return Optional.empty();
        }
        unread.addAll(consequences.unread());
        return Optional.of(new Read(List.of(feature.set("outcomes", outcomes)), unread));
    }

    private static Optional<Read> heal(ObjectNode feature, List<Sentence> sentences) {
        return sentences.stream()
                .limit(2)
                .filter(it -> !it.printed().startsWith("If"))
                .flatMap(it -> Deeds.takeHealing(it).stream())
                .findFirst()
                .map(dice -> {
                    feature.path("affects").forEach(whom -> ((ObjectNode) whom).put("whom", "allies"));
                    var unread = sentences.stream()
                            .filter(it -> !it.isSpent())
                            .map(Sentence::printed)
                            .toList();
                    var outcomes = Nodes.list(Nodes.of("heal", dice));
                    if (!unread.isEmpty()) outcomes.add(note(unread));
                    return new Read(List.of(feature.set("outcomes", outcomes)), unread);
                });
    }

    private static boolean harms(ArrayNode outcomes) {
        return Stream.of("damage", "effect", "condition", "grapple", "push", "pull", "drain")
                .anyMatch(
                        word -> outcomes.valueStream().anyMatch(it -> !it.has("itself") && it.findValue(word) != null));
    }
}
