package tablewright.rules.revised.spellcasting;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.spellcasting.SpellReviser;

/** "Jinxes": a cantrip that deals damage must recharge, and grows only once. */
record Jinxes() implements SpellReviser {
    static final String KEY = "revised.jinxes";
    private static final int RECHARGES_FROM = 5;
    private static final List<String> QUICKENED_BY = List.of("combat-caster", "potent-jinxes");

    @Override
    public List<String> revisions() {
        return List.of("jinxes");
    }

    @Override
    public String jinxNote() {
        return "A jinx: once used, it recharges on a 5 or 6. It grows at level 5, and not at 11 or 17.";
    }

    @Override
    public int jinxSteps(int usual) {
        return Math.min(1, usual);
    }

    @Override
    public Limit jinxLimit(StatBlock caster) {
        return new Limit.Recharge(RECHARGES_FROM
                - (int) QUICKENED_BY.stream().filter(caster.talents()::has).count());
    }
}
