package tablewright.campaigns.api;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.fight.Ruleset;

/** Assembled rules, which many pages need several times. The same choices always give the same rules. */
public final class Rulesets {
    private static final LoadingCache<RuleChoices, Ruleset> ASSEMBLED =
            Caffeine.newBuilder().maximumSize(50).build(RuleBook::assemble);

    private Rulesets() {}

    /** Throws {@code BadInput} if the choices clash. */
    public static Ruleset of(RuleChoices choices) {
        return ASSEMBLED.get(choices);
    }
}
