package tablewright.rules.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;

/** Proficiencies. Their choices wait until everything that is simply given is known, so that none is wasted. */
final class TrainingChoices {
    static final Set<ChoiceKind> KINDS = EnumSet.of(
            ChoiceKind.SAVE,
            ChoiceKind.SKILL,
            ChoiceKind.TOOL,
            ChoiceKind.LANGUAGE,
            ChoiceKind.WEAPON,
            ChoiceKind.PROFICIENCY,
            ChoiceKind.LOSS,
            ChoiceKind.KNOWN,
            ChoiceKind.EXPERTISE);

    private static final List<String> USEFUL_SKILLS = List.of("perception", "stealth", "athletics", "insight");

    private static final Map<String, Skill> SKILLS =
            Stream.of(Skill.values()).collect(Collectors.toMap(Skill::key, it -> it));

    private record Waiting(Walk.Taking taking, Grant.Choose choose, boolean fills) {
        boolean isLast() {
            return choose.kind() == ChoiceKind.EXPERTISE || choose.kind() == ChoiceKind.KNOWN;
        }

        /** Narrow choices come before broad ones, and those among what it has come last. */
        int turn() {
            return switch (choose.kind()) {
                case EXPERTISE, KNOWN -> 4;
                case LOSS -> 3;
                case PROFICIENCY -> 2;
                default -> choose.from().isEmpty() ? 1 : 0;
            };
        }
    }

    private final Walk walk;
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Skill> doubledIfKnown = new ArrayList<>();

    TrainingChoices(Walk walk) {
        this.walk = walk;
    }

    void ask(Walk.Taking taking, Grant.Choose choose) {
        if (!taking.origin().typed()) waiting.add(new Waiting(taking, choose, true));
    }

    /** A choice that gives nothing until it is made. */
    void suggest(Walk.Taking taking, Grant.Choose choose) {
        waiting.add(new Waiting(taking, choose, false));
    }

    void give(Walk.Taking taking, Grant grant) {
        if (taking.origin().typed()) return;
        if (grant instanceof Grant.Saves it)
            learn(
                    Proficiency.Kind.SAVE,
                    it.abilities().stream().map(Ability::key).toList());
        if (grant instanceof Grant.Tools it) learn(Proficiency.Kind.TOOL, it.keys());
        if (grant instanceof Grant.Languages it) learn(Proficiency.Kind.LANGUAGE, it.keys());
        if (grant instanceof Grant.Weapons it) learn(Proficiency.Kind.WEAPON, it.keys());
        if (grant instanceof Grant.Armors it) learn(Proficiency.Kind.ARMOR, it.keys());
        if (grant instanceof Grant.Skills it && it.orExpertise()) doubledIfKnown.addAll(it.skills());
        if (grant instanceof Grant.Skills it && !it.orExpertise()) {
            int known = (int) it.skills().stream()
                    .map(this::skill)
                    .distinct()
                    .filter(skill -> !walk.outline.learn(skill))
                    .count();
            if (taking.talent().kind() == Talent.Kind.BACKGROUND) {
                ask(
                        taking,
                        new Grant.Choose(
                                ChoiceKind.SKILL,
                                known,
                                List.of(),
                                "",
                                List.of(),
                                "instead",
                                "In place of a skill known already"));
            }
        }
    }

    private void learn(Proficiency.Kind kind, List<String> keys) {
        keys.forEach(key -> walk.outline.learn(new Proficiency(kind, key)));
    }

    void settle() {
        waiting.sort(Comparator.comparingInt(Waiting::turn));
        waiting.stream().filter(it -> !it.isLast()).forEach(this::settle);
        doubledIfKnown.stream()
                .map(this::skill)
                .filter(it -> !walk.outline.learn(it))
                .forEach(walk.outline::master);
        waiting.stream().filter(Waiting::isLast).forEach(this::settle);
    }

    private void settle(Waiting open) {
        var choose = open.choose();
        var kind = choose.kind();
        boolean mixed = kind == ChoiceKind.PROFICIENCY || kind == ChoiceKind.LOSS || open.isLast();
        var candidates = candidates(choose).toList();
        Function<Proficiency, String> keyOf = it -> mixed ? it.id() : it.key();
        var offers = Offers.of(candidates, keyOf, it -> offer(keyOf.apply(it), it, kind));
        var asked = Chooser.Asked.of(open.taking(), choose, label(open));
        var usual = new ArrayList<String>();
        for (String key : usual(choose)) {
            usual.addAll(Lists.map(Lists.only(candidates, it -> it.key().equals(key)), keyOf));
        }
        var answers = Lists.map(walk.build.answer(asked.id()), this::inForce);
        for (String key : walk.chooser.choose(open.taking(), asked.preferring(usual), offers, answers, open.fills())) {
            var picked = candidates.get(offers.keys().indexOf(key));
            switch (kind) {
                case EXPERTISE -> walk.outline.master(picked);
                case KNOWN -> {}
                case LOSS -> walk.outline.forget(picked);
                default -> walk.outline.learn(picked);
            }
        }
    }

