package tablewright.rules.content.feature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.Dice;

/** An outcome by which the creature acts again or wards off a blow, or the DM acts for it. */
public sealed interface Acting extends Outcome {
    @Word(key = "use", help = "It uses another of its features at no further cost in actions.")
    record UseFeature(String feature) implements Acting {
        public UseFeature {
            feature = Checks.name(feature, "the feature");
        }
    }

    enum Basic implements Keyed {
        DASH,
        DISENGAGE,
        DODGE,
        HIDE,
        SEARCH
    }

    @Word(key = "take", help = "It takes one of these ordinary actions.")
    record TakeAction(List<Basic> choices) implements Acting {
        public TakeAction {
            choices = Checks.some(choices, "actions");
        }
    }

    @Word(key = "extra-action", help = "It has one more action on this turn.")
    record ExtraAction() implements Acting {}

    @Word(key = "regain", help = "It regains so many uses of another of its features.")
    record Regain(String counter, int amount) implements Acting {
        public Regain {
            counter = Checks.name(counter, "the feature whose uses come back");
            Checks.between(amount, 1, 100, "The number of uses");
        }
    }

    @Word(key = "cast", help = "It casts one of its spells of up to this level, and pays for it as usual.")
    record CastSpell(int upToLevel) implements Acting {
        public CastSpell {
            Checks.between(upToLevel, 0, 9, "A spell's level");
        }
    }

    @Word(key = "deflect", help = "Added to its Armor Class against the attack that would hit it.")
    record Deflect(int bonus) implements Acting {
        public Deflect {
            Checks.between(bonus, 1, 30, "The bonus");
        }
    }

    @Word(key = "lessen", help = "The damage of the hit that it is taking falls by this much, or if blank by half.")
    record Lessen(@Nullable Dice amount) implements Acting {}

    @Word(key = "foil", help = "The attack that has been declared against it misses.")
    record Foil() implements Acting {}

    @Word(key = "note", help = "Shown to the DM at this moment, to apply by hand.")
    record Note(String text) implements Acting {
        public Note {
            text = Checks.text(text, "a note", Checks.MAX_TEXT);
        }
    }
}
