package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.FEET;
import static tablewright.exchange.text.Phrase.IT;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads whom an action reaches, and what has to be true of them. */
final class Targets {
    private static final String SIZES = "(tiny|small|medium|large|huge)(?: size)? or smaller";
    static final String TYPES = "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|"
            + "monstrosity|ooze|plant|undead";
    private static final Pattern TYPE = Pattern.compile(TYPES);

    private static final Phrase CONE = Phrase.of("cone", FEET + "[ -](?:long )?cone");
    private static final Phrase LINE = Phrase.of(
            "line",
            FEET + "(?:[ -]long)?,? (?:(?:by |and )?" + FEET + "[ -]wide )?line|line (?:of \\w+ )?(?:that is )?" + FEET
                    + " long");
    private static final Phrase WIDE = Phrase.of("wide", FEET + "[ -]wide");
    private static final Phrase ROUND = Phrase.of(
            "", FEET + "[ -](?:radius(?:[ -]sphere|, \\d{1,3}-foot[ -](?:high|tall) cylinder)?|sphere|(cube))");
    private static final Phrase OF_A_POINT =
            Phrase.of("within", "within " + FEET + " of (?:that|a|the) (?:point|impact)");
    private static final Phrase EMANATION =
            Phrase.of("emanation", FEET + " emanation(?: originating from " + IT + ")?");
    private static final Phrase WITHIN = Phrase.of("within", "within " + FEET);
    private static final Phrase EVERY =
            Phrase.of("", "\\b(?:each|every|all|any)\\b(?! of)[\\w ,'-]{0,40}?(?:creature|enem|humanoid|target)");
    private static final Phrase CHOSEN = Phrase.of("", "\\bchoice\\b|\\benem(?:y|ies)\\b|\\bhostile\\b");
    private static final Phrase SEVERAL = Phrase.of("up to", "up to (two|three|four|five|six) ");
    private static final Phrase TOUCHES = Phrase.of("touches", "touches (?:a|another|one) (?:willing )?creature");
    private static final Phrase HELD = Phrase.of("grappl", "(not )?grappled by " + IT + "|" + IT + " is grappling");

    private static final Phrase SENSES_IT =
            Phrase.of(" can ", "(?:that|and|if the target) can (see|hear) (?:the \\w+|it)\\b");

    private static final Phrase IF_TARGET = Phrase.of(
            "if ",
            "\\bif (?:the target is|it is|it's|the creature is) (?:an? )?(?:" + SIZES + "(?: creature)?|creature|("
                    + TYPES + ")|(prone))(?: that (?=isn't|is not))?");
    private static final Phrase EXCEPT = Phrase.of(
            "",
            "(?:other than|isn't|is not) (?:an? )?((?:elf|" + TYPES + ")(?:,? (?:or )?(?:an? )?(?:elf|" + TYPES
                    + ")){0,3})\\b|\\bnon-?(" + TYPES + ")");
    private static final Phrase SIZED = Phrase.of("or smaller", SIZES);
    private static final Phrase IN_CONDITION =
            Phrase.of("one ", "\\bone (" + Harms.CONDITIONS + ") (?:creature|target)");
    private static final Phrase OF_TYPE = Phrase.of("", "\\b(?:one|each|a) (humanoid|beast)\\b");
    private static final Phrase CHARGED = Phrase.of(
            "moved",
            "(?:if|and) " + IT
                    + " moved (?:at least )?(\\d{1,3})\\+? feet straight toward (?:it|the target)(?: immediately before the hit)?");
    private static final Phrase ADVANTAGE = Phrase.of("had advantage", "if the attack roll had advantage");
    private static final Phrase NOT_HOLDING =
            Phrase.of("already", "(?:if|and) " + IT + " isn't already (?:grappling|constricting) a creature");

    private Targets() {}

