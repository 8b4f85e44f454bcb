package tablewright.rules.features;

import tablewright.rules.content.feature.Affects;
import tablewright.rules.fight.geometry.Area;

public final class Affected {
    private Affected() {}

    public static Area areaOf(Affects.Area area) {
        return new Area(Area.Shape.valueOf(area.shape().name()), area.feet(), area.width(), area.range());
    }
}
