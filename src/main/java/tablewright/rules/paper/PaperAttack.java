package tablewright.rules.paper;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;

/**
 * One line of a paper sheet's attacks: a catalog weapon, or free text. Whatever is null is worked out.
 *
 * @param weapon a catalog key, or null for free text
 * @param name empty for the weapon's own
 * @param ranged for free text
 * @param spell for free text
 * @param range for free text: the range of a ranged attack, or else the reach
 * @param damage with its modifiers. Free text without it deals none
 * @param note what else a hit does
 */
public record PaperAttack(
        @Nullable String weapon,
        String name,
        boolean ranged,
        boolean spell,
        @Nullable Range range,
        int magic,
        @Nullable Integer toHit,
        @Nullable Dice damage,
        @Nullable DamageType damageType,
        @Nullable Dice extraDamage,
        @Nullable DamageType extraDamageType,
        String note) {

    /** The key among the picks of what an unarmed strike deals before Strength, if not 1 bludgeoning. */
    public static final String UNARMED_DAMAGE = "unarmed-damage";

    /** A catalog weapon with nothing typed about it. */
    public static PaperAttack plain(String weapon) {
        return new PaperAttack(weapon, "", false, false, null, 0, null, null, null, null, null, "");
    }

    public PaperAttack with(String otherWeapon, String otherName, int otherMagic) {
        return new PaperAttack(
                otherWeapon,
                otherName,
                ranged,
                spell,
                range,
                otherMagic,
                toHit,
                damage,
                damageType,
                extraDamage,
                extraDamageType,
                note);
    }

    /** What a weapon or a missile of this metal counts as, without magic. */
    public static Potency potencyOf(Weapon.Metal metal) {
        return switch (metal) {
            case PLAIN -> Potency.MUNDANE;
            case SILVERED -> Potency.SILVERED;
            case ADAMANTINE -> Potency.ADAMANTINE;
        };
    }
}
