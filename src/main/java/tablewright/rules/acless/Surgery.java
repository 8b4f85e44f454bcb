package tablewright.rules.acless;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.adventuring.Ailment;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Operable;
import tablewright.rules.downtime.Operations;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Table;

/** "Surgery": who can operate on what, and with which bonus. {@link Procedure} is the operation itself. */
final class Surgery implements Operations, ByHand {
    static final int MINUTES = 60;

    private static final Proficiency TOOLS = new Proficiency(Proficiency.Kind.TOOL, "surgery-tools");

    @Override
    public String name() {
        return "Surgery";
    }

    @Override
    public String summary() {
        return "An hour and three DC 20 checks turn a disabled body part into a wounded one. Each failed check can hurt.";
    }

    @Override
    public String tools() {
        return TOOLS.key();
    }

    @Override
    public int minutes() {
        return MINUTES;
    }

    @Override
    public Map<String, Effect> effectsByHand() {
        return Injury.byKey();
    }

    @Override
    public List<Ailment> ailments(Combatant patient) {
        return Stream.of(BodyPart.values())
                .filter(part -> patient.effects().any(effect -> disables(effect, part)))
                .map(part -> new Ailment(part.key(), part.label()))
                .toList();
    }

    static boolean disables(Effect effect, BodyPart part) {
        return effect instanceof Operable it
                && it.partOutOfUse().filter(part.key()::equals).isPresent();
    }

    @Override
    public Hand handOf(Learner surgeon) {
        int tools = surgeon.mastery(TOOLS);
        int skill = skillOf(surgeon);
        int mastery = Math.max(tools, skill);
        return new Hand(
                surgeon.sheet()
                        .check(Ability.INT)
                        .plus(
                                mastery * surgeon.creature().proficiencyBonus(),
                                mastery > 1 ? "expertise" : "proficiency"),
                tools > 0 && skill > 0);
    }

    private static int skillOf(Learner learner) {
        return Math.max(learner.mastery(Skill.MEDICINE), learner.mastery(Skill.SLEIGHT_OF_HAND));
    }

    @Override
    public Optional<String> unfitToAssist(Learner assistant) {
        return assistant.mastery(TOOLS) > 0 || skillOf(assistant) > 0
                ? Optional.empty()
                : Optional.of("not proficient in surgery tools, Medicine or Sleight of Hand");
    }

    @Override
    public Optional<String> objection(Operation operation) {
        var patient = operation.patient();
        var surgeon = operation.surgeon();
        if (ailments(patient).stream().noneMatch(it -> it.part().equals(operation.part()))) {
            return Optional.of(patient + " has no disabled " + operation.part().replace('-', ' ') + ".");
        }
        if (!patient.isStanding()) {
            return Optional.of(patient + " needs at least 1 hit point to be operated on.");
        }
        if (operation.assistants().contains(surgeon)) {
            return Optional.of(surgeon + " cannot both operate and assist.");
        }
        if (operation.anesthesia()
                && (surgeon == patient || operation.assistants().contains(patient))) {
            return Optional.of("Under anesthesia " + patient + " can neither operate nor assist.");
        }
        return Stream.concat(Stream.of(surgeon), operation.assistants().stream())
                .filter(it -> !it.canAct())
                .map(it -> it + " is in no state to work.")
                .findFirst();
    }

    @Override
    public Outcome perform(Operation operation, Table table) {
        return new Procedure(operation, table).run();
    }
}
