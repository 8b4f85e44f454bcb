package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Talents;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.fight.Ruleset;

/** A paper character's plain 5e numbers, worked out from its facts. */
public final class PaperSheet {
    private final PaperCharacter facts;
    private final Derived armorClass;
    private final Arsenal arsenal;
    private final StatBlock statBlock;

    /** {@code magic} puts its magic items on the plain stat block. */
    public PaperSheet(PaperCharacter facts, Armory armory, UnaryOperator<StatBlock> magic) {
        this.facts = facts;
        this.armorClass = facts.worn().deriveArmorClass(facts.scores(), armory);
        this.arsenal = new Arsenal(facts, armory);
        this.statBlock = magic.apply(new StatBlock(
                facts.name(),
                true,
                facts.size(),
                facts.scores(),
                facts.proficiencyBonus(),
                facts.maxHitPoints(),
                facts.speed(),
                facts.worn().protection(armorClass.value(), armory),
                beyondModifier(Ability.values(), it -> it, facts.training()::save, facts),
                beyondModifier(Skill.values(), Skill::ability, facts.training()::skill, facts),
                facts.initiativeBonus(),
                arsenal.attacks(),
                arsenal.routines(),
                damageTraits(facts),
                Set.of(),
                false,
                Nature.ofCharacter(facts.level()),
                List.of(),
                List.of(),
                facts.picks(),
                Talents.NONE,
                Spellcasting.NONE,
                null));
    }

    public PaperCharacter facts() {
        return facts;
    }

    public StatBlock statBlock() {
        return statBlock;
    }

    public ExplainedSheet under(Ruleset rules) {
        return new ExplainedSheet(facts, armorClass, arsenal, rules.sheet(statBlock));
    }

    private static <T> Map<T, Integer> beyondModifier(
            T[] all, Function<T, Ability> ability, BiFunction<T, PaperCharacter, Derived> bonus, PaperCharacter facts) {
        var bonuses = new HashMap<T, Integer>();
        var scores = facts.scores();
        for (T each : all) {
            int value = bonus.apply(each, facts).value();
            if (value != scores.modifier(ability.apply(each))) {
                bonuses.put(each, value);
            }
        }
        return bonuses;
    }

    private static List<DamageTrait> damageTraits(PaperCharacter facts) {
        var traits = new ArrayList<DamageTrait>();
        for (var kind : DamageTrait.Kind.values()) {
            var types = switch (kind) {
                case RESISTANCE -> facts.resistances();
                case IMMUNITY -> facts.immunities();
                case VULNERABILITY -> facts.vulnerabilities();
            };
            types.forEach(type -> traits.add(new DamageTrait(kind, type, DamageTrait.Against.ANYTHING)));
        }
        return traits;
    }
}
