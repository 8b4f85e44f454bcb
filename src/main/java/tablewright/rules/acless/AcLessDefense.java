package tablewright.rules.acless;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Effect;

public final class AcLessDefense implements Document {
    public static final String AIMED_STRIKES = "aimed-strikes";

    @Override
    public String key() {
        return "acless";
    }

    @Override
    public String title() {
        return "AC-less armor";
    }

    @Override
    public String summary() {
        return "Defenders roll Dodging or Blocking, shields give cover, and armor reduces damage piece by piece.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.from(
                        this,
                        Topic.DEFENSE,
                        RolledDefense::new,
                        "The defender answers the attack roll with a roll of Dodging or Blocking. Cover sets a number to reach first."),
                Option.from(
                        this,
                        Topic.ARMOR,
                        DodgingArmor::new,
                        "Armor reduces the damage of attacks. Light armor helps a dodge, and heavy armor hinders it.",
                        new Option.Requirement(
                                Topic.DEFENSE,
                                List.of("speed", key()),
                                "it gives no Armor Class, and that defense needs one")),
                Option.from(
                        this,
                        Topic.SHIELDS,
                        CoveringShields::new,
                        "A shield gives cover by its size. Where shields block, it stops all the damage, unless it is a buckler."));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(
                AddOn.of(
                        AIMED_STRIKES,
                        "Armor pieces and Aimed Strikes",
                        "An attack can aim at one part of the body, meet only the armor there, and wound or disable it.",
                        AimedStrikes::new,
                        new Option.Requirement(
                                Topic.ARMOR,
                                List.of("speed", key()),
                                "it needs armor that reduces the damage of every hit")),
                AddOn.of(
                        "surgery",
                        "Surgery",
                        "An hour's operation, with three hard checks, treats a disabled part of the body without magic.",
                        settings -> new Surgery()));
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(RolledDefense.BLOCKING_COST, RolledDefense.HINTS, DodgingArmor.SCOPE, CoveringShields.LIGHT);
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(RolledDefense.COVER, CoveringShields.COVER, DodgingArmor.NATURAL, AimedStrikes.WOUNDS);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "acless.injury",
                Injury.class,
                "acless.raised-visor",
                Visor.Raised.class,
                "acless.anesthesia",
                Anesthetized.class);
    }
}
