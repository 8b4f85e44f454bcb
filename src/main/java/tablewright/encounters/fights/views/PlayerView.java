package tablewright.encounters.fights.views;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Progress;
import tablewright.rules.fight.Combatant;

/**
 * All that one player is told. Each field is put here on purpose, and nothing is copied from the DM's view.
 *
 * @param own the characters that this player controls
 * @param waitingFor whom the table waits for, by a character's name or as "the DM"
 */
public record PlayerView(
        Moment moment,
        List<Glance> order,
        List<Dossier> own,
        List<QuestionView> questions,
        String waitingFor,
        @Nullable FieldView field,
        @Nullable Summary summary,
        List<LogLine> log) {

    /** {@code logged} is the end of the stored log, as a player may read it. */
    public static PlayerView of(Scene scene, Predicate<String> controls, List<LogLine> logged) {
        var known = scene.present().stream().filter(it -> !it.isHidden()).toList();
        var open = scene.progress().action().questions();
        var order = scene.playersOrder(() -> glances(known, apparentlyActive(scene)));
        return new PlayerView(
                Moment.of(scene.fight()),
                order,
                known.stream()
                        .filter(it -> controls.test(it.id()) && it.creature().character())
                        .map(it -> Dossier.of(it, scene, false))
                        .toList(),
                questions(scene, controls),
                waitingFor(open, scene),
                FieldView.of(scene, order, controls),
                Summary.of(scene, false),
                Stream.concat(
                                logged.stream(),
                                LogLine.of(scene.progress().action().lines(), false, false).stream())
                        .toList());
    }

    private static List<Glance> glances(List<Combatant> known, Optional<Combatant> active) {
        return known.stream()
                .map(it -> Glance.of(it, false, active.equals(Optional.of(it))))
                .toList();
    }

    /** Whether one player who controlled every character could tell the two apart, the stored log aside. */
    public static boolean differ(Scene was, Scene is) {
        Predicate<String> partyWas = id -> was.playerOf(id).isPresent();
        Predicate<String> partyIs = id -> is.playerOf(id).isPresent();
        // The questions are part of the view, and most often settle it.
        return !questions(was, partyWas).equals(questions(is, partyIs))
                || !of(was, partyWas, List.of()).equals(of(is, partyIs, List.of()));
    }

    private static List<QuestionView> questions(Scene scene, Predicate<String> controls) {
        return scene.progress().action().questions().stream()
                .filter(it ->
                        !it.prompt().forDm() && controls.test(it.prompt().key().owner()))
                .map(it -> QuestionView.of(it, scene))
                .toList();
    }

    /** Those of its characters that head the page: any who has something to do, or else the first. */
    public List<Dossier> inFront() {
        var busy = own.stream()
                .filter(it -> it.canReact()
                        || it.glance().active()
                        || questions.stream()
                                .anyMatch(asked ->
                                        asked.combatant().equals(it.glance().id())))
                .toList();
        return busy.isEmpty() ? own.stream().limit(1).toList() : busy;
    }

    /** While a hidden creature has the turn, it looks as if one of the DM's others beside it in the order had it. */
    private static Optional<Combatant> apparentlyActive(Scene scene) {
        if (!scene.isUnderWay()) {
            return Optional.empty();
        }
        var active = scene.fight().active();
        if (!active.isHidden()) {
            return Optional.of(active);
        }
        return Stream.of(nearestKnown(scene, 1), nearestKnown(scene, -1))
                .flatMap(Optional::stream)
                .filter(it -> !it.creature().character())
                .findFirst();
    }

    private static Optional<Combatant> nearestKnown(Scene scene, int direction) {
        var order = scene.fight().order();
        return IntStream.range(1, order.size())
                .mapToObj(
                        away -> order.at(Math.floorMod(scene.fight().clock().place() + direction * away, order.size())))
                .filter(it -> !it.isHidden() && it.isStanding())
                .findFirst();
    }

    private static String waitingFor(List<Progress.Asked> open, Scene scene) {
        var characters = open.stream()
                .filter(it -> !it.prompt().forDm())
                .flatMap(it -> scene.playerOf(scene.owner(it).id()).stream())
                .map(Combatant::name)
                .distinct()
                .toList();
        return characters.isEmpty() ? "the DM" : String.join(", ", characters);
    }
}
