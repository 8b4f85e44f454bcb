package tablewright.encounters.fights.views;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;

/** The whole fight, with every open question: the DM can answer for anyone. */
public record DmView(
        Moment moment,
        String notes,
        List<Row> order,
        List<QuestionView> questions,
        @Nullable Focus active,
        List<LogLine> log) {

    /** {@code trueName} is empty unless the players know it by another. */
    public record Row(Glance glance, String trueName, boolean hidden, boolean canReact) {}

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
                    Dossier.of(combatant, scene),
                    combatant.creature().character(),
                    combatant.isHidden(),
                    kind.creatureKey(),
                    kind.reminders());
        }
    }

    public static DmView of(Scene scene, List<LogLine> logged) {
        var action = scene.progress().action();
        return new DmView(
                Moment.of(scene.fight()),
                scene.roster().notes(),
                scene.present().stream().map(it -> row(it, scene)).toList(),
                action.questions().stream()
                        .map(it -> QuestionView.of(it, scene))
                        .toList(),
                scene.isUnderWay() ? Focus.on(scene.fight().active(), scene) : null,
                Stream.concat(logged.stream(), LogLine.of(action.lines(), false, true).stream())
                        .toList());
    }

    private static Row row(Combatant combatant, Scene scene) {
        String trueName = combatant.creature().name();
        return new Row(
                Glance.of(
                        combatant,
                        true,
                        scene.isUnderWay() && combatant.equals(scene.fight().active())),
                combatant.name().startsWith(trueName) ? "" : trueName,
                combatant.isHidden(),
                Dossier.canReact(combatant, scene));
    }
}
