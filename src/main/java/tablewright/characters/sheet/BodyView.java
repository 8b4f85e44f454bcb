package tablewright.characters.sheet;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import tablewright.characters.Hero;
import tablewright.rules.gear.BodyChart;

/** The diagram of a body whose parts have their own armor and wounds, seen from the front. */
record BodyView(List<Shape> shapes) {
    private static final int WIDTH = 160;

    private record Box(int x, int y, int width, int height) {
        Box mirrored() {
            return new Box(WIDTH - x - width, y, width, height);
        }
    }

    /** The body's right side is on the viewer's left. */
    private static final Map<String, Box> BOXES = Map.of(
            "head", new Box(63, 2, 34, 18),
            "face", new Box(63, 21, 34, 18),
            "neck", new Box(68, 40, 24, 16),
            "torso", new Box(52, 57, 56, 74),
            "upper-arm", new Box(26, 57, 24, 38),
            "lower-arm", new Box(22, 96, 24, 34),
            "hand", new Box(20, 131, 24, 20),
            "upper-leg", new Box(52, 132, 27, 44),
            "lower-leg", new Box(54, 177, 24, 40),
            "foot", new Box(46, 218, 32, 18));

    record Shape(BodyChart.Part part, int x, int y, int width, int height) {
        public int middleX() {
            return x + width / 2;
        }

        public int middleY() {
            return y + height / 2;
        }

        public boolean isHurt() {
            return part.state() != BodyChart.State.WHOLE;
        }

        /** The class that colors it. */
        public String tone() {
            if (isHurt()) return part.state().key();
            return part.reduction().value() > 0 ? "armored" : "bare";
        }
    }

    /** It has no shapes under rules that know no parts. */
    static BodyView of(Hero hero) {
        return new BodyView(hero.rules().all(BodyChart.class).stream()
                .flatMap(chart -> chart.partsOf(hero.combatant()).stream())
                .map(BodyView::shape)
                .toList());
    }

    public List<Shape> hurt() {
        return shapes.stream().filter(Shape::isHurt).toList();
    }

    private static Shape shape(BodyChart.Part part) {
        var box = Objects.requireNonNull(BOXES.get(part.key().replaceFirst("^(left|right)-", "")));
        var placed = part.key().startsWith("left-") ? box.mirrored() : box;
        return new Shape(part, placed.x(), placed.y(), placed.width(), placed.height());
    }
}
