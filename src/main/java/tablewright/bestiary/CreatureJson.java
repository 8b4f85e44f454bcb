package tablewright.bestiary;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.sheet.Stat;

/**
 * A creature as the JSON API gives it.
 *
 * @param armorClass what an attack roll must meet under the campaign's rules
 * @param defenses the lines of its stat block that the rules decide, with their reasons
 * @param uncomputed the traits, actions and exceptions that the DM applies
 */
public record CreatureJson(
        String key,
        String name,
        String challenge,
        int xp,
        String size,
        String type,
        int armorClass,
        int damageReduction,
        int hitPoints,
        String hitDice,
        int speed,
        Map<String, Integer> abilities,
        List<Stat> defenses,
        List<AttackJson> attacks,
        List<String> multiattack,
        List<String> uncomputed) {

    public record AttackJson(String name, int toHit, List<DamageJson> damage, String note) {}

    public record DamageJson(String dice, String type) {}

    static CreatureJson of(CreatureSheet view) {
        var creature = view.creature();
        var block = creature.statBlock();
        var scores = new LinkedHashMap<String, Integer>();
        for (var ability : Ability.values()) {
            scores.put(ability.key(), block.abilities().score(ability));
        }
        return new CreatureJson(
                creature.key(),
                creature.name(),
                creature.challenge(),
                creature.xp(),
                block.size().key(),
                creature.type(),
                view.sheet().toBeat().value(),
                view.sheet().damageReduction().value(),
                view.sheet().maxHitPoints(),
                creature.hitDice().toString(),
                view.sheet().speed().value(),
                scores,
                view.sheet().defenseStats(),
                block.attacks().stream().map(CreatureJson::attack).toList(),
                view.multiattack(),
                creature.uncomputed().all());
    }

    private static AttackJson attack(Attack attack) {
        var damage = attack.damage().stream()
                .map(part -> new DamageJson(part.dice().toString(), part.type().key()))
                .toList();
        return new AttackJson(attack.name(), attack.toHit(), damage, attack.note());
    }
}
