package tablewright.encounters.fights.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.maps.Backdrop;
import tablewright.encounters.maps.Squares;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Overlay;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

/** The map, with the tokens that this viewer may see. */
public record FieldView(BattleMap map, @Nullable Backdrop backdrop, List<Token> tokens, List<Zone> zones) {
    /** A spell's area that stays on the map. Its {@code look} is {@code solid}, {@code opaque} or {@code clear}. */
    public record Zone(String name, String side, String look, List<Square> squares) {
        public String path() {
            return Squares.path(squares);
        }

        public String outline() {
            return Squares.outline(squares);
        }

        /** Where its name is written: in the middle, so that zones that touch keep their names apart. */
        public Square middle() {
            int row = squares.get(squares.size() / 2).y();
            var inRow = squares.stream().filter(it -> it.y() == row).toList();
            return inRow.get(inRow.size() / 2);
        }
    }

    /**
     * One combatant on the map.
     *
     * @param square its north-west one
     * @param span how many squares it covers each way
     * @param own whether it is the viewer's character
     */
    public record Token(
            String id,
            String name,
            String side,
            Square square,
            int span,
            Size size,
            String health,
            String tone,
            boolean active,
            boolean down,
            boolean prone,
            boolean hidden,
            boolean own,
            List<String> effects) {}

    /** Null with no map. Only those in {@code seen} get a token. */
    static @Nullable FieldView of(Scene scene, List<Glance> seen, Predicate<String> own) {
        var field = scene.roster().field();
        if (field == null) return null;
        var tokens = new ArrayList<Token>();
        for (var glance : seen) {
            var combatant = scene.fight().find(glance.id()).orElseThrow();
            if (combatant.square() != null) tokens.add(token(glance, combatant, own.test(glance.id())));
        }
        return new FieldView(field.map(), field.backdrop(), tokens, zones(scene));
    }

    private static List<Zone> zones(Scene scene) {
        return scene.fight().combatants().stream()
                .flatMap(caster -> caster.effects().ofType(Overlay.class).stream()
                        .map(it -> new Zone(it.name(), caster.side().key(), look(it), it.squares(caster))))
                .filter(it -> !it.squares().isEmpty())
                .toList();
    }

    private static String look(Overlay overlay) {
        return overlay.isSolid() ? "solid" : overlay.screens() ? "opaque" : "clear";
    }

    private static Token token(Glance glance, Combatant combatant, boolean own) {
        var space = Space.of(combatant);
        return new Token(
                glance.id(),
                glance.name(),
                glance.side(),
                space.corner(),
                space.width(),
                combatant.creature().size(),
                glance.health(),
                glance.tone(),
                glance.active(),
                !combatant.isStanding(),
                combatant.has(Condition.PRONE),
                combatant.isHidden(),
                own,
                glance.effects());
    }
}
