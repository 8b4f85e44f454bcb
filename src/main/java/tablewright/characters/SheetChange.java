package tablewright.characters;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Marks;
import tablewright.play.api.TypedDamage;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.paper.Resource;

/**
 * Something done to a character from its sheet, as a form or JSON sends it.
 *
 * @param effect an effect's key or label, or the key of a deed
 * @param name of a condition of the DM's own, or of a counter
 * @param minutes how long an effect lasts; without them, until it is ended
 */
public record SheetChange(
        @Nullable String kind,
        @Nullable String amount,
        @Nullable String damageType,
        @Nullable String effect,
        @Nullable String name,
        @Nullable String minutes) {

    private static final int MOST_MINUTES = 10 * 365 * 24 * 60;

    enum Kind implements Keyed {
        DAMAGE,
        HEAL,
        TEMPORARY,
        SET,
        RESTORE,
        STABILIZE,
        ADD_EFFECT,
        LIFT_EFFECT,
        PERFORM,
        EXPERIENCE,
        SPEND,
        REGAIN,
        COUNT;

        /** For the history. */
        String title() {
            return switch (this) {
                case HEAL, RESTORE -> "Healing";
                case TEMPORARY -> "Temporary hit points";
                case SET -> "Hit points set";
                case STABILIZE -> "Stabilized";
                case ADD_EFFECT -> "Effect added";
                case LIFT_EFFECT -> "Effect ended";
                case PERFORM -> "Ruling";
                case EXPERIENCE -> "XP set";
                case SPEND -> "Spent";
                case REGAIN -> "Regained";
                case COUNT -> "Counter set";
                case DAMAGE -> label();
            };
        }
    }

    /** Refuses a kind that is not this person's to use, or not now. */
    Kind allowedKind(Membership actor, Hero hero) {
        var chosen = Keyed.parse(Kind.class, "change", Fields.text("The kind of change", kind, 60));
        boolean inFight = hero.fightId() != null;
        String forTheDm = switch (chosen) {
            case SET -> "Only the DM can set hit points.";
            case ADD_EFFECT, LIFT_EFFECT, PERFORM -> "Only the DM can add or end effects.";
            case EXPERIENCE -> "Only the DM can set XP.";
            case RESTORE -> inFight ? "During a fight, only the DM can restore a character to full." : "";
            default -> "";
        };
        if (!actor.isDm() && !forTheDm.isEmpty()) throw Refusal.forbidden(forTheDm);
        return chosen;
    }

    Damage damage() {
        return TypedDamage.amount(amount, damageType);
    }

    void apply(Kind chosen, Membership actor, Hero hero, Referee referee, Combatant target) {
        switch (chosen) {
            case DAMAGE -> referee.damage(target, List.of(damage()), Potency.MUNDANE);
            case HEAL -> referee.heal(target, TypedDamage.amount(amount, null).dice());
            case TEMPORARY ->
                referee.grantTemporary(target, TypedDamage.amount(amount, null).dice());
            case SET -> referee.setHitPoints(target, Fields.wholeNumber("The amount", amount, 0, Referee.MAX_AMOUNT));
            case RESTORE -> {
                if (target.health().life() == Life.DEAD && !actor.isDm()) {
                    throw Refusal.forbidden(target + " is dead. Only the DM can undo a death.");
                }
                referee.setHitPoints(target, target.maxHitPoints());
            }
            case STABILIZE -> referee.stabilize(target);
            case ADD_EFFECT -> {
                if (named().equalsIgnoreCase(Marks.EXHAUSTION)) {
                    Marks.exhaust(referee, target, amount);
                } else {
                    referee.apply(target, Marks.named(named(), name, hero.lastingEffects()), expiry());
                }
            }
            case LIFT_EFFECT -> Marks.lift(referee, target, named());
            case PERFORM -> referee.perform(target, named());
            case SPEND -> Resource.set(counter(), left -> left - count().orElse(1), target, referee);
            case REGAIN -> Resource.set(counter(), left -> left + count().orElse(1), target, referee);
            case COUNT ->
                Resource.set(
                        counter(),
                        left -> Fields.wholeNumber("The amount", amount, 0, Referee.MAX_AMOUNT),
                        target,
                        referee);
            case EXPERIENCE -> throw new IllegalArgumentException("XP is no part of a fight");
        }
    }

    private String named() {
        return Fields.text("The effect", effect, 200);
    }

    private String counter() {
        return Fields.text("The counter's name", name, 200);
    }

    private OptionalInt count() {
        return Fields.optionalWholeNumber("The amount", amount, 1, Referee.MAX_AMOUNT);
    }

    private Expiry expiry() {
        var typed = Fields.optionalWholeNumber("The number of minutes", minutes, 1, MOST_MINUTES);
        return typed.isPresent() ? Expiry.afterMinutes(typed.getAsInt()) : Expiry.NEVER;
    }
}
