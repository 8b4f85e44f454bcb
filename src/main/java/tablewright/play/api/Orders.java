package tablewright.play.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.bots.Bot;
import tablewright.rules.features.LegendaryActions;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.sheet.Strike;

/**
 * What some combatants were told to do with the turn that each is about to take. Rules know nothing of it: it only
 * answers their questions, so it serves under any turn structure.
 *
 * @param members by id, as they follow each other in the order
 * @param assault null to leave the turn to the bot
 */
public record Orders(
        List<String> members,
        int round,
        int cycle,
        @Nullable Assault assault) {

    /**
     * One attack for all, dealt out in turn over the targets.
     *
     * @param strike its {@link Strike#index}
     * @param onTheFallen whether a target at 0 hit points is still attacked
     */
    public record Assault(int strike, List<String> targets, boolean onTheFallen) {}

    public static Orders toTheBot(List<Combatant> members, Fight fight) {
        return new Orders(ids(members), fight.clock().round(), fight.clock().cycle(), null);
    }

    public static Orders toAttack(List<Combatant> members, Strike strike, List<Combatant> targets, Fight fight) {
        var assault = new Assault(strike.index(), ids(targets), targets.stream().noneMatch(Combatant::isStanding));
        return new Orders(ids(members), fight.clock().round(), fight.clock().cycle(), assault);
    }

    private static List<String> ids(List<Combatant> combatants) {
        return combatants.stream().map(Combatant::id).distinct().toList();
    }

    /** They lapse when the turn leaves the members, and when every target has fallen, so that the DM chooses again. */
    public boolean holdIn(Fight fight) {
        return fight.clock().round() == round
                && fight.clock().cycle() == cycle
                && members.contains(fight.active().id())
                && (assault == null
                        || !targetsOf(fight.active(), assault, fight).isEmpty());
    }

    public Deputy deputyIn(Fight fight) {
        return new Deputy() {
            @Override
            public <T extends Choice> Optional<T> answer(Combatant chooser, Question<T> question) {
                if (!members.contains(chooser.id())) {
                    return waitsForTheGroup(chooser, question, fight) ? decline(question) : Optional.empty();
                }
                if (assault == null && question.forDm()) {
                    return Optional.empty();
                }
                // Out of its own turn, or in a form that lacks the attack, it is the bot's.
                if (assault == null
                        || !chooser.equals(fight.active())
                        || assault.strike() >= chooser.sheet().strikes().size()) {
                    return Optional.of(Bot.answer(question));
                }
                var targets = targetsOf(chooser, assault, fight);
                return Optional.of(
                        targets.isEmpty()
                                ? Bot.answer(question)
                                : new Assailant(
                                                fight,
                                                chooser,
                                                chooser.sheet().strikes().get(assault.strike()),
                                                targets)
                                        .answer(question));
            }
        };
    }

    /** An ally's legendary action is offered once, after the last member, so that the group goes in one step. */
    private boolean waitsForTheGroup(Combatant chooser, Question<?> question, Fight fight) {
        return question.kind().equals(LegendaryActions.KIND)
                && chooser.side() == fight.active().side()
                && members.indexOf(fight.active().id()) < members.size() - 1;
    }

    private static <T extends Choice> Optional<T> decline(Question<T> question) {
        return question.options().stream().filter(LegendaryActions.NONE::equals).findFirst();
    }

    /** Its own target first, then the others in case that one is down or out of reach. */
    private List<Combatant> targetsOf(Combatant member, Assault assault, Fight fight) {
        var ids = new ArrayList<>(assault.targets());
        Collections.rotate(ids, -(int) members.subList(0, members.indexOf(member.id())).stream()
                .filter(id -> fight.find(id).filter(Combatant::canAct).isPresent())
                .count());
        return ids.stream()
                .flatMap(id -> fight.find(id).stream())
                .filter(it -> fight.targets(it.side()).contains(it) && (it.isStanding() || assault.onTheFallen()))
                .toList();
    }
}
