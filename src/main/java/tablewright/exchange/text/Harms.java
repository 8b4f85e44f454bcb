package tablewright.exchange.text;

import static tablewright.exchange.text.Phrase.FEET;
import static tablewright.exchange.text.Phrase.IT;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tablewright.rules.content.Damage;

/** Reads what one clause does to a target: damage, conditions, grapples and shoves. */
final class Harms {
    static final String CONDITIONS = "blinded|charmed|deafened|frightened|incapacitated|paralyzed|petrified|poisoned|"
            + "prone|restrained|stunned|unconscious";

    private static final Pattern CONDITION = Pattern.compile(CONDITIONS);
    private static final Phrase ONGOING = Phrase.of(
            "at the start", Amounts.DAMAGE + " at the start of each of (its|their|the target's|the [\\w-]+'s) turns");
    private static final Phrase EACH_TURN =
            Phrase.of("at the start", "at the start of each of (its|their|the [\\w-]+'s) turns(?=,.{0,30} takes)");
    private static final Phrase TILL_HELPED =
            Phrase.of("an action", "until (?:a creature|someone) (?:takes|uses) an action to [\\w ]{1,30}");
    private static final Phrase DAMAGE = Phrase.of("", Amounts.DAMAGE);
    private static final Phrase GRAPPLED = Phrase.of(
            "grappled",
            "grappled(?: condition)?(?: by " + IT + ")?,? \\(?escape dc (\\d{1,2})\\)?(?: from [a-z ]{1,30})?");
    private static final Phrase AFFLICTED = Phrase.of(
            "",
            "(?<!that |who )\\b(?:be|is|are|becomes?|falls?|knocked|and|also|ha(?:s|ve) the) (?:also |magically )?(?:knocked )?((?:"
                    + CONDITIONS + ")(?:,? (?:and )?(?:" + CONDITIONS + ")){0,3})(?: conditions?)?(?: (?:by|of) " + IT
                    + ")?");
    private static final Phrase SHOVED = Phrase.of(
            "pu",
            "(push|pull)(?:ed|es|s)(?: the target| it)?(?: back| away)?(?: up to)? " + FEET
                    + "(?: straight)?(?: away| back)?(?: (?:from|towards?) (?:itself|" + IT + "))?");
    private static final Phrase DRAINED = Phrase.of(
            "maximum",
            "hit point maximum (?:is |be )?(?:reduced|decreases) by an amount equal to the (?:(" + Amounts.TYPES
                    + ") )?damage(?: taken)?");
    private static final Phrase FED =
            Phrase.of("regains", "regains hit points equal to (?:that amount|the damage(?: dealt)?)");
    private static final Phrase SLOWED = Phrase.of("speed", "speed (?:is |be )?(?:reduced|decreases) by " + FEET);
    private static final Phrase TIMED =
            Phrase.of("for ", "for (?:up to |the next )?(\\d{1,3}|one|an?) (round|minute|hour|day)s?");
    private static final Phrase TILL_TURN = Phrase.of(
            "next turn", "until the (start|beginning|end) of (its|their|his|her|the [\\w-]+'s|[\\w-]+'s) next turn");
    private static final List<Map.Entry<Phrase, ObjectNode>> HINDRANCES = List.of(
            hindrance("reactions", "can(?:'t|not) (?:take|use) reactions", "has", "no-reactions"),
            hindrance(
                    "not both",
                    "(?:an? |one )action or a bonus action(?: on its turns?)?,? (?:but )?not both",
                    "has",
                    "action-or-bonus-action"),
            hindrance(
                    "more than one", "can(?:'t|not) make more than one attack(?: on its turns?)?", "has", "one-attack"),
            hindrance(
                    "strength-based",
                    "disadvantage on strength-based attack rolls",
                    "disadvantage",
                    "strength-attacks"),
            hindrance("regain", "can(?:'t|not) regain hit points", "has", "no-healing"),
            hindrance("halved", "speed (?:is )?halved", "has", "half-speed"),
            hindrance("speed", "speed (?:is|becomes|drops to|(?:is )?reduced to) 0(?: feet)?", "has", "no-speed"),
            hindrance(
                    "disadvantage",
                    "disadvantage on (?:all |its )?attack rolls(?! against)",
                    "disadvantage",
                    "attacks"));

    private Harms() {}

