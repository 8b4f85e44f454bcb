package tablewright.rules.gear;

import java.util.List;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Pick;
import tablewright.rules.supplies.Packed;

/** Gear that helps to load or steady a crossbow. Its key is the catalog's. */
public enum ShootingAid implements Keyed {
    CRANEQUIN("It loads a crossbow whatever your Strength."),
    TRIPOD("Once it is set up, a crossbow can be supported on it."),
    BIPOD("It supports a heavy crossbow while you are prone.");

    private static final String CARRIED = "yes";

    private final String help;

    ShootingAid(String help) {
        this.help = help;
    }

    public Pick pick() {
        return new Pick(
                "aid-" + key(),
                label(),
                help,
                List.of(new Pick.Value("no", "Only if it is in the inventory"), new Pick.Value(CARRIED, "Has one")),
                Pick.Whose.CHARACTERS);
    }

    public boolean isCarriedBy(StatBlock creature) {
        return pick().of(creature).equals(CARRIED) || Packed.has(creature, key());
    }
}
