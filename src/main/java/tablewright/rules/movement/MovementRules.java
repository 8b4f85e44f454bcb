package tablewright.rules.movement;

import tablewright.rules.choices.Document;

public final class MovementRules implements Document {
    @Override
    public String key() {
        return "movement";
    }

    @Override
    public String title() {
        return "Movement";
    }

    @Override
    public String summary() {
        return "Movement, cover and mounts in plain 5e.";
    }
}
