package tablewright.downtime;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.play.api.Deputy;
import tablewright.play.api.Habits;
import tablewright.play.api.Replay;
import tablewright.rules.downtime.Lesson;
import tablewright.rules.fight.Line;

/** A character at work, whose sheet may change between one job's check and the next. */
final class Worker {
    private final Characters characters;
    private final Replay.Seating seating;
    private final Map<Lesson, String> unwritten = new LinkedHashMap<>();
    private CharacterSheet sheet;

    Worker(CharacterSheet sheet, boolean typesDice, Characters characters) {
        this.sheet = sheet;
        this.characters = characters;
        // Whether to spend luck or the like on a check is left to the bot: it costs nothing that a night does not
        // renew.
        var habits = new Habits(typesDice, true, Map.of());
        this.seating = new Replay.Seating(combatant -> habits, List.of(), Deputy.NOBODY, false);
    }

    Replay.Seating seating() {
        return seating;
    }

    /** Its sheet, with every lesson so far that matters to this request. */
    CharacterSheet sheetFor(Petition petition) {
        var activity = Offerings.of(petition, sheet.rules()).orElseThrow();
        if (unwritten.keySet().stream().anyMatch(it -> it.bearsOn(activity))) {
            writeLessons();
            sheet = characters.sheet(sheet.campaignId(), sheet.id()).orElseThrow();
        }
        return sheet;
    }

    void learn(Lesson lesson, String name) {
        unwritten.put(lesson, name);
    }

    /** Changing a sheet is the slowest part of an advance, so lessons are written together. */
    void writeLessons() {
        if (unwritten.isEmpty()) return;
        characters.amend(
                sheet.campaignId(),
                sheet.id(),
                "Learned in downtime: " + String.join(", ", unwritten.values()),
                facts -> {
                    var build = facts.build();
                    for (var lesson : unwritten.keySet()) build = lesson.applyTo(build, true);
                    return facts.with(build);
                });
        unwritten.clear();
    }

    void note(String title, List<Line> lines) {
        characters.note(sheet.campaignId(), sheet.id(), title, lines);
    }
}
