package tablewright.rules.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.RAPIER;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.effects.NamedCondition;
import tablewright.rules.sheet.WeaponTraining;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

class WeaponGroupsTest {
    private static List<Integer> toHit(RuleChoices choices, String training) {
        var mira = hero("Mira")
                .wielding(DAGGER, SHORTSWORD, RAPIER, LONGSWORD, Gear.LIGHT_CROSSBOW)
                .with(draft -> draft.picks = Map.of(WeaponTraining.KEY, training));
        return RuleBook.assemble(choices).sheet(mira.statBlock()).strikes().stream()
                .filter(it -> it.name().equals(it.attack().name()))
                .map(it -> it.toHit().value())
                .toList();
    }

    @Test
    @Rule("block.equipment.weapon-groups")
    void proficiencyIsHeldByGroup() {
        var block = BlockPointsTest.BLOCK;
        assertThat(toHit(block, "group:light-blades")).containsExactly(0, 2, 2, 0, 0);
        assertThat(toHit(block, "martial,group:crossbows,group:daggers-and-knives"))
                .containsExactly(2, 0, 0, 0, 2);
        assertThat(toHit(block, "scimitar,greatsword")).containsExactly(0, 2, 2, 2, 0);
        assertThat(toHit(block, "simple")).containsExactly(2, 0, 0, 0, 2);
        assertThat(toHit(block, "")).containsOnly(2);
        assertThat(toHit(block.with(WeaponGroups.TABLE, "longsword", "group", "light-blades"), "group:light-blades"))
                .containsExactly(0, 2, 2, 2, 0);
    }

    @Test
    void everyDocumentTogetherTakesGroupsForWeaponsAndStrengthForArmor() {
        var all = RuleBook.preset("all").choices();
        assertThat(all.chosen(Topic.WEAPON_PROFICIENCY)).isEqualTo("block");
        assertThat(all.chosen(Topic.ARMOR_PROFICIENCY)).isEqualTo("speed");
        assertThat(RuleBook.clashes(all)).isEmpty();
    }

    @Test
    void maneuversNeedTheGroupsAndThePool() {
        assertThat(RuleBook.clashes(STANDARD.withAddOn(BlockRules.MANEUVERS))).hasSize(2);
    }

    @Test
    @Rule("block.equipment.conditions")
    void theDmNamesAConditionThatLastsUntilItIsEnded() {
        var mira = hero("Mira");
        var scene = fightUnder(BlockPointsTest.BLOCK, mira, monster("Orc"))
                .given(mira, NamedCondition.typed("  Off   balance "));
        assertThat(scene.the(mira).vitals().lasting()).extracting(Effect::label).contains("Off balance");
        scene.byHand(dm -> dm.lift(scene.the(mira), "Off balance")).then(mira).hasEffects("0 block points");
        assertThatThrownBy(() -> NamedCondition.typed(" "))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("needs a name");
    }
}
