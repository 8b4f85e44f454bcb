package tablewright.rules.revised;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Effect;

public final class RevisedEdition implements Document {

    @Override
    public String key() {
        return "revised";
    }

    @Override
    public String title() {
        return "5E Revised";
    }

    @Override
    public String summary() {
        return "Rounds of declarations and cycles, the lower of two d20s to hit, and damage dice that explode.";
    }

    @Override
    public List<Option> options() {
        var needsArmorClass = new Option.Requirement(
                Topic.DEFENSE, List.of(RuleChoices.PLAIN), "it sets Armor Class, and that defense has none");
        return List.of(
                Option.of(
                        this,
                        Topic.ARMOR,
                        new CriticalArmor(),
                        "Medium and heavy armor add half of Dexterity to Armor Class. Armor reduces the damage of critical hits.",
                        needsArmorClass),
                Option.of(
                        this,
                        Topic.TURNS,
                        new Cycles(),
                        "Everyone declares, slowest first. The order then repeats, one action, attack, move or bonus action a turn."),
                Option.of(
                        this,
                        Topic.INITIATIVE,
                        creature -> creature.abilities().best(Ability.DEX, Ability.INT, Ability.WIS),
                        "The best of Dexterity, Intelligence and Wisdom."),
                Option.of(
                        this,
                        Topic.ATTACK_D20,
                        new LowerOfTwo(),
                        "The lower of two d20s. Only the total counts, even on a 1 or a 20."),
                Option.of(
                        this,
                        Topic.ADVANTAGE,
                        edge -> edge.advantages() - edge.disadvantages(),
                        "Sources cancel one for one, and each that is left adds a die."),
                Option.of(
                        this,
                        Topic.CRITICALS,
                        new ExplodingDice(),
                        "A weapon or spell die at its maximum is a critical hit and adds another die, again and again."));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "revised.declared",
                Declared.class,
                "revised.guarding",
                Guarding.class,
                "revised.extra-move",
                ExtraMove.class);
    }
}
