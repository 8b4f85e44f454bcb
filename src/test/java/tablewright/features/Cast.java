package tablewright.features;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.function.Consumer;
import tablewright.platform.api.Notation;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.fight.Referee;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;

/** Figurines with features written as a file would have them. All have AC 10 and +0 on every save. */
final class Cast {
    private Cast() {}

    /** 100 hit points, and a Bite at +0 for a flat 4. */
    static Figurine brute(String features) {
        return having(Figurine.monster("Brute").hitPoints(100).attack("Bite", 0, Attacks.slashing("4")), features);
    }

    /** 30 hit points, and a Sword at +0 for a flat 6. */
    static Figurine fighter(String name) {
        return Figurine.hero(name).attack("Sword", 0, Attacks.slashing("6"));
    }

    static Figurine having(Figurine figurine, String features) {
        return figurine.with(draft -> draft.features = read(features));
    }

    static List<Feature> read(String features) {
        return Notation.read(Notation.parse(features), new TypeReference<List<Feature>>() {});
    }

    static Consumer<Referee> hurt(Figurine target, String damage) {
        return dm -> dm.damage(dm.combatant(target.id()), List.of(Damage.parse(damage)), Potency.MUNDANE);
    }
}
