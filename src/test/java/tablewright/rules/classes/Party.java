package tablewright.rules.classes;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.Referee;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;

/** Built characters and plain opponents, for scenes. */
final class Party {
    private Party() {}

    /** A human with these final scores, Strength to Charisma. */
    static Built built(String classKey, int level, Integer... scores) {
        return Built.of(classKey, level).scores(scores);
    }

    static Figurine mira(Built built) {
        return figurine("Mira", built);
    }

    static Figurine figurine(String name, Built built) {
        var block = built.named(name).statBlock();
        return Figurine.hero(name).with(draft -> {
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
            draft.nature = block.nature();
            draft.features = block.features();
            draft.picks = block.picks();
            draft.talents = block.talents();
            draft.spellcasting = block.spellcasting();
        });
    }

    /** Armor Class 10 and 200 hit points, with +5 to hit for 1d12+4 slashing. */
    static Figurine ogre(String name) {
        return Figurine.monster(name).hitPoints(200).attack("Axe", 5, Attacks.slashing("1d12+4"));
    }

    static Figurine ofType(Figurine figurine, String type, double challenge) {
        return figurine.with(draft -> draft.nature = new Nature(type, challenge, 0, 0, Map.of(), false));
    }

    static Consumer<Referee> hurt(Figurine target, String damage) {
        return dm -> dm.damage(dm.combatant(target.id()), List.of(Damage.parse(damage)), Potency.MUNDANE);
    }

    static SaveEffect saveAgainst(Ability ability, int dc, Condition condition) {
        return new SaveEffect("Hex", ability, dc, null, false, condition, false, Potency.SPELL);
    }
}
