package tablewright.rules.block;

import tablewright.rules.choices.Document;

public final class BlockRules implements Document {
    @Override
    public String key() {
        return "block";
    }

    @Override
    public String title() {
        return "Block";
    }

    @Override
    public String summary() {
        return "Characters have a pool of block points, each a chance to negate one hit.";
    }
}
