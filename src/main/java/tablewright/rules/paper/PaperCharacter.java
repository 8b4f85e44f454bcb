package tablewright.rules.paper;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import tablewright.rules.build.Build;
import tablewright.rules.build.content.Stature;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;

/**
 * The facts on a paper sheet. {@link PaperSheet} works out the rest.
 *
 * @param speed in feet
 * @param initiativeBonus on top of the ability modifier
 * @param attacksPerAction weapon attacks with one Attack action
 * @param picks what house rules have been told about it, whether or not they are in force
 * @param build its race, levels and choices. For a built character these give the figures, all but the raw scores
 */
public record PaperCharacter(
        String name,
        String race,
        String characterClass,
        int level,
        Size size,
        Map<Ability, Integer> abilities,
        int maxHitPoints,
        int speed,
        int initiativeBonus,
        int attacksPerAction,
        Worn worn,
        Training training,
        List<PaperAttack> attacks,
        List<DamageType> resistances,
        List<DamageType> immunities,
        List<DamageType> vulnerabilities,
        Map<String, String> picks,
        String notes,
        Build build) {

    /** One place in the stat block is kept for the unarmed strike. */
    public static final int MAX_ATTACKS = StatBlock.MAX_ATTACKS - 1;

    public PaperCharacter with(Worn otherWorn, List<PaperAttack> otherAttacks, Map<String, String> otherPicks) {
        return new PaperCharacter(
                name,
                race,
                characterClass,
                level,
                size,
                abilities,
                maxHitPoints,
                speed,
                initiativeBonus,
                attacksPerAction,
                otherWorn,
                training,
                otherAttacks,
                resistances,
                immunities,
                vulnerabilities,
                otherPicks,
                notes,
                build);
    }

    public PaperCharacter withPicks(Map<String, String> other) {
        return with(worn, attacks, other);
    }

    public PaperCharacter with(Build other) {
        return changed(draft -> draft.build = other);
    }

    /** A copy, with the changes made to the draft. */
    public PaperCharacter changed(Consumer<PaperDraft> change) {
        var draft = new PaperDraft(this);
        change.accept(draft);
        return draft.finish();
    }

    public Abilities scores() {
        return new Abilities(
                score(Ability.STR),
                score(Ability.DEX),
                score(Ability.CON),
                score(Ability.INT),
                score(Ability.WIS),
                score(Ability.CHA));
    }

    public int proficiencyBonus() {
        return Overrides.among(picks, Overrides.PROFICIENCY, Stature.proficiencyBonus(level));
    }

    /** An ability's modifier as the first reason of a figure. */
    Figure modifier(Ability ability) {
        return Figure.of(Abilities.modifierOf(score(ability)), ability.name());
    }

    private int score(Ability ability) {
        return Objects.requireNonNull(abilities.get(ability));
    }
}
