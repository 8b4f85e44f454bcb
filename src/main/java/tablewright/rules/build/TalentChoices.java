package tablewright.rules.build;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;

/** The choices that are settled as they come up, because what follows depends on them. */
final class TalentChoices {
    /** The option of an improvement that is no feat. */
    static final String SCORES = "scores";

    private static final int HIGHEST_SCORE = 20;

    private final Walk walk;

    TalentChoices(Walk walk) {
        this.walk = walk;
    }

    void ask(Walk.Taking taking, Grant.Choose choose) {
        var asked = Chooser.Asked.of(taking, choose, taking.talent().name());
        switch (choose.kind()) {
            case SUBCLASS ->
                talent(taking, choose, Talent.Kind.SUBCLASS, taking.origin().root());
            case OPTION ->
                talent(taking, choose, Talent.Kind.OPTION, taking.talent().key());
            case STYLE -> talent(taking, choose, Talent.Kind.STYLE, "");
            case FEAT -> talent(taking, choose, Talent.Kind.FEAT, "");
            case IMPROVEMENT -> improvement(taking, asked);
            case ABILITY, ABILITY_AND_SAVE -> ability(taking, choose);
            case RESISTANCE ->
                walk.outline.body.give(
                        taking.talent(),
                        new Grant.Resists(
                                walk.chooser.choose(taking, asked, damageTypes(taking, choose.from())).stream()
                                        .map(TalentChoices::damageType)
                                        .toList()),
                        false);
            case SETTING -> setting(taking, choose);
            case FORM -> forms(taking, asked, choose.from());
            default -> word(taking, asked, choose.from());
        }
    }

    /** Any race can be given subraces. */
    void askSubrace(Walk.Taking race) {
        var choice = Grant.Choose.of(ChoiceKind.SUBRACE, 1, List.of(), List.of(), "Subrace");
        talent(race, choice, Talent.Kind.SUBRACE, race.talent().key());
    }

    /** Whether a feat or feature from outside any choice counts. */
    boolean admits(String key, Origin origin) {
        return walk.library
                .find(key)
                .filter(it -> origin.typed() || walk.chooser.admits("extra", offer(it, origin)))
                .isPresent();
    }

    private void talent(Walk.Taking taking, Grant.Choose choose, Talent.Kind kind, String usualGroup) {
        String group = choose.among().isEmpty() ? usualGroup : choose.among();
        var talents = choose.from().isEmpty()
                ? Lists.only(
                        walk.library.all(kind), it -> group.isEmpty() || it.of().contains(group))
                : choose.from().stream()
                        .flatMap(key -> walk.library.find(key).stream())
                        .toList();
        var asked = Chooser.Asked.of(taking, choose, taking.talent().name());
        var offers = Offers.of(talents, Talent::key, it -> offer(it, taking.origin()));
        walk.chooser.choose(taking, asked, offers).forEach(key -> walk.take(key, taking.origin()));
    }

    private Decision.Offer offer(Talent talent, Origin origin) {
        String unmet = talent.needs().isEmpty()
                ? ""
                : walk.foresee(it -> Prerequisites.unmet(talent, it, origin.level(), walk.library), () -> "");
        // A feature of a later level has no figures yet.
        boolean scales = walk.listsOptions && (unmet.isEmpty() || talent.kind() == Talent.Kind.FEAT);
        String text = (scales ? walk.scaled(talent.key(), origin).orElse(talent) : talent).text();
        var offer = new Decision.Offer(talent.key(), talent.name(), "", text, "", true);
        if (walk.outline.has(talent.key()) && !talent.repeatable()) {
            return offer.forbiddenBy("It can be taken only once.");
        }
        return unmet.isEmpty() ? offer : offer.forbiddenBy("It " + unmet + ".");
    }

    private void improvement(Walk.Taking taking, Chooser.Asked asked) {
        if (walk.isInScores(taking.origin())) return;
        var feats = Offers.of(
                walk.library.all(Talent.Kind.FEAT),
                Talent::key,
                it -> offer(it, taking.origin()).in("Or a feat"));
        var offers =
                feats.after(new Decision.Offer(SCORES, "Raise ability scores", "", "One by 2, or two by 1.", "", true));
        for (String key : walk.chooser.choose(taking, asked, offers)) {
            if (key.equals(SCORES)) points(taking, asked.id() + Walk.POINTS);
            else walk.take(key, taking.origin());
        }
    }

    private void points(Walk.Taking taking, String id) {
        var usual = usualPoints();
        var asked = new Chooser.Asked(id, ChoiceKind.ABILITY, "Ability scores", 2, usual);
        var offers = abilities(List.of(), true);
        boolean answered = Lists.any(walk.build.answer(id), offers::isLegal);
        var picked = answered ? walk.chooser.choose(taking, asked, offers) : usual;
        if (!answered) walk.chooser.record(taking, asked, offers, usual, usual.isEmpty());
        picked.forEach(key -> walk.outline.raise(
                ability(key), 2 / picked.size(), null, taking.origin().label()));
    }