    /** {@code name} is what an effect with no condition is called. */
    static ArrayNode take(Sentence clause, String name) {
        var harms = Nodes.list();
        var effect = Nodes.of();
        takeOngoing(clause, effect);
        var damage = takeDamage(clause);
        if (!damage.isEmpty()) harms.add(Nodes.of("damage", damage));
        clause.take(DRAINED).ifPresent(it -> {
            var type = it.group(1) == null ? Nodes.of() : it.group(1);
            harms.add(Nodes.of("drain", type));
            if (clause.takes(FED)) harms.add(Nodes.of("feed", type));
        });
        clause.take(SHOVED).ifPresent(it -> harms.add(Nodes.of(it.group(1), it.group(2))));
        var grapple = clause.take(GRAPPLED);
        var conditions = takeConditions(clause);
        if (conditions.remove("prone")) harms.add(Nodes.of("condition", "prone"));
        if (grapple.isPresent()) {
            clause.take(Aftermath.WHILE_HELD);
            var held = conditions.remove("restrained") ? List.of("restrained") : List.of();
            harms.add(Nodes.of("grapple", Nodes.of("escape", grapple.get().group(1), "conditions", held)));
        }
        conditions.forEach(effect.withArrayProperty("conditions")::add);
        takeHindrances(clause, effect);
        if (effect.valueStream().anyMatch(part -> !part.isEmpty())) {
            if (conditions.isEmpty()) effect.put("name", name);
            takeDuration(clause, effect);
            harms.add(Nodes.of("effect", effect));
        }
        return harms;
    }

    /** Adds to an effect or a grapple that an earlier sentence began. */
    static void takeMore(Sentence clause, ObjectNode lasting) {
        takeOngoing(clause, lasting);
        takeConditions(clause).forEach(lasting.withArrayProperty("conditions")::add);
        takeHindrances(clause, lasting);
    }

    static List<Damage> takeDamage(Sentence clause) {
        var damage = new ArrayList<Damage>();
        for (var found : clause.takeAll(DAMAGE)) {
            var amount = Amounts.damage(found);
            amount.ifPresent(damage::add);
            if (amount.isEmpty() || Amounts.saysMore(found)) clause.doubt();
        }
        return damage;
    }

    private static void takeOngoing(Sentence clause, ObjectNode lasting) {
        clause.take(ONGOING)
                .ifPresent(found -> Amounts.damage(found).ifPresent(damage -> {
                    lasting.withArrayProperty("ongoing").add(damage.toString());
                    lasting.put("onItsTurn", !isTheTargets(found.group(5)));
                }));
        clause.take(EACH_TURN).ifPresent(found -> {
            takeDamage(clause)
                    .forEach(it -> lasting.withArrayProperty("ongoing").add(it.toString()));
            lasting.put("onItsTurn", !isTheTargets(found.group(1)));
        });
    }

    private static Set<String> takeConditions(Sentence clause) {
        return clause.takeAll(AFFLICTED).stream()
                .flatMap(found -> CONDITION.matcher(found.group(1)).results())
                .map(MatchResult::group)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static void takeHindrances(Sentence clause, ObjectNode lasting) {
        var modifiers = lasting.withArrayProperty("modifiers");
        clause.take(SLOWED).ifPresent(it -> modifiers.add(Nodes.of("speed", "-" + it.group(1))));
        HINDRANCES.stream().filter(it -> clause.takes(it.getKey())).forEach(it -> modifiers.add(it.getValue()));
    }

    static void takeDuration(Sentence clause, ObjectNode effect) {
        var ends = effect.withArrayProperty("ends");
        clause.take(TIMED).ifPresent(it -> {
            int rounds = switch (it.group(2)) {
                case "minute" -> 10;
                case "hour" -> 600;
                case "day" -> 14_400;
                default -> 1;
            };
            ends.add(Nodes.of("rounds", rounds * Amounts.number(it.group(1)).orElse(1)));
        });
        if (clause.takes(TILL_HELPED)) ends.add("action");
        clause.take(TILL_TURN)
                .ifPresent(it -> ends.add(Nodes.of(
                        "at",
                        (it.group(1).equals("end") ? "end" : "start")
                                + (isTheTargets(it.group(2)) ? "-of-targets-next-turn" : "-of-its-next-turn"))));
    }

    private static boolean isTheTargets(String whose) {
        return Set.of("its", "their", "the target's", "the creature's").contains(whose);
    }

    private static Map.Entry<Phrase, ObjectNode> hindrance(String cue, String pattern, String word, String value) {
        return Map.entry(Phrase.of(cue, pattern), Nodes.of(word, value));
    }
}
