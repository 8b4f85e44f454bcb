package tablewright.rules.build;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.content.Lists;

/** Settles one choice: the answers that are legal count, and defaults fill what is left. */
final class Chooser {
    /** Ends the id of a choice among what the character has already. */
    private static final String POOL = "expertise";

    private static final Set<ChoiceKind> EXCLUSIVE = EnumSet.of(
            ChoiceKind.SKILL,
            ChoiceKind.TOOL,
            ChoiceKind.LANGUAGE,
            ChoiceKind.PROFICIENCY,
            ChoiceKind.STYLE,
            ChoiceKind.OPTION);

    private final Walk walk;

    /** A choice before it is settled. {@code usual} are the defaults, best first. */
    record Asked(String id, ChoiceKind kind, String label, int count, List<String> usual) {
        static Asked of(Walk.Taking taking, Grant.Choose choose, String usualLabel) {
            return new Asked(
                    taking.path() + "."
                            + (choose.key().isEmpty() ? choose.kind().key() : choose.key()),
                    choose.kind(),
                    choose.label().isEmpty() ? usualLabel : choose.label(),
                    choose.many(),
                    choose.usual());
        }

        Asked preferring(List<String> first) {
            return new Asked(id, kind, label, count, Lists.concat(first, usual));
        }
    }

    Chooser(Walk walk) {
        this.walk = walk;
    }

    List<String> choose(Walk.Taking taking, Asked asked, Offers offers) {
        return choose(taking, asked, offers, walk.build.answer(asked.id()), true);
    }

    /** Answers with what was picked. Without {@code fills}, a choice that is not made gives nothing. */
    List<String> choose(Walk.Taking taking, Asked asked, Offers offers, List<String> answers, boolean fills) {
        if (asked.count() == 0 || offers.keys().isEmpty()) return List.of();
        var picked = new ArrayList<String>();
        for (String answer : answers) {
            var offer = picked.size() < asked.count() && !picked.contains(answer) ? offers.find(answer) : null;
            if (offer != null && admits(asked.id(), offer)) picked.add(answer);
        }
        int wanted = asked.id().endsWith(Walk.POINTS) && !picked.isEmpty() ? picked.size() : asked.count();
        var defaults = defaults(asked, offers, picked, wanted - picked.size());
        if (fills) picked.addAll(defaults);
        record(taking, asked, offers, picked, defaults.isEmpty() || (fills && !offers.hasMoreThan(asked.count())));
        return picked;
    }

    void record(Walk.Taking taking, Asked asked, Offers offers, List<String> picked, boolean settled) {
        var origin = taking.origin();
        walk.outline.add(new Decision(
                asked.id(),
                asked.kind(),
                asked.label(),
                origin.label(),
                origin.gainedAt(),
                asked.count(),
                walk.listsOptions ? offers.all() : List.of(),
                List.copyOf(picked),
                settled));
        walk.outline.chose(taking.talent().key(), picked);
    }

    /** Notes the breach, if this option is one. */
    boolean admits(String id, Decision.Offer offer) {
        return offer.isLegal()
                || (offer.waivable()
                        && walk.outline.breach(
                                Decision.waiver(id, offer.key()), offer.label() + ": " + offer.forbidden()));
    }

    /** What another choice has been answered with comes last, so that a default never takes it away from there. */
    private List<String> defaults(Asked asked, Offers offers, List<String> picked, int missing) {
        var defaults = new ArrayList<String>();
        var taken = new ArrayList<String>();
        for (String key : Lists.concat(asked.usual(), offers.keys())) {
            if (defaults.size() >= missing) break;
            if (picked.contains(key) || defaults.contains(key) || taken.contains(key) || !offers.isLegal(key)) continue;
            (EXCLUSIVE.contains(asked.kind()) && isAnAnswer(bare(key)) ? taken : defaults).add(key);
        }
        defaults.addAll(taken.subList(0, Math.min(taken.size(), missing - defaults.size())));
        return defaults;
    }

    private boolean isAnAnswer(String key) {
        for (var answer : walk.build.answers().entrySet()) {
            if (!answer.getKey().endsWith(POOL) && Lists.any(answer.getValue(), it -> bare(it).equals(key)))
                return true;
        }
        return false;
    }

    private static String bare(String answer) {
        return answer.substring(answer.indexOf(':') + 1);
    }
}
