package tablewright.exchange.characters;

import static tablewright.exchange.characters.BeyondModifiers.highest;
import static tablewright.exchange.characters.BeyondModifiers.sum;
import static tablewright.exchange.items.JsonWares.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.rules.build.Build;
import tablewright.rules.build.HitPointMaximum;
import tablewright.rules.content.Ability;

/** Works out the scores and hit points that D&amp;D Beyond shows, of which its file has only the parts. */
record BeyondFigures(JsonNode character, BeyondModifiers modifiers) {
    /** In the order of their ids, which start at 1. */
    private static final List<Ability> BY_ID = List.of(Ability.values());

    private static final int USUAL_MAXIMUM = 20;
    private static final int FIXED_HIT_POINTS = 1;
    private static final Pattern CAP = Pattern.compile("(?i)maximum (?:of|is now) (\\d{2})");

    void fill(Adventurer who) {
        BY_ID.forEach(ability -> {
            who.scores.put(ability, score(ability, modifiers::all));
            who.unaidedScores.put(ability, score(ability, modifiers::own));
        });
        who.maxHitPoints = hitPoints(who);
    }

    private int score(Ability ability, BiFunction<String, String, Stream<JsonNode>> counted) {
        int id = BY_ID.indexOf(ability) + 1;
        int typedOver = stat("overrideStats", id);
        if (typedOver > 0) return typedOver;
        String subType = ability.label().toLowerCase(Locale.ROOT) + "-score";
        int maximum = USUAL_MAXIMUM
                + sum(counted.apply("bonus", "ability-score-maximum")
                        .filter(it -> it.path("statId").asInt() == id));
        int score = stat("stats", id);
        for (var bonus : counted.apply("bonus", subType).toList()) {
            var stated = CAP.matcher(text(bonus.path("restriction")));
            int cap = stated.find() ? Math.max(maximum, Integer.parseInt(stated.group(1))) : maximum;
            int by = BeyondModifiers.value(bonus);
            // Only Primal Champion and its like give four at once, and they lift the maximum with it.
            if (by >= 4) cap = Math.max(cap, USUAL_MAXIMUM + by);
            maximum = by >= 4 ? cap : maximum;
            score = Math.min(score + by, Math.max(score, cap));
        }
        return Math.max(score + stat("bonusStats", id), highest(counted.apply("set", subType)));
    }

    private int stat(String list, int id) {
        return character
                .path(list)
                .valueStream()
                .filter(it -> it.path("id").asInt() == id)
                .mapToInt(it -> it.path("value").asInt())
                .findFirst()
                .orElse(0);
    }

    private int hitPoints(Adventurer who) {
        int typedOver = character.path("overrideHitPoints").asInt();
        if (typedOver > 0) return typedOver;
        int rolled = character.path("baseHitPoints").asInt();
        int fixed = fixedHitPoints();
        if (rolled == 0) {
            rolled = fixed;
        } else if (rolled != fixed && character.at("/preferences/hitPointType").asInt() == FIXED_HIT_POINTS) {
            who.remarks.add("Its Hit Dice come to " + rolled + " in the file, but to " + fixed
                    + " at the fixed values that it is set to. Check its hit points.");
        }
        int eachLevel = modifiers
                .all("bonus", "hit-points-per-level")
                .limit(Build.HIGHEST_LEVEL)
                .mapToInt(it -> BeyondModifiers.value(it) * modifiers.levelsFor(it, who.level()))
                .sum();
        return rolled
                + who.modifier(Ability.CON) * who.level()
                + eachLevel
                + sum(modifiers.own("bonus", "hit-points"))
                + character.path("bonusHitPoints").asInt();
    }

    private int fixedHitPoints() {
        int total = 0;
        for (var taken : character.path("classes")) {
            int die = taken.at("/definition/hitDice").asInt();
            int each = HitPointMaximum.fixedValue(die);
            total += each * taken.path("level").asInt()
                    + (taken.path("isStartingClass").asBoolean() ? die - each : 0);
        }
        return total;
    }
}
