package tablewright.downtime;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.CourseOdds;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Lifestyle;
import tablewright.rules.downtime.OperationOdds;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.StandIn;
import tablewright.rules.downtime.Subject;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;

/**
 * The odds of the rules' own activities for somebody of whom only a few figures are known. Everything else is plain 5e,
 * so the answer is the same in every campaign, whether or not it has the activity.
 */
public final class ReferenceOdds {
    private static final Ruleset PLAIN =
            RuleBook.assemble(RuleBook.presets().get(0).choices());
    private static final List<Object> ADD_ONS = RuleBook.addOns().stream()
            .<Object>map(it -> it.rule().apply(Settings.USUAL))
            .toList();
    private static final int MOST_HIT_POINTS = 100_000;

    private ReferenceOdds() {}

    /** {@code kind} is a row of the training table, such as {@code heavy-armor}. */
    public record TypedTraining(
            @Nullable String kind,
            @Nullable String intModifier,
            @Nullable String checkBonus) {}

    public record TrainingOdds(double firstCourseChance, double meanWorkweeks, double meanGold) {}

    public record TypedStudy(
            @Nullable String spellLevel, @Nullable String checkBonus) {}

    public record StudyOdds(double successChance, double meanWorkweeks, double meanGold) {}

    /** Without {@code patientHitPoints}, the patient never drops. */
    public record TypedSurgery(
            @Nullable String checkBonus,
            @Nullable Boolean advantage,
            @Nullable Boolean anesthesia,
            @Nullable String patientSave,
            @Nullable String patientHitPoints) {}

    public record SurgeryOdds(double successChance, double meanChecks, double meanDamage) {}

    public static TrainingOdds training(TypedTraining typed) {
        var odds = course(
                "training",
                Fields.text("The kind", typed.kind(), Typing.LONGEST_NAME),
                Fields.wholeNumber("The Intelligence modifier", typed.intModifier(), -5, 10),
                typed.checkBonus());
        return new TrainingOdds(odds.firstCourseChance(), odds.meanWorkweeks(), odds.meanGold());
    }

    public static StudyOdds study(TypedStudy typed) {
        int level = Fields.wholeNumber("The spell level", typed.spellLevel(), 0, 9);
        var odds = course("spell-learning", Integer.toString(level), 0, typed.checkBonus());
        return new StudyOdds(odds.successChance(), odds.meanWorkweeks(), odds.meanGold());
    }

    /** The check is made with another ability than Intelligence, so that the two figures are independent. */
    private static CourseOdds course(String key, String grade, int intelligence, @Nullable String checkBonus) {
        var modifiers = Map.of(Ability.INT, intelligence, Ability.CHA, Typing.bonus("The check bonus", checkBonus));
        var somebody = Learner.atLeisure("somebody", PLAIN.sheet(StandIn.of("Somebody", 1, modifiers)), PLAIN);
        var terms = new Arrangement("", null, null, Ability.CHA, null, Lifestyle.WRETCHED, true);
        var activity = addOns(Activity.class).filter(it -> it.key().equals(key)).findFirst();
        var course = activity.orElseThrow().course(Learner.of(somebody), Subject.ofGrade(grade), terms);
        return CourseOdds.of(course, terms.lifestyle(), Forecasts.dice());
    }

    public static SurgeryOdds surgery(TypedSurgery typed) {
        var hand = new Operations.Hand(
                Figure.of(Typing.bonus("The check bonus", typed.checkBonus()), "bonus"),
                Boolean.TRUE.equals(typed.advantage()));
        int save = Typing.bonus("The patient’s save", typed.patientSave());
        int hitPoints = Fields.optionalWholeNumber(
                        "The patient’s hit points", typed.patientHitPoints(), 1, MOST_HIT_POINTS)
                .orElse(MOST_HIT_POINTS);
        var surgeon = person("surgeon", 1, 0);
        var patient = person("patient", hitPoints, save);
        var fight = new Fight(PLAIN, Geometry.NO_MAP, List.of(surgeon, patient));
        var operation = new Operations.Operation(
                fight.combatants().get(0), hand, patient, "torso", List.of(), Boolean.TRUE.equals(typed.anesthesia()));
        var odds = OperationOdds.of(addOns(Operations.class).findFirst().orElseThrow(), operation, Forecasts.dice());
        return new SurgeryOdds(
                odds.successChance(), odds.meanChecks(), odds.damage().mean());
    }

    private static Combatant person(String name, int hitPoints, int constitution) {
        return new Combatant(
                name, name, Side.PARTY, PLAIN.sheet(StandIn.of(name, hitPoints, Map.of(Ability.CON, constitution))));
    }

    private static <T> Stream<T> addOns(Class<T> type) {
        return ADD_ONS.stream().filter(type::isInstance).map(type::cast);
    }
}
