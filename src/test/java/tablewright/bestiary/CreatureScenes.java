package tablewright.bestiary;

import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

/** Puts built-in creatures at a scripted table, under plain 5e. */
abstract class CreatureScenes {
    /** AC 10, every save +0, and a longsword at +2 for 1d8. */
    final Figurine mira = Figurine.hero("Mira").hitPoints(200).wielding(Gear.LONGSWORD);

    @Inject
    BuiltInCreatures builtIn;

    Figurine srd(String key) {
        var block = builtIn.find(key).orElseThrow().statBlock();
        return Figurine.monster(block.name()).withId(key).with(draft -> {
            draft.size = block.size();
            draft.abilities = block.abilities();
            draft.proficiencyBonus = block.proficiencyBonus();
            draft.hitPoints = block.hitPoints();
            draft.speed = block.speed();
            draft.protection = block.protection();
            draft.saves = block.saves();
            draft.skills = block.skills();
            draft.attacks = block.attacks();
            draft.routines = block.routines();
            draft.damageTraits = block.damageTraits();
            draft.conditionImmunities = block.conditionImmunities();
            draft.sensesUnseen = block.sensesUnseen();
            draft.nature = block.nature();
            draft.features = block.features();
            draft.forms = block.forms();
        });
    }

    static Scene fight(Figurine... inOrder) {
        return Scene.fightUnder(Scene.STANDARD, inOrder);
    }

    /** The cues are for what the damage sets off. */
    static Scene hurt(Scene scene, Figurine target, String damage, Cue... cues) {
        return scene.byHand(
                dm -> dm.damage(scene.the(target), List.of(Damage.parse(damage)), Potency.MAGIC_WEAPON), cues);
    }

    /** So many dice, all showing the same face. */
    static int[] all(int count, int face) {
        int[] faces = new int[count];
        Arrays.fill(faces, face);
        return faces;
    }
}
