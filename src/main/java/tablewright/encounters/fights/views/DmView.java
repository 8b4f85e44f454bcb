package tablewright.encounters.fights.views;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.live.Rulings;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;

/**
 * The whole fight, with every open question: the DM can answer for anyone.
 *
 * @param rulings what the engine has left to the DM, until the DM has dealt with it
 */
public record DmView(
        Moment moment,
        String notes,
        List<Row> order,
        List<Wave> waves,
        List<QuestionView> questions,
        @Nullable GroupTurn groupTurn,
        @Nullable Focus active,
        List<LogLine> rulings,
        @Nullable FieldView field,
        @Nullable Summary summary,
        List<LogLine> log) {

    /**
     * One combatant, as the DM sees it.
     *
     * @param trueName empty unless the players know it by another
     * @param group the same for those who joined as one group
     */
    public record Row(Glance glance, String trueName, int group, boolean hidden, boolean bot, boolean canReact) {}

    /**
     * One combatant, in detail.
     *
     * @param reminders what the engine does not compute for it
     */
    public record Focus(
            Dossier dossier, boolean character, boolean hidden, String creatureKey, List<String> reminders) {

        public boolean isCreature() {
            return !character;
        }

        public static Focus on(Combatant combatant, Scene scene) {
            var kind = scene.roster().kindOf(combatant);
            return new Focus(
                    Dossier.of(combatant, scene, true),
                    combatant.creature().character(),
                    combatant.isHidden(),
                    kind.creatureKey(),
                    kind.reminders());
        }
    }

    public static DmView of(Scene scene, List<LogLine> logged) {
        var action = scene.progress().action();
        var order = scene.present().stream().map(it -> row(it, scene)).toList();
        var questions = action.questions().stream()
                .map(it -> QuestionView.of(it, scene))
                .toList();
        return new DmView(
                Moment.of(scene.fight()),
                scene.roster().notes(),
                order,
                scene.fight().isOver() ? List.of() : Wave.toCome(scene.fight(), scene.roster()),
                questions,
                questions.stream().anyMatch(QuestionView::ownTurn) ? GroupTurn.of(scene) : null,
                scene.isUnderWay() ? Focus.on(scene.fight().active(), scene) : null,
                LogLine.of(rulings(scene.progress()), false, true),
                FieldView.of(scene, order.stream().map(Row::glance).toList(), id -> false),
                Summary.of(scene, true),
                Stream.concat(logged.stream(), LogLine.of(action.lines(), false, true).stream())
                        .toList());
    }

    private static List<Line> rulings(Progress progress) {
        return progress.rulings().notes().stream().map(Rulings.Note::line).toList();
    }

    private static Row row(Combatant combatant, Scene scene) {
        String trueName = combatant.creature().name();
        return new Row(
                Glance.of(
                        combatant,
                        true,
                        scene.isUnderWay() && combatant.equals(scene.fight().active())),
                combatant.name().startsWith(trueName) ? "" : trueName,
                scene.roster().entrant(combatant.id()).kind(),
                combatant.isHidden(),
                scene.progress().habitsOf(combatant.id()).bot(),
                scene.canReact(combatant));
    }

    public boolean awaitsTurn() {
        return questions.stream().anyMatch(QuestionView::ownTurn);
    }

    /** Changes when the tools for a combatant need to be fetched again, because they list the others. */
    public String lineupStamp() {
        return Integer.toHexString(order.stream()
                .map(it -> it.glance().name() + it.bot() + it.glance().health().equals(Life.DEAD.label()))
                .sorted()
                .toList()
                .hashCode());
    }
}
