package tablewright.play.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.standard.Netted;
import tablewright.rules.supplies.Ammunition;
import tablewright.rules.supplies.HealersKit;
import tablewright.rules.supplies.Missile;
import tablewright.rules.supplies.ThrownWeapons;

class StoredSuppliesTest {
    @Test
    void suppliesAndNetsAreReadBackAsTheyWereStored() {
        var spots = List.of(new ThrownWeapons.Spot(null), new ThrownWeapons.Spot(new Square(2, 3)));
        var vitals = new Vitals(
                5,
                0,
                Life.UP,
                0,
                0,
                0,
                List.of(
                        new Ammunition(
                                "1", new Missile("arrow", "Silver arrow", List.of("longbow"), Potency.SILVERED), 3, 2),
                        new ThrownWeapons("2", "Javelin", 1, spots),
                        new HealersKit("3", 8, 2),
                        new Netted(null, 10),
                        new Netted(Skill.ACROBATICS, 13)));

        assertThat(StoredJson.read(StoredJson.write(vitals), Vitals.class)).isEqualTo(vitals);
    }
}
