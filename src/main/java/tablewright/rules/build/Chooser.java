package tablewright.rules.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;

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
            return new Asked(
                    id,
                    kind,
                    label,
                    count,
                    Stream.concat(first.stream(), usual.stream()).toList());
        }
    }

    Chooser(Walk walk) {
        this.walk = walk;
    }

    List<String> choose(Walk.Taking taking, Asked asked, List<Decision.Offer> offers) {
        return choose(taking, asked, offers, walk.build.answer(asked.id()), true);
    }

    /** Answers with what was picked. Without {@code fills}, a choice that is not made gives nothing. */
    List<String> choose(
            Walk.Taking taking, Asked asked, List<Decision.Offer> offers, List<String> answers, boolean fills) {
        if (asked.count() == 0 || offers.isEmpty()) return List.of();
        var byKey = new LinkedHashMap<String, Decision.Offer>();
        offers.forEach(it -> byKey.putIfAbsent(it.key(), it));
        var picked = new ArrayList<String>();
        for (String answer : answers) {
            var offer = byKey.get(answer);
            if (offer != null
                    && picked.size() < asked.count()
                    && !picked.contains(answer)
                    && admits(asked.id(), offer)) {
                picked.add(answer);
            }
        }
        int wanted = asked.id().endsWith(Walk.POINTS) && !picked.isEmpty() ? picked.size() : asked.count();
        var defaults =
                defaults(asked, byKey, picked).limit(wanted - picked.size()).toList();
        if (fills) picked.addAll(defaults);
        record(
                taking,
                asked,
                List.copyOf(byKey.values()),
                picked,
                defaults.isEmpty() || (fills && byKey.size() <= asked.count()));
        return picked;
    }

    void record(Walk.Taking taking, Asked asked, List<Decision.Offer> offers, List<String> picked, boolean settled) {
        var origin = taking.origin();
        walk.outline.add(new Decision(
                asked.id(),
                asked.kind(),
                asked.label(),
                origin.label(),
                origin.gainedAt(),
                asked.count(),
                offers,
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
    private Stream<String> defaults(Asked asked, Map<String, Decision.Offer> offers, List<String> picked) {
        if (picked.size() >= asked.count()) return Stream.empty();
        var legal = Stream.concat(asked.usual().stream(), offers.keySet().stream())
                .distinct()
                .filter(key -> !picked.contains(key)
                        && offers.containsKey(key)
                        && offers.get(key).isLegal());
        var answered = walk.build.answers().entrySet().stream()
                .filter(it -> !it.getKey().endsWith(POOL))
                .flatMap(it -> it.getValue().stream())
                .map(Chooser::bare)
                .collect(Collectors.toSet());
        return EXCLUSIVE.contains(asked.kind())
                ? legal.sorted(Comparator.comparing(key -> answered.contains(bare(key))))
                : legal;
    }

    private static String bare(String answer) {
        return answer.substring(answer.indexOf(':') + 1);
    }
}
