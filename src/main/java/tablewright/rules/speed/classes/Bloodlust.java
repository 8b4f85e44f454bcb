package tablewright.rules.speed.classes;

import java.util.List;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.feats.ExtraStrike;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** "Bloodlust": once a turn, a reckless miss in the Attack action is followed by another attack. */
record Bloodlust() implements Knack, Reacting.Asks {
    private static final String NAME = "Bloodlust";

    @Override
    public void attackEnded(Blow blow, Table table) {
        var berserker = blow.attacker();
        boolean due = !blow.hasLanded()
                && !blow.strike().isRanged()
                && !blow.strike().attack().isSpell()
                && blow.fight().active().equals(berserker)
                && berserker.canAct()
                && !berserker.budget().attacks().steps().isEmpty()
                && Qualities.has(berserker, Quality.RECKLESS)
                && !Counters.isUsedThisTurn(berserker, NAME);
        var strikes = due ? ExtraStrike.melee(berserker) : List.<Strike>of();
        if (!strikes.isEmpty()
                && table.agrees(berserker, Reacting.KIND, "Bloodlust: attack again?", "Attack", "Not now", true)) {
            Counters.useThisTurn(berserker, NAME);
            table.tell("speed.berserker.bloodlust", "{} attacks again in bloodlust.", berserker);
            ExtraStrike.make(berserker, NAME, strikes, table);
        }
    }
}
