package tablewright.rules.acless;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.downtime.Operable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Hands;
import tablewright.rules.fight.Rest;
import tablewright.rules.sheet.Strike;

/** A wounded or disabled part of the body. A long rest heals a wound, and leaves a disabled part as it is. */
public record Injury(BodyPart part, boolean disabled) implements Operable, Hindrance, Hands.Impairment {

    /** Every injury, for the DM to put on by hand. */
    static Map<String, Effect> byKey() {
        var injuries = new LinkedHashMap<String, Effect>();
        for (var part : BodyPart.values()) {
            injuries.put("wounded-" + part.key(), new Injury(part, false));
            injuries.put("disabled-" + part.key(), new Injury(part, true));
        }
        return injuries;
    }

    @Override
    public Optional<String> partOutOfUse() {
        return disabled ? Optional.of(part.key()) : Optional.empty();
    }

    @Override
    public String label() {
        return part.label() + (disabled ? " disabled: " + region().loss.words : " wounded");
    }

    @Override
    public Region region() {
        return part.region();
    }

    @Override
    public boolean isOn(Hands.Hand side) {
        return part.isOn(side);
    }

    @Override
    public String reason() {
        return (disabled ? "disabled " : "wounded ") + part.words();
    }

    private boolean costs(Region.Loss loss) {
        return disabled && region().loss == loss;
    }

    @Override
    public boolean halvesSpeed(Combatant bearer) {
        return costs(Region.Loss.HALF_SPEED);
    }

    @Override
    public Set<Cost> barredCosts() {
        return costs(Region.Loss.REACTIONS) ? Set.of(Cost.REACTION) : Set.of();
    }

    @Override
    public Set<Condition> imposes() {
        return costs(Region.Loss.SIGHT) ? Set.of(Condition.BLINDED) : Set.of();
    }

    @Override
    public boolean disables(Hands.Hand hand) {
        return disabled && region().isOfAnArm() && isOn(hand);
    }

    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        return disabled && bearer.hands().areTooFewFor(strike);
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return rest == Rest.LONG && !disabled ? Optional.empty() : Optional.of(this);
    }
}