    private List<String> usual(Grant.Choose choose) {
        var usual = Lists.map(choose.usual(), this::inForce);
        if (choose.kind() == ChoiceKind.WEAPON) {
            usual.addAll(
                    0, walk.outline.gear().stream().map(Outline.Parcel::key).toList());
        }
        if (choose.kind() == ChoiceKind.SKILL || choose.kind() == ChoiceKind.EXPERTISE) usual.addAll(USEFUL_SKILLS);
        return usual;
    }

    private static String label(Waiting open) {
        var talent = open.taking().talent();
        boolean one = open.choose().many() == 1;
        String what = switch (open.choose().kind()) {
            case SAVE -> "Saving throws";
            case EXPERTISE, KNOWN -> "Expertise";
            case PROFICIENCY, LOSS -> one ? "Proficiency" : "Proficiencies";
            default -> open.choose().kind().label() + (one ? "" : "s");
        };
        boolean named = talent.kind() == Talent.Kind.FEAT || talent.kind() == Talent.Kind.FEATURE;
        return named && !talent.name().equals(what) ? talent.name() + ": " + what.toLowerCase(Locale.ROOT) : what;
    }

    private Decision.Offer offer(String key, Proficiency it, ChoiceKind kind) {
        var offer = Decision.Offer.of(key, walk.listsOptions ? walk.outline.label(it) : key);
        if (kind == ChoiceKind.EXPERTISE) {
            return walk.outline.expertise().contains(it) ? offer.pointless("Already has expertise.") : offer;
        }
        if (kind == ChoiceKind.LOSS || kind == ChoiceKind.KNOWN)
            return offer.in(it.kind().label() + "s");
        if (kind == ChoiceKind.PROFICIENCY) offer = offer.in(it.kind().label() + "s");
        return walk.outline.knows(it) ? offer.pointless("Already known.") : offer;
    }

    private Stream<Proficiency> candidates(Grant.Choose choose) {
        var had = List.copyOf(walk.outline.proficiencies()).stream();
        return switch (choose.kind()) {
            case SAVE -> of(Proficiency.Kind.SAVE, choose.from());
            case SKILL -> of(Proficiency.Kind.SKILL, choose.from());
            case TOOL -> of(Proficiency.Kind.TOOL, choose.from());
            case LANGUAGE -> of(Proficiency.Kind.LANGUAGE, choose.from());
            case WEAPON -> of(Proficiency.Kind.WEAPON, choose.from());
            case EXPERTISE, KNOWN ->
                had.filter(it -> it.kind() == Proficiency.Kind.SKILL
                        || choose.from().contains(it.key())
                        || choose.from().contains(it.kind().key()));
            case LOSS ->
                had.filter(it -> choose.from().contains(it.kind().key()))
                        .sorted(Comparator.comparing(it -> it.key().equals("common")));
            default -> choose.from().stream().flatMap(this::family);
        };
    }

    /** A whole kind, or a family of tools. */
    private Stream<Proficiency> family(String word) {
        return Stream.of(Proficiency.Kind.values())
                .filter(it -> it.key().equals(word))
                .findFirst()
                .map(kind -> of(kind, List.of()))
                .orElseGet(() -> of(Proficiency.Kind.TOOL, List.of(word)));
    }

    private Stream<Proficiency> of(Proficiency.Kind kind, List<String> from) {
        var keys = !from.isEmpty()
                ? Lore.expand(from)
                : switch (kind) {
                    case SAVE -> Stream.of(Ability.values()).map(Ability::key).toList();
                    case SKILL ->
                        walk.outline.skillList.skills().stream().map(Skill::key).toList();
                    case TOOL -> Lore.TOOLS;
                    case LANGUAGE -> Lore.LANGUAGES;
                    case WEAPON -> Lore.WEAPONS;
                    case ARMOR, KNOWLEDGE -> List.<String>of();
                };
        return keys.stream().map(key -> new Proficiency(kind, kind == Proficiency.Kind.SKILL ? inForce(key) : key));
    }

    private Proficiency skill(Skill named) {
        return new Proficiency(
                Proficiency.Kind.SKILL, walk.outline.skillList.meaning(named).key());
    }

    /** A skill's key or id as the list in force has it. Anything else stays as it is. */
    private String inForce(String answer) {
        String prefix = answer.startsWith("skill:") ? "skill:" : "";
        String key = answer.substring(prefix.length());
        var named = SKILLS.get(key);
        return named == null ? answer : prefix + skill(named).key();
    }
}
