package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

enum NoDefense implements Defense {
    NONE;

    @Override
    public String key() {
        return "none";
    }

    @Override
    public String label() {
        return "No defense";
    }

    @Override
    public Figure speed() {
        return Figure.ZERO;
    }

    @Override
    public void succeed(Blow blow, Table table) {
        fail(blow, table);
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of();
    }
}
