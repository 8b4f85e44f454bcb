package tablewright.exchange.creatures;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.exchange.files.Tag;
import tablewright.exchange.text.Amounts;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;

/** The figures of a creature as the apps keep them in a campaign: by numbers, and without those that are the usual. */
public final class FightClubFigures {
    private static final List<Ability> ABILITIES = List.of(Ability.values());
    private static final List<Size> SIZES = List.of(Size.values());

    /** The ratings that are stored as 0, -1 and -2. */
    private static final List<String> FRACTIONS = List.of("1/2", "1/4", "1/8");

    /** Those of plain 5e, in the alphabet's order. */
    public static final List<Skill> SKILLS = List.copyOf(EnumSet.complementOf(
            EnumSet.of(Skill.BRAWN, Skill.GRAPPLE, Skill.INFLUENCE, Skill.PROTOCOL, Skill.STRATEGY)));

    private FightClubFigures() {}

    public static boolean areCoded(Tag creature) {
        return !creature.text("abilities").isEmpty() || !creature.text("hpMax").isEmpty();
    }

    /** By ability, from a list or from a tag for each. Empty text where there is none. */
    public static Map<Ability, String> scores(Tag creature) {
        var listed = creature.text("abilities").split(",", ABILITIES.size() + 1);
        var scores = new EnumMap<Ability, String>(Ability.class);
        for (int i = 0; i < ABILITIES.size(); i++) {
            var ability = ABILITIES.get(i);
            scores.put(ability, listed.length > 1 && i < listed.length ? listed[i] : creature.text(ability.key()));
        }
        return scores;
    }

    /** From a number or a letter. */
    public static Size size(String code) {
        if (code.matches("[0-5]")) return SIZES.get(Integer.parseInt(code));
        return Json.size(code).isEmpty() ? Size.MEDIUM : Keyed.parse(Size.class, "size", Json.size(code));
    }

    /** As a stat block prints them; likewise {@link #skills}. */
    public static String saves(Tag creature) {
        return Json.joined(Stream.concat(
                creature.all("save").stream().map(Tag::text),
                creature.all("savingThrow").stream().map(it -> bonus(it, "ability", ABILITIES))));
    }

    public static String skills(Tag creature) {
        return Json.joined(creature.all("skill").stream()
                .map(it -> it.children().isEmpty() ? it.text() : bonus(it, "id", SKILLS)));
    }

    private static String bonus(Tag bonus, String field, List<? extends Keyed> byNumber) {
        int number = Amounts.number(bonus.text(field)).orElse(0);
        return number < 0 || number >= byNumber.size()
                ? ""
                : byNumber.get(number).label() + " "
                        + Amounts.signed(Amounts.number(bonus.text("modifier")).orElse(0));
    }

    static String challenge(String stored) {
        if (!stored.matches("0|-\\d")) return stored.isEmpty() ? "1" : stored;
        int steps = -Integer.parseInt(stored);
        return steps < FRACTIONS.size() ? FRACTIONS.get(steps) : "0";
    }
}
