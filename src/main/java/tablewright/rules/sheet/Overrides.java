package tablewright.rules.sheet;

import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Rescoring;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;

/**
 * Numbers that were set by hand on a character's sheet. They are kept among its picks, by a key for each number, and
 * show as a figure's last reason.
 */
public final class Overrides {
    public static final String REASON = "set by hand";
    public static final String HIT_POINTS = "hit-points";
    public static final String DAMAGE_REDUCTION = "damage-reduction";
    public static final String INITIATIVE = "initiative";
    public static final String SPEED = "speed";
    public static final String PROFICIENCY = "proficiency";
    private static final String PREFIX = "override:";

    private Overrides() {}

    /** The figure as it was set, or else as it was worked out. */
    public static Figure of(StatBlock creature, String key, Figure workedOut) {
        var set = creature.character() ? creature.picks().get(PREFIX + key) : null;
        return set == null ? workedOut : workedOut.plus(Integer.parseInt(set) - workedOut.value(), REASON);
    }

    /** The stat block with the ability scores that were set. */
    public static StatBlock rescored(StatBlock creature) {
        var changed = creature;
        for (var ability : Ability.values()) {
            var set = creature.character() ? creature.picks().get(PREFIX + score(ability)) : null;
            changed = set == null ? changed : Rescoring.of(changed, ability, Integer.parseInt(set));
        }
        return changed;
    }

    static Strike of(StatBlock creature, Strike strike) {
        if (!creature.character()) return strike;
        int toHit = of(creature, toHit(strike), strike.toHit()).value();
        var aimed = strike.plusToHit(toHit - strike.toHit().value(), REASON);
        if (strike.damage().isEmpty()) return aimed;
        int bonus = strike.damage().get(0).dice().bonus();
        return aimed.plusDamage(
                of(creature, damage(strike), Figure.of(bonus, "")).value() - bonus, REASON);
    }

    /** Each kind of defense has its own, so that an Armor Class does not become an Accuracy Check. */
    public static String toBeat(DefenseFigures defense) {
        return defense.toBeatName().toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    public static String score(Ability ability) {
        return "score-" + ability.key();
    }

    public static String save(Ability ability) {
        return "save-" + ability.key();
    }

    public static String skill(Skill skill) {
        return "skill-" + skill.key();
    }

    public static String passive(Skill skill) {
        return "passive-" + skill.key();
    }

    public static String toHit(Strike strike) {
        return "to-hit-" + strike.name();
    }

    /** Of what is added to the dice. */
    public static String damage(Strike strike) {
        return "damage-" + strike.name();
    }

    /** The number as it was set among these picks, or else the usual one. */
    public static int among(Map<String, String> picks, String key, int usual) {
        var set = picks.get(PREFIX + key);
        return set == null ? usual : Integer.parseInt(set);
    }

    /** The numbers that are set among these picks, by key. */
    public static Map<String, Integer> in(Map<String, String> picks) {
        var set = new TreeMap<String, Integer>();
        picks.forEach((key, value) -> {
            if (key.startsWith(PREFIX)) set.put(key.substring(PREFIX.length()), Integer.valueOf(value));
        });
        return set;
    }

    /** These picks with one number set, or without a value left to the rules again. */
    public static Map<String, String> with(Map<String, String> picks, String key, OptionalInt value) {
        var changed = new TreeMap<>(picks);
        changed.remove(PREFIX + key);
        value.ifPresent(it -> changed.put(PREFIX + key, Integer.toString(it)));
        return changed;
    }
}
