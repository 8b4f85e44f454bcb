package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.Figure;

/** A parry that needs no speed roll, at a price. */
record SureParry(Parry parry, Deed price) implements Defense {
    @Override
    public String key() {
        return price.key();
    }

    @Override
    public String label() {
        return price.label();
    }

    @Override
    public String hint() {
        return price.hint() + ", turns " + parry.turned();
    }

    @Override
    public Figure speed() {
        return parry.speed();
    }

    @Override
    public boolean isContested() {
        return false;
    }

    @Override
    public void succeed(Blow blow, Table table) {
        price.perform(blow.target(), blow.fight(), table);
        parry.succeed(blow, table);
    }

    @Override
    public List<Overpower> overpowers() {
        return List.of();
    }

    @Override
    public double letsThrough(Incoming attack) {
        return parry.letsThrough(attack);
    }
}
