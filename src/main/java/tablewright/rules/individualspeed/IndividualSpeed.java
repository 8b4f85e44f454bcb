package tablewright.rules.individualspeed;

import tablewright.rules.choices.Document;

public final class IndividualSpeed implements Document {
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
}
