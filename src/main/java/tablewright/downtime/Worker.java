package tablewright.downtime;

import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.play.api.Deputy;
import tablewright.play.api.Habits;
import tablewright.rules.downtime.Lesson;
import tablewright.rules.fight.Line;
import java.util.List;
import java.util.Map;
import tablewright.play.api.Replay;

/** A character at work, whose sheet may change between one job's check and the next. */
final class Worker {
    private final Characters characters;
    private final Replay.Seating seating;
    private CharacterSheet sheet;
    private boolean outOfDate;

    Worker(CharacterSheet sheet, boolean typesDice, Characters characters) {
        this.sheet = sheet;
        this.characters = characters;
        // Whether to spend luck or the like on a check is left to the bot: it costs nothing that a night does not renew.
        var habits = new Habits(typesDice, true, Map.of());
        this.seating = new Replay.Seating(combatant -> habits, List.of(), Deputy.NOBODY, false);
    }

    Replay.Seating seating() {
        return seating;
    }

    CharacterSheet sheet() {
        if (outOfDate) sheet = characters.sheet(sheet.campaignId(), sheet.id()).orElseThrow();
        outOfDate = false;
        return sheet;
    }

    void learn(Lesson lesson, String what) {
        characters.amend(sheet.campaignId(), sheet.id(), what, facts -> facts.with(lesson.applyTo(facts.build(), true)));
        outOfDate = true;
    }

    void note(String title, List<Line> lines) {
        characters.note(sheet.campaignId(), sheet.id(), title, lines);
    }
}
