package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.choices.Ruling;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DyingRule;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.FirstAid;
import tablewright.rules.spellcasting.SpellReviser;

/** "Dropping to 0 Hit Points" and what follows it: Constitution saves and exhaustion in place of death saves. */
record DyingByExhaustion(boolean countsLeftOverOnly) implements DyingRule, ByHand, SpellReviser {
    private static final int DIFFICULTY = 20;
    private static final int DICE_PER_LEVEL = 2;
    private static final String SAVE = "revised.dying.save";

    static final Ruling INSTANT_DEATH = new Ruling(
            "revised.instant-death",
            "Instant death",
            "The whole damage of one hit or effect is held against the hit point maximum.",
            "Only the damage that is left at 0 hit points counts, as in plain 5e.");

    @Override
    public void dropped(Combatant character, int leftOver, Harm harm, Fight fight, Table table) {
        if (isMassive(leftOver, harm, character)) {
            if (!survives(character, fight, table)) {
                return;
            }
        } else if (!character.has(Condition.UNCONSCIOUS)
                && saves(character, "revised.dying.conscious", "to stay conscious", fight, table)) {
            ConsciousAtZero.begin(character);
        }
        fight.setLife(character, Life.DYING);
        table.tell(
                "revised.dying.conscious",
                character.has(Condition.UNCONSCIOUS)
                        ? "{} falls unconscious and is dying."
                        : "{} is dying, but stays conscious.",
                character);
        startTurnDying(character, fight, table);
    }

    @Override
    public void damagedWhileDown(Combatant character, int damage, Harm harm, Fight fight, Table table) {
        if (isMassive(damage, harm, character)) {
            if (!survives(character, fight, table)) {
                return;
            }
            ConsciousAtZero.end(character);
        }
        if (character.health().life() == Life.STABLE) {
            table.tell("revised.dying.destabilize", "{} is dying again.", character);
        }
        fight.setLife(character, Life.DYING);
        int levels = Math.max(1, harm.dice() / DICE_PER_LEVEL);
        table.tell(
                "revised.dying.damage",
                "Damage at 0 hit points: {} gains {} {} of exhaustion.",
                character,
                levels,
                levels == 1 ? "level" : "levels");
        Exhaustion.gain(levels, character, fight, table);
    }

    private boolean isMassive(int leftOver, Harm harm, Combatant character) {
        return (countsLeftOverOnly ? leftOver : harm.total()) >= character.maxHitPoints();
    }

    private static boolean survives(Combatant character, Fight fight, Table table) {
        boolean survives = saves(character, "revised.dying.instant-death", "to survive so much damage", fight, table);
        if (!survives) {
            Wounds.kill(character, fight, table);
        }
        return survives;
    }

    @Override
    public void startTurnDying(Combatant character, Fight fight, Table table) {
        if (saves(character, SAVE, "to become stable", fight, table)) {
            FirstAid.stabilize(character, SAVE, fight, table);
        } else {
            Exhaustion.gain(1, character, fight, table);
        }
    }

    private static boolean saves(Combatant character, String rule, String aim, Fight fight, Table table) {
        table.tell(rule, "{} must save {}: Constitution, DC {}.", character, aim, DIFFICULTY);
        var save = rule.equals(SAVE)
                ? SavingThrow.againstExhaustion(character, "Dying", DIFFICULTY)
                : SavingThrow.plain(character, character, "Dying", Ability.CON, DIFFICULTY);
        return save.succeeds(fight, table);
    }

    @Override
    public void exhaustionChanged(Combatant combatant, Fight fight, Table table) {
        int level = combatant.health().exhaustion();
        if (level > Collapsed.LEVEL) {
            Wounds.kill(combatant, fight, table);
        } else if (level == Collapsed.LEVEL) {
            Collapsed.befall(combatant, table);
        } else {
            combatant.effects().removeAll(Collapsed.class);
        }
    }

    @Override
    public void cameRound(Combatant character, Life was, Fight fight, Table table) {
        ConsciousAtZero.end(character);
        character.effects().removeAll(PastRousing.class);
        if (was == Life.DEAD) {
            DeathToll.warnOfReturn(character, table);
        }
        if (character.health().exhaustion() >= Collapsed.LEVEL) {
            Exhaustion.set(Collapsed.LEVEL, character, fight, table);
        }
    }

    @Override
    public void died(Combatant character, Fight fight, Table table) {
        ConsciousAtZero.end(character);
        character.effects().removeAll(Collapsed.class);
        DeathToll.count(character, table);
    }

    @Override
    public boolean wakesUnaided(Combatant character) {
        return character.health().exhaustion() == 0;
    }

    @Override
    public List<Deed> aid(Combatant actor, Fight fight) {
        return Tending.inAFight(actor, fight);
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return target.creature().character() ? Tending.byHand(target, fight) : List.of();
    }

    @Override
    public List<String> revisions() {
        return List.of("revised-dying");
    }
}
