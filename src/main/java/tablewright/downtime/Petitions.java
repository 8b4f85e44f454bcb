package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.characters.api.CharacterSheet;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Lifestyle;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.OwnActivity;
import tablewright.rules.downtime.Subject;
import tablewright.rules.fight.Ruleset;

/** Turns what a player typed into a petition, or says what is wrong with it. */
@ApplicationScoped
class Petitions {
    @Inject
    Offerings offerings;

    @Inject
    Surgeons surgeons;

    /** A forecast is given before the instructor is named, so that is checked by {@link #requireSource}. */
    Petition read(CharacterSheet character, TypedRequest typed) {
        var key = Fields.text("The activity", typed.activity(), Typing.LONGEST_NAME);
        var note = Fields.paragraphs("The note", typed.note(), Typing.LONGEST_NOTE);
        var source = Fields.optionalText("The instructor or source", typed.source(), Typing.LONGEST_NAME);
        var operations = Offerings.operations(character.rules());
        if (key.equalsIgnoreCase(Petition.SURGERY) && operations.isPresent()) {
            return operation(character, operations.get(), typed, source, note);
        }
        var activity = activity(character, key);
        var learner = offerings.chooser(character);
        activity.closedTo(learner).ifPresent(why -> {
            throw Refusal.badInput(why);
        });
        var subject = activity.subject(
                learner,
                Fields.optionalText("The subject", typed.subject(), 2 * Typing.LONGEST_NAME),
                Fields.optionalText("The name", typed.name(), Typing.LONGEST_NAME));
        if (!subject.isOpen()) throw Refusal.badInput(subject.name() + ": " + subject.barred() + ".");
        boolean proposes = activity.equals(OwnActivity.ANYTHING);
        var terms = new Arrangement(
                activity.sourceLabel().isEmpty() ? "" : source,
                proposes ? Typing.copper("The price", typed.price()) : null,
                proposes ? Typing.days("The time", typed.time()) : null,
                null,
                null,
                Fields.choice(Lifestyle.class, "lifestyle", typed.lifestyle()).orElse(Lifestyle.MODEST),
                !Boolean.FALSE.equals(typed.persists()));
        var own = activity instanceof OwnActivity it ? it : null;
        return new Petition(
                character.name(), activity.key(), activity.name(), own, subject, terms, null, note, "", List.of());
    }

    Activity activity(CharacterSheet character, String key) {
        var open = offerings.open(character);
        var surgery = Offerings.operations(character.rules()).map(it -> Petition.SURGERY);
        return open.stream()
                .filter(it -> it.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("“" + key + "” is not an activity of this campaign. Use one of: "
                        + Stream.concat(surgery.stream(), open.stream().map(Activity::key))
                                .collect(Collectors.joining(", "))
                        + "."));
    }

    private Petition operation(CharacterSheet payer, Operations rule, TypedRequest typed, String source, String note) {
        boolean hired = typed.surgeon() == null;
        var part = Fields.text("The body part", typed.part(), Typing.LONGEST_NAME);
        var team = new Team(
                Objects.requireNonNullElse(typed.patient(), payer.id()),
                part.toLowerCase(Locale.ROOT).replaceAll("[ _]+", "-"),
                typed.surgeon(),
                hired && typed.bonus() != null
                        ? Typing.bonus("The surgeon’s bonus", typed.bonus())
                        : Surgeons.HIRED_BONUS,
                !Boolean.FALSE.equals(typed.advantage()),
                Fields.<Long>given(typed.assistants()).stream().distinct().toList(),
                !Boolean.FALSE.equals(typed.anesthesia()));
        long fee = hired ? Objects.requireNonNullElse(Typing.copper("The fee", typed.price()), Surgeons.HIRED_FEE) : 0;
        var terms = new Arrangement(hired ? source : "", fee, null, null, null, Lifestyle.WRETCHED, true);
        var patient =
                surgeons.prepare(payer.campaignId(), team, terms).operation().patient();
        var subject = new Subject(
                patient.id() + ":" + team.part(),
                patient + "’s " + team.part().replace('-', ' '),
                "",
                "",
                "",
                null,
                "",
                null);
        return new Petition(
                payer.name(), Petition.SURGERY, rule.name(), null, subject, terms, team, note, "", List.of());
    }

    /** Empty if it needs none. */
    static String sourceLabel(Petition petition, Ruleset rules) {
        var team = petition.team();
        if (team != null) return team.surgeon() == null ? "Hired surgeon" : "";
        return Offerings.of(petition, rules).map(Activity::sourceLabel).orElse("");
    }

    static String priceUnit(Petition petition, Ruleset rules) {
        return Offerings.of(petition, rules).map(Activity::priceUnit).orElse("in all");
    }

    static void requireSource(Petition petition, Ruleset rules) {
        var label = sourceLabel(petition, rules);
        if (!label.isEmpty()) Fields.text(label, petition.terms().source(), Typing.LONGEST_NAME);
    }

    /** Refuses what the character could ask for then, and cannot now. */
    void requireStillPossible(Petition petition, CharacterSheet character) {
        if (petition.team() != null) {
            surgeons.prepare(character.campaignId(), petition.team(), petition.terms());
            return;
        }
        var activity = Offerings.of(petition, character.rules())
                .orElseThrow(
                        () -> Refusal.conflict(petition.activityName() + " is no longer among the campaign’s rules."));
        activity.subjects(offerings.chooser(character)).stream()
                .filter(it -> it.key().equals(petition.subject().key()) && !it.isOpen())
                .findFirst()
                .ifPresent(it -> {
                    throw Refusal.conflict(character.name() + ", " + it.name() + ": " + it.barred() + ".");
                });
    }
}
