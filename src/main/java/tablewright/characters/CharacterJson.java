package tablewright.characters;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.TypedCharacter;
import tablewright.play.api.Prompt;
import tablewright.rules.build.Outline;
import tablewright.rules.build.SlotTotals;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Skill;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.paper.Entry;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.Strike;
import tablewright.rules.wealth.Coins;

/**
 * A character for scripts, under its campaign's rules.
 *
 * @param paper its facts, in the shape that creates or replaces a character
 */
public record CharacterJson(
        @JsonUnwrapped Summary summary,
        long version,
        List<ClassLevel> classes,
        Map<String, Integer> abilities,
        List<Entry> defenses,
        Map<String, Integer> saves,
        Map<String, Integer> skills,
        List<AttackJson> attacks,
        int speed,
        String race,
        List<Integer> spellSlots,
        List<String> features,
        List<String> owedChoices,
        long inventoryId,
        Coins coins,
        BigDecimal carriedPounds,
        Encumbrance.Burden load,
        List<Prompt.Offer> deeds,
        @Schema(implementation = TypedCharacter.class) JsonNode paper) {

    /** What everyone in the campaign may know. */
    record Summary(
            long id,
            long campaignId,
            String name,
            int level,
            @Nullable Long playerAccountId,
            int maxHitPoints,
            int hitPoints,
            int temporaryHitPoints,
            String life,
            int deathSuccesses,
            int deathFailures,
            int exhaustion,
            List<String> effects,
            int experience,
            @Nullable Long fightId) {

        static Summary of(Hero hero, Membership viewer) {
            var bar = HitPointBar.of(hero, viewer.isDm());
            var vitals = hero.vitals();
            return new Summary(
                    hero.id(),
                    hero.campaignId(),
                    hero.name(),
                    hero.facts().level(),
                    hero.playerAccountId(),
                    bar.maximum(),
                    vitals.hitPoints(),
                    vitals.temporaryHitPoints(),
                    vitals.life().key(),
                    vitals.deathSuccesses(),
                    vitals.deathFailures(),
                    vitals.exhaustion(),
                    bar.effects(),
                    hero.experience(),
                    hero.fightId());
        }
    }

    record ClassLevel(
            @JsonProperty("class") String name, @Nullable String subclass, int level) {}

    record AttackJson(String name, int toHit, List<DamageJson> damage) {
        static AttackJson of(Strike strike) {
            var damage = strike.damage().stream()
                    .map(it -> new DamageJson(it.dice().toString(), it.type().key()));
            return new AttackJson(strike.name(), strike.toHit().value(), damage.toList());
        }
    }

    record DamageJson(String dice, String type) {}

    public static CharacterJson of(Hero hero, Membership viewer) {
        var sheet = hero.figures();
        var facts = hero.facts();
        var outline = hero.loadout().outline();
        return new CharacterJson(
                Summary.of(hero, viewer),
                hero.version(),
                classes(outline),
                byKey(Ability.values(), sheet.creature().abilities()::score),
                hero.sheet().under(hero.rules()).defenses(),
                byKey(Ability.values(), it -> sheet.save(it).value()),
                byKey(
                        SkillList.of(sheet).skills().toArray(Skill[]::new),
                        it -> sheet.skill(it).value()),
                sheet.strikes().stream().map(AttackJson::of).toList(),
                sheet.speed().value(),
                facts.build().isPaper() ? facts.race() : facts.build().race(),
                SlotTotals.of(sheet.creature().spellcasting()),
                outline.features().stream().map(Outline.Trait::key).toList(),
                outline.owed(),
                hero.holderId(),
                hero.loadout().inventory().coins(),
                hero.loadout().inventory().pounds(),
                Encumbrance.on(sheet),
                viewer.isDm() ? hero.deeds() : List.of(),
                StoredFacts.tree(facts));
    }

    private static List<ClassLevel> classes(Outline outline) {
        var facts = outline.stored();
        var listed = facts.build().classLevels().entrySet().stream()
                .map(it -> new ClassLevel(
                        it.getKey(),
                        outline.subclassOf(it.getKey()).map(Talent::key).orElse(null),
                        it.getValue()))
                .toList();
        return listed.isEmpty() && !facts.characterClass().isEmpty()
                ? List.of(new ClassLevel(facts.characterClass(), null, facts.level()))
                : listed;
    }

    private static <T extends Keyed> Map<String, Integer> byKey(T[] keys, Function<T, Integer> number) {
        var numbers = new LinkedHashMap<String, Integer>();
        for (T key : keys) numbers.put(key.key(), number.apply(key));
        return numbers;
    }
}
