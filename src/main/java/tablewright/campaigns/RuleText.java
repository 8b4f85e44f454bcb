package tablewright.campaigns;

import java.util.List;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;

/**
 * One entry of the rulebook, as its file has it.
 *
 * @param when what must all be chosen: {@code defense=speed|acless}, or an add-on's key
 * @param rules the ids of the log lines that link to it; {@code *} ends a prefix
 * @param text Markdown
 * @param decided what Tablewright does where the document is unclear
 */
record RuleText(
        String title,
        String chapter,
        List<String> when,
        List<String> rules,
        String text,
        String decided,
        List<String> rulings,
        List<String> tables) {
    boolean isInForce(RuleChoices choices) {
        return when.stream().allMatch(condition -> holds(condition, choices));
    }

    private static boolean holds(String condition, RuleChoices choices) {
        String[] parts = condition.split("=", 2);
        if (parts.length == 1) {
            return choices.addOns().contains(RuleBook.addOn(condition).key());
        }
        return List.of(parts[1].split("\\|")).contains(choices.chosen(RuleBook.topic(parts[0])));
    }

    /** How closely it covers this rule: 0 for not at all, and more for a longer match. */
    int fit(String ruleId) {
        return rules.stream()
                .filter(it ->
                        it.endsWith("*") ? ruleId.startsWith(it.substring(0, it.length() - 1)) : it.equals(ruleId))
                .mapToInt(it -> it.equals(ruleId) ? Integer.MAX_VALUE : it.length())
                .max()
                .orElse(0);
    }
}
