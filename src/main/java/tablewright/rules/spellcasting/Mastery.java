package tablewright.rules.spellcasting;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Invocation;
import tablewright.rules.features.Rewriting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** What a caster's class features make of one spell at one level, with no choice to make. */
record Mastery(Castable castable, int level, StatBlock caster) {
    private static final String ELDRITCH_BLAST = "eldritch-blast";
    private static final int SPEAR_FEET = 300;
    private static final int REPELLED_FEET = 10;
    private static final int HEALERS_BONUS = 2;

    private boolean has(String talent) {
        return castable.item().isEmpty() && caster.talents().has(talent);
    }

    private boolean blasts(String invocation) {
        return castable.spell().key().equals(ELDRITCH_BLAST) && has("eldritch-invocation-" + invocation);
    }

    private boolean isEvocation() {
        return castable.spell().school() == Spell.School.EVOCATION;
    }

    @Nullable
    Affects aimed(@Nullable Affects affects) {
        return blasts("eldritch-spear") ? Reach.ranged(affects, feet -> SPEAR_FEET) : affects;
    }

    /** What holds for each of its rolls. */
    List<Outcome> always(List<Outcome> listed) {
        var outcomes = listed;
        if (blasts("agonizing-blast")) {
            outcomes = Rewriting.damage(outcomes, it -> it.withDice(it.dice().plus(caster.modifier(Ability.CHA))));
        }
        if (blasts("repelling-blast")) {
            outcomes = Rewriting.each(outcomes, Rolled.SpellAttack.class, Mastery::repelling);
        }
        if (has("supreme-healing")) {
            outcomes = Rewriting.healing(outcomes, Rewriting::highest);
        }
        if (has("disciple-of-life") && level > 0) {
            outcomes = Rewriting.healing(outcomes, it -> it.plus(HEALERS_BONUS + level));
        }
        if (has("potent-cantrip") && level == 0) {
            outcomes = Rewriting.each(outcomes, Rolled.Save.class, Rolled.Save::forHalf);
        }
        return outcomes;
    }

    private static Rolled.SpellAttack repelling(Rolled.SpellAttack attack) {
        var hit = Stream.concat(attack.hit().stream(), Stream.of(new Motion.Push(REPELLED_FEET)));
        return new Rolled.SpellAttack(
                attack.damage(), attack.melee(), attack.halfOnMiss(), hit.toList(), attack.advantageIf());
    }

    /** What is added to one damage roll. */
    List<Outcome> once(List<Outcome> listed) {
        var outcomes = listed;
        if (has("empowered-evocation")
                && isEvocation()
                && castable.grant().source().equals("wizard")) {
            outcomes = Rewriting.firstDamage(outcomes, it -> true, it -> it.plus(caster.modifier(Ability.INT)));
        }
        if (has("elemental-affinity")) {
            var types = caster.talents().chosenFor("dragon-ancestor");
            outcomes = Rewriting.firstDamage(
                    outcomes, it -> types.contains(it.type().key()), it -> it.plus(caster.modifier(Ability.CHA)));
        }
        return outcomes;
    }

    /** Sculpt Spells: the allies that an evocation's area leaves unharmed. */
    void sculpt(Invocation invocation, Combatant evoker, Table table) {
        var feature = castable.at(level).feature();
        boolean blast = !(feature.affects() instanceof Affects.Picked)
                && feature.outcomes().get(0) instanceof Rolled.Save;
        Predicate<Combatant> isAlly = it -> it.side() == evoker.side() && !it.equals(evoker) && !it.isHidden();
        if (blast && isEvocation() && Lists.any(invocation.targets(), isAlly) && has("sculpt-spells")) {
            var allies = Lists.only(invocation.targets(), isAlly);
            var spared = allies.subList(0, Math.min(allies.size(), 1 + level));
            spared.forEach(it -> table.tell(Metamagic.RULE, "{} shapes the spell around {}.", evoker, it));
            invocation.spare(spared);
        }
    }

    /** Blessed Healer: healing somebody else heals the caster. */
    void reward(List<Combatant> targets, Combatant healer, Table table) {
        if (level > 0
                && has("blessed-healer")
                && castable.spell().everyOutcome().anyMatch(Bodily.Heal.class::isInstance)
                && Lists.any(targets, it -> !it.equals(healer))) {
            table.tell(Metamagic.RULE, "{} regains {} hit points: Blessed Healer.", healer, HEALERS_BONUS + level);
            Wounds.heal(HEALERS_BONUS + level, healer, healer.fight(), table);
        }
    }
}