    /** From the sentences that lead up to what an action does. */
    static Optional<ObjectNode> takeAffected(List<Sentence> leadIn) {
        var cone = take(leadIn, CONE);
        if (cone.isPresent()) return area("cone", cone.get().group(1), "width", "0");
        var line = take(leadIn, LINE);
        if (line.isPresent()) {
            var width =
                    take(leadIn, WIDE).map(it -> it.group(1)).orElse(line.get().group(2));
            var feet =
                    Objects.requireNonNullElse(line.get().group(1), line.get().group(3));
            return area("line", feet, "width", Objects.requireNonNullElse(width, "5"));
        }
        var round = take(leadIn, ROUND).or(() -> take(leadIn, OF_A_POINT));
        var near = take(leadIn, EMANATION);
        var within = near.or(() -> take(leadIn, WITHIN)).map(it -> it.group(1));
        var whom = has(leadIn, CHOSEN) ? "enemies" : "anyone";
        if (round.isPresent()) {
            boolean cube = round.get().group().endsWith("cube");
            return cube || within.isPresent()
                    ? area(cube ? "cube" : "sphere", round.get().group(1), "range", within.orElse("0"))
                    : Optional.of(
                            Nodes.of("around", Nodes.of("within", round.get().group(1), "whom", whom)));
        }
        if (within.isPresent() && (near.isPresent() || has(leadIn, EVERY))) {
            return Optional.of(Nodes.of("around", Nodes.of("within", within.get(), "whom", whom)));
        }
        int count = take(leadIn, SEVERAL).map(it -> Names.count(it.group(1))).orElse(1);
        return within.or(() -> take(leadIn, TOUCHES).map(touch -> "5"))
                .map(feet -> Nodes.of("picked", Nodes.of("within", feet, "count", count)));
    }

    /** "One Large or smaller creature grappled by it", "each non-undead creature". */
    static ArrayNode takeDescription(Sentence sentence) {
        var required = Nodes.list();
        sentence.take(SIZED).ifPresent(it -> required.add(Nodes.of("target-size", it.group(1))));
        sentence.take(OF_TYPE).ifPresent(it -> required.add(Nodes.of("target-type", it.group(1))));
        sentence.take(IN_CONDITION).ifPresent(it -> required.add(Nodes.of("target-has", it.group(1))));
        var held = Nodes.of("is", "target-held");
        sentence.take(HELD).ifPresent(it -> required.add(it.group(1) == null ? held : Nodes.of("not", held)));
        sentence.take(SENSES_IT).ifPresent(it -> required.add(Nodes.of("is", "target-" + it.group(1) + "s-it")));
        takeExceptions(sentence, required);
        return required;
    }

    /** "If the target is a Large or smaller creature", and the like. */
    static ArrayNode takeProvisos(Sentence sentence) {
        var required = Nodes.list();
        sentence.take(IF_TARGET).ifPresent(it -> {
            if (it.group(1) != null) required.add(Nodes.of("target-size", it.group(1)));
            if (it.group(2) != null) required.add(Nodes.of("target-type", it.group(2)));
            if (it.group(3) != null) required.add(Nodes.of("target-has", "prone"));
            takeExceptions(sentence, required);
        });
        sentence.take(CHARGED).ifPresent(it -> required.add(Nodes.of("charged", it.group(1))));
        if (sentence.takes(ADVANTAGE)) required.add(Nodes.of("is", "advantage"));
        if (sentence.takes(NOT_HOLDING)) required.add(Nodes.of("not", Nodes.of("is", "holding")));
        return required;
    }

    private static void takeExceptions(Sentence sentence, ArrayNode required) {
        sentence.take(EXCEPT).ifPresent(it -> {
            var types =
                    TYPE.matcher(it.group()).results().map(MatchResult::group).toList();
            if (!types.isEmpty()) required.add(Nodes.of("not", Nodes.of("target-type", types)));
            // A fight knows a creature's type, and not its race.
            if (it.group().matches(".*\\belf\\b.*")) sentence.doubt();
        });
    }

    private static Optional<ObjectNode> area(String shape, String feet, String part, String value) {
        return Optional.of(Nodes.of("area", Nodes.of("shape", shape, "feet", feet, part, value)));
    }

    private static Optional<MatchResult> take(List<Sentence> sentences, Phrase phrase) {
        var found = sentences.stream().flatMap(it -> it.take(phrase).stream()).toList();
        return found.stream().findFirst();
    }

    private static boolean has(List<Sentence> sentences, Phrase phrase) {
        return sentences.stream().anyMatch(it -> it.find(phrase).isPresent());
    }
}
