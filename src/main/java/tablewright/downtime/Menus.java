package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.downtime.views.ActivityMenu;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.OwnActivity;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Subject;
import tablewright.rules.sheet.Figure;
import tablewright.rules.wealth.Coins;

/** What a character can ask for, and what a request says, for its forms. */
@ApplicationScoped
public class Menus {
    @Inject
    Characters characters;

    @Inject
    Offerings offerings;

    @Inject
    Records records;

    /** A request for editing. {@code asked} is as its player would send it, and {@code terms} as the DM would. */
    public record Filled(
            long id, String title, TypedRequest asked, TypedTerms terms, String sourceLabel, String priceUnit) {}

    public ActivityMenu of(Membership viewer, long characterId) {
        var character = characters.controlledBy(viewer, characterId);
        var learner = offerings.chooser(character);
        var offers = new ArrayList<>(
                offerings.open(character).stream().map(it -> offer(it, learner)).toList());
        Offerings.operations(character.rules())
                .ifPresent(
                        rule -> offers.add(character.rules().all(Activity.class).size(), offer(rule, viewer)));
        return new ActivityMenu(character.id(), character.name(), offers);
    }

    private static ActivityMenu.Offer offer(Activity activity, Learner learner) {
        var groups = activity.subjects(learner).stream()
                .collect(Collectors.groupingBy(
                        Subject::group,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                it -> new ActivityMenu.Item(it.key(), it.name(), it.barred(), it.asks()),
                                Collectors.toList())));
        String summary = activity.summary();
        if (activity instanceof OwnActivity own && !own.equals(OwnActivity.ANYTHING)) {
            var course = own.course(learner, Subject.named(own.name()), Arrangement.BY_THE_BOOK);
            summary = (summary + " (" + course.outline() + ")").strip();
        }
        return new ActivityMenu.Offer(
                activity.key(),
                activity.name(),
                summary,
                activity.closedTo(learner).orElse(""),
                activity.sourceLabel(),
                groups.entrySet().stream()
                        .map(it -> new ActivityMenu.Group(it.getKey(), it.getValue()))
                        .toList(),
                null);
    }

    private ActivityMenu.Offer offer(Operations rule, Membership viewer) {
        var patients = new ArrayList<ActivityMenu.Item>();
        var surgeons = new ArrayList<ActivityMenu.Item>();
        var assistants = new ArrayList<ActivityMenu.Item>();
        for (var character : characters.sheets(viewer.campaignId())) {
            var combatant = character.combatant();
            String id = combatant.id();
            String unable = combatant.canAct() ? "" : "in no state to work";
            for (var ailment : rule.ailments(combatant)) {
                patients.add(new ActivityMenu.Item(
                        id + ":" + ailment.part(),
                        combatant + ": " + ailment.label().toLowerCase(Locale.ROOT),
                        combatant.isStanding() ? "" : "at 0 hit points",
                        ""));
            }
            var hand = rule.handOf(Learner.of(combatant));
            String skill = hand.bonus().signed() + (hand.advantage() ? ", advantage" : "");
            surgeons.add(new ActivityMenu.Item(id, combatant + " (" + skill + ")", unable, ""));
            assistants.add(new ActivityMenu.Item(
                    id,
                    combatant.name(),
                    rule.unfitToAssist(Learner.of(combatant)).orElse(unable),
                    ""));
        }
        return new ActivityMenu.Offer(
                Petition.SURGERY,
                rule.name(),
                rule.summary(),
                patients.isEmpty() ? "Nobody in the party has a disabled body part." : "",
                "",
                List.of(),
                new ActivityMenu.Cast(patients, surgeons, assistants));
    }

    public Filled filled(Membership viewer, long id) {
        var row = records.own(viewer, id);
        if (!row.status.isOpen()) throw row.outOfDate();
        var rules = characters.controlledBy(viewer, row.characterId).rules();
        var petition = row.petition();
        var terms = petition.terms();
        var team = petition.team();
        var subject = petition.subject();
        String price = terms.priceCopper() == null
                ? ""
                : Coins.worth(terms.priceCopper()).toString();
        String time = terms.days() == null ? "" : Stint.length(terms.days());
        var hired = Optional.ofNullable(team).filter(it -> it.surgeon() == null);
        String bonus = hired.map(it -> Figure.signed(it.hiredBonus())).orElse(null);
        Boolean advantage = hired.map(Team::hiredAdvantage).orElse(null);
        return new Filled(
                id,
                petition.characterName() + ", " + petition.title(),
                new TypedRequest(
                        row.characterId,
                        petition.activity(),
                        subject.key(),
                        subject.name(),
                        terms.source(),
                        terms.lifestyle().key(),
                        terms.persists(),
                        time,
                        team == null || hired.isPresent() ? price : null,
                        petition.note(),
                        team == null ? null : team.patient(),
                        team == null ? null : team.part(),
                        team == null ? null : team.surgeon(),
                        team == null ? null : new ArrayList<>(team.assistants()),
                        team == null ? null : team.anesthesia(),
                        bonus,
                        advantage,
                        row.version),
                new TypedTerms(
                        terms.source(),
                        price,
                        time,
                        terms.ability() == null ? "" : terms.ability().key(),
                        Objects.toString(terms.difficulty(), ""),
                        bonus,
                        advantage,
                        petition.reply(),
                        row.version),
                Petitions.sourceLabel(petition, rules),
                Petitions.priceUnit(petition, rules));
    }
}