    /** Both points go to the class's best ability, unless one each does more for it and another. */
    private List<String> usualPoints() {
        var scores = walk.outline.scores();
        var open = favored().stream()
                .filter(it -> scores.score(it) < HIGHEST_SCORE)
                .limit(3)
                .toList();
        if (open.isEmpty()) return List.of();
        var best = open.get(0);
        var others = open.subList(1, open.size());
        var partner = others.stream().filter(it -> scores.score(it) % 2 == 1).findFirst();
        if (scores.score(best) == HIGHEST_SCORE - 1)
            partner = partner.or(() -> others.stream().findFirst());
        return scores.score(best) % 2 == 1 && partner.isPresent()
                ? List.of(best.key(), partner.get().key())
                : List.of(best.key());
    }

    private List<Ability> favored() {
        return walk.library.favoredBy(walk.firstClass());
    }

    private void ability(Walk.Taking taking, Grant.Choose choose) {
        boolean counted = walk.isInScores(taking.origin());
        boolean withSave = choose.kind() == ChoiceKind.ABILITY_AND_SAVE;
        if (counted && taking.talent().kind() != Talent.Kind.FEAT) return;
        var asked = Chooser.Asked.of(taking, choose, taking.talent().name() + ": +1 to");
        var usual = Stream.concat(choose.usual().stream(), favored().stream().map(Ability::key))
                .toList();
        var offers =
                abilities(choose.from(), !counted && !withSave && choose.from().size() != 1);
        for (String key : walk.chooser.choose(taking, asked.preferring(usual), offers)) {
            if (!counted)
                walk.outline.raise(ability(key), 1, null, taking.talent().name());
            if (withSave) walk.outline.learn(new Proficiency(Proficiency.Kind.SAVE, key));
        }
    }

    private Offers abilities(List<String> from, boolean capped) {
        var among = Lists.only(List.of(Ability.values()), it -> from.isEmpty() || from.contains(it.key()));
        return Offers.of(among, Ability::key, ability -> {
            int score = walk.outline.scores().score(ability);
            var offer = new Decision.Offer(ability.key(), ability.label(), "", score + " before this", "", true);
            return capped && score >= HIGHEST_SCORE ? offer.pointless("No score rises above 20.") : offer;
        });
    }

    private static Ability ability(String key) {
        return Keyed.parse(Ability.class, "ability", key);
    }

    /** Asked only while a rule in force has that pick. Its answer is kept with the picks. */
    private void setting(Walk.Taking taking, Grant.Choose choose) {
        walk.library.picks().stream()
                .filter(it -> it.key().equals(choose.key()))
                .forEach(pick -> {
                    var usual = Stream.ofNullable(walk.outline.body.settings.get(pick.key()))
                            .toList();
                    var offers = Offers.of(Lists.map(pick.values(), it -> Decision.Offer.of(it.key(), it.label())));
                    var answer = Stream.ofNullable(walk.facts.picks().get(pick.key()))
                            .toList();
                    var asked = new Chooser.Asked(pick.key(), ChoiceKind.SETTING, pick.label(), 1, usual);
                    walk.chooser
                            .choose(taking, asked, offers, answer, true)
                            .forEach(it -> walk.outline.body.settings.put(pick.key(), it));
                });
    }

    private void forms(Walk.Taking taking, Chooser.Asked asked, List<String> from) {
        var offers = new ArrayList<Decision.Offer>();
        for (String key : from) {
            walk.library.creature(key).ifPresent(beast -> {
                var offer = new Decision.Offer(key, beast.name(), "", beast.hitPoints() + " hit points", "", true);
                offers.add(walk.outline.body.forms.contains(beast) ? offer.pointless("Already chosen.") : offer);
            });
        }
        walk.chooser
                .choose(taking, asked, Offers.of(offers))
                .forEach(key -> walk.library.creature(key).ifPresent(walk.outline.body.forms::add));
    }

    private void word(Walk.Taking taking, Chooser.Asked asked, List<String> from) {
        if (from.isEmpty()) {
            walk.chooser.record(taking, asked, Offers.NONE, walk.build.answer(asked.id()), true);
        } else {
            walk.chooser.choose(taking, asked, unchosen(taking, from));
        }
    }

    private Offers damageTypes(Walk.Taking taking, List<String> from) {
        return unchosen(taking, from.stream().map(it -> damageType(it).key()).toList());
    }

    private static DamageType damageType(String key) {
        return Keyed.parse(DamageType.class, "damage type", key);
    }

    /** A talent that is taken again needs another word. */
    private Offers unchosen(Walk.Taking taking, List<String> keys) {
        var had = walk.outline.chosenFor(taking.talent().key());
        return Offers.ofKeys(keys, key -> {
            var offer = Decision.Offer.of(key, Proficiency.words(key));
            return had.contains(key) ? offer.pointless("Already chosen.") : offer;
        });
    }
}
