package tablewright.rules.individualspeed;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Rescoring;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Effect;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** One monster's own Dexterity score, and the feet by which that makes it faster than its kind. */
public record RolledDexterity(int score, int feet, boolean changesEverything) implements Effect.Reshaping {
    @Override
    public String label() {
        return "Own DEX " + score + (feet == 0 ? "" : ": " + Figure.signed(feet) + " ft.");
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    /** Where only the speed changes, all who are as fast share a sheet. */
    @Override
    public @Nullable Reshaping reshaping() {
        if (changesEverything) {
            return this;
        }
        return feet == 0 ? null : new RolledDexterity(0, feet, false);
    }

    @Override
    public Sheet reshape(Sheet sheet) {
        return changesEverything ? sheet.variant(this, this::reshape) : sheet.atAnotherPace(this, this::reshape);
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        int listed = MonsterSpeed.walkingSpeed(creature);
        int own = Pace.adjusted(listed, feet);
        var paced = creature.changed(draft -> {
            draft.speed = creature.speed() == listed ? own : creature.speed();
            draft.nature = creature.nature().speeds().isEmpty()
                    ? creature.nature()
                    : creature.nature().with(Nature.Gait.WALK, own);
        });
        return changesEverything ? Rescoring.of(paced, Ability.DEX, score) : paced;
    }
}
