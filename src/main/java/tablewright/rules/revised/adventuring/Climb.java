package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.ventures.Crossing;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.content.Keyed;

/** "Climb": each degree of fewer hand-holds is a kind of difficult terrain. */
final class Climb extends Crossing {
    private static final String HOLDS = "holds";

    /** As the DM rates them. */
    enum Holds implements Keyed {
        MANY(0),
        FEW(1),
        ALMOST_NONE(2);

        private final int kinds;

        Holds(int kinds) {
            this.kinds = kinds;
        }
    }

    Climb(TerrainRules terrain) {
        super(Way.CLIMB, terrain);
    }

    @Override
    protected String rule() {
        return "revised.move.climb";
    }

    @Override
    protected List<Field> conditions() {
        return Stream.concat(Stream.of(Field.choice(HOLDS, "Hand-holds", Holds.values())), super.conditions().stream())
                .toList();
    }

    @Override
    protected int kinds(Particulars given) {
        return super.kinds(given) + given.choice(HOLDS, Holds.class).kinds;
    }
}
