package tablewright.rules.acless;

import tablewright.rules.choices.Document;

public final class AcLessDefense implements Document {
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
}
