package tablewright.bestiary;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.Wordings;
import tablewright.rules.content.Ability;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/**
 * A creature as the JSON API gives it.
 *
 * @param own whether the campaign's DM wrote it
 * @param armorClass what an attack roll must meet under the campaign's rules; as listed where the defender rolls
 * @param defenses the lines of its stat block that the rules decide, with their reasons
 * @param forms the names of a shapechanger's other forms
 * @param uncomputed the traits, actions and exceptions that the DM applies
 */
public record CreatureJson(
        String key,
        String name,
        boolean own,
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
        Map<String, Integer> saves,
        List<Stat> defenses,
        List<AttackJson> attacks,
        String multiattack,
        List<FeatureJson> features,
        List<String> forms,
        List<String> uncomputed) {

    private static final Wordings<CreatureJson> KEPT = new Wordings<>(500);

    /** {@code note} is what else there is to say of it. */
    public record AttackJson(String name, int toHit, List<DamageJson> damage, String note) {}

    public record DamageJson(String dice, String type) {}

    public record FeatureJson(String name, String section, String text, boolean leftToDm) {}

    /** For a list, whose creatures are the same objects from one search to the next. */
    static CreatureJson listed(CreatureSheet view) {
        return KEPT.get(view.creature(), view.sheet().rules(), () -> of(view));
    }

    static CreatureJson of(CreatureSheet view) {
        var creature = view.creature();
        var block = creature.statBlock();
        var sheet = view.sheet();
        int toBeat = sheet.toBeat().value();
        return new CreatureJson(
                creature.key(),
                creature.name(),
                view.own(),
                creature.challenge(),
                creature.xp(),
                block.size().key(),
                creature.type(),
                sheet.mainDefense().value().equals(Integer.toString(toBeat))
                        ? toBeat
                        : block.protection().armorClass(),
                sheet.damageReduction().value(),
                sheet.maxHitPoints(),
                creature.hitDice().toString(),
                sheet.speed().value(),
                byAbility(block.abilities()::score),
                byAbility(ability -> sheet.save(ability).value()),
                sheet.defenseStats(),
                attacks(sheet),
                FeatureText.multiattack(block),
                FeatureText.of(sheet).stream()
                        .map(it -> new FeatureJson(it.heading(), it.section().key(), it.text(), it.needsRuling()))
                        .toList(),
                creature.forms().stream().map(Creature::name).toList(),
                creature.uncomputed().all());
    }

    private static Map<String, Integer> byAbility(ToIntFunction<Ability> figure) {
        var figures = new LinkedHashMap<String, Integer>();
        for (var ability : Ability.values()) {
            figures.put(ability.key(), figure.applyAsInt(ability));
        }
        return figures;
    }

    /** Each attack once, as it is usually made. */
    private static List<AttackJson> attacks(Sheet sheet) {
        var usual = new TreeMap<Integer, Strike>();
        sheet.strikes().forEach(strike -> usual.putIfAbsent(strike.attackIndex(), strike));
        return usual.values().stream()
                .map(strike -> new AttackJson(
                        strike.attack().name(),
                        strike.toHit().value(),
                        strike.damage().stream()
                                .map(part -> new DamageJson(
                                        part.dice().toString(), part.type().key()))
                                .toList(),
                        BlockSections.riders(strike.attack(), sheet)))
                .toList();
    }
}
