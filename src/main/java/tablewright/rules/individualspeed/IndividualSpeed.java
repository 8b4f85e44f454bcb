package tablewright.rules.individualspeed;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Topic;
import tablewright.rules.fight.Effect;

public final class IndividualSpeed implements Document {
    public static final String MONSTERS = "monster-speed";

    static final Ruling EXCESS = new Ruling(
            "individual-speed.excess",
            "Does unmatched Dexterity add speed?",
            "No.",
            "Yes: 5 ft. for every 2 unmatched points, or every 3 if Constitution must match too.");
    static final Ruling CONSTITUTION = new Ruling(
            "individual-speed.constitution", "Must Constitution match too?", "No: Strength is enough.", "Yes.");
    static final Ruling WHOLE_DEXTERITY = new Ruling(
            "individual-speed.rolled-dexterity",
            "What does a monster's rolled Dexterity change?",
            "Its walking speed only.",
            "Everything: defenses, attacks, saves, skills and initiative too.");

    @Override
    public String key() {
        return "individual-speed";
    }

    @Override
    public String title() {
        return "Individual Speed";
    }

    @Override
    public String summary() {
        return "Dexterity sets walking speed, and each monster rolls its own.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.of(
                                this,
                                Topic.WALKING_SPEED,
                                new Pace.ByDexterity(),
                                "5 ft. more or less for each point of Dexterity modifier.")
                        .named("dex", "Individual Speed: Dexterity"),
                Option.from(
                                this,
                                Topic.WALKING_SPEED,
                                settings -> new Pace.Matched(
                                        settings.isAlternative(EXCESS), settings.isAlternative(CONSTITUTION)),
                                "5 ft. more for each point that the Strength and Dexterity modifiers share.")
                        .named("matched", "Individual Speed: matched"),
                Option.from(
                                this,
                                Topic.WALKING_SPEED,
                                SpeedItself::new,
                                "5 ft. more or less for each point of a seventh ability, which the DM names.")
                        .named("ability", "Individual Speed: a seventh ability"),
                Option.from(
                        this,
                        Topic.INITIATIVE,
                        settings -> new SpeedItself(settings).initiative(),
                        "The seventh ability, in place of Dexterity.",
                        new Option.Requirement(
                                Topic.WALKING_SPEED, List.of("ability"), "there is no seventh ability there")));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(AddOn.of(
                MONSTERS,
                "Individual monster speed",
                "Each monster that walks rolls its own Dexterity, and so its own speed.",
                MonsterSpeed::new,
                new Option.Requirement(
                        Topic.WALKING_SPEED,
                        List.of("dex", "matched", "ability"),
                        "Dexterity changes nobody's speed there")));
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(EXCESS, CONSTITUTION, WHOLE_DEXTERITY);
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(MonsterSpeed.ROLL, SpeedItself.NAMES);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of("individual-speed.rolled", RolledDexterity.class);
    }
}
