package tablewright.rules.revised.adventuring;

import java.util.Locale;
import java.util.Optional;
import tablewright.rules.adventuring.Ailment;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.downtime.Operable;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Hands;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/**
 * What a bad fall leaves behind.
 *
 * @param left which limb, if it is of one
 */
public record LingeringInjury(Kind kind, boolean left) implements Ailment, Operable, Hands.Impairment {
    private static final int LIMP = 5;

    /** From the worst. */
    public enum Kind implements Keyed {
        CRACKED_SKULL("disadvantage on INT, WIS and CHA checks"),
        BROKEN_LEG("half speed, no running"),
        BROKEN_ARM("out of use"),
        CRACKED_RIBS("disadvantage on CON saves"),
        TWISTED_ANKLE("speed -" + LIMP + " ft."),
        HEAVY_BRUISING("disadvantage on STR checks"),
        SCAR("");

        private final String effect;

        Kind(String effect) {
            this.effect = effect;
        }

        boolean isOfALimb() {
            return this == BROKEN_LEG || this == BROKEN_ARM;
        }
    }

    static boolean barsRunning(Combatant bearer) {
        return bearer.effects().any(it -> it instanceof LingeringInjury injury && injury.kind == Kind.BROKEN_LEG);
    }

    /** The same injury again only starts its time anew. With 0 days, time does not heal it. */
    void befall(Combatant bearer, int days) {
        bearer.effects().remove(this);
        bearer.effects().add(this, days == 0 ? Expiry.NEVER : Expiry.afterMinutes(days * Durations.DAY));
    }

    private String side() {
        return left ? "left" : "right";
    }

    private String reason() {
        return kind.label().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        String name = kind.isOfALimb() ? kind.label().replace(" ", " " + side() + " ") : kind.label();
        return name + (kind.effect.isEmpty() ? "" : ": " + kind.effect);
    }

    @Override
    public void checking(Check check) {
        var ability = check.ability();
        boolean mental = ability == Ability.INT || ability == Ability.WIS || ability == Ability.CHA;
        if ((kind == Kind.CRACKED_SKULL && mental) || (kind == Kind.HEAVY_BRUISING && ability == Ability.STR)) {
            check.addDisadvantage(reason());
        }
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (kind == Kind.CRACKED_RIBS && save.against().save() == Ability.CON) {
            save.addDisadvantage(reason());
        }
    }

    @Override
    public boolean halvesSpeed(Combatant bearer) {
        return kind == Kind.BROKEN_LEG;
    }

    @Override
    public int speedChange(Combatant bearer) {
        return kind == Kind.TWISTED_ANKLE ? -LIMP : 0;
    }

    @Override
    public boolean disables(Hands.Hand hand) {
        return kind == Kind.BROKEN_ARM && left == (hand == Hands.Hand.LEFT);
    }

    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        return kind == Kind.BROKEN_ARM && bearer.hands().areTooFewFor(strike);
    }

    @Override
    public Optional<String> partOutOfUse() {
        return kind.isOfALimb()
                ? Optional.of(side() + (kind == Kind.BROKEN_LEG ? "-lower-leg" : "-lower-arm"))
                : Optional.empty();
    }

    @Override
    public boolean yieldsTo(Cure cure) {
        return switch (kind) {
            case CRACKED_SKULL, BROKEN_LEG, BROKEN_ARM -> cure == Cure.GREATER_RESTORATION;
            case CRACKED_RIBS -> cure != Cure.HEALING_SPELL;
            case TWISTED_ANKLE -> true;
            case HEAVY_BRUISING, SCAR -> false;
        };
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return kind == Kind.HEAVY_BRUISING && rest == Rest.LONG ? Optional.empty() : Optional.of(this);
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
