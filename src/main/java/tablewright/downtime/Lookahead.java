package tablewright.downtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.characters.api.CharacterSheet;
import tablewright.downtime.views.Preview;
import tablewright.downtime.views.Timeline;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.FreeDays;
import tablewright.rules.downtime.Projection;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Workdays;
import tablewright.rules.wealth.Coins;

/** The timeline, and what some days would bring. Neither rolls a die. */
record Lookahead(Standing standing) {
    private static final int SHORTEST_TIMELINE = 10;

    private Map<RequestRow, Projection> queueOf(CharacterSheet character) {
        var queue = new LinkedHashMap<RequestRow, Projection>();
        standing.queueOf(character.id())
                .forEach(row -> Workshop.project(row, character).ifPresent(it -> queue.put(row, it)));
        return queue;
    }

    Timeline timeline() {
        var lanes = standing.party().values().stream().map(this::lane).toList();
        int days = lanes.stream()
                .flatMap(it -> it.stretches().stream())
                .mapToInt(it -> it.from() + it.days())
                .reduce(SHORTEST_TIMELINE, Math::max);
        return new Timeline(days, standing.date(standing.day() + days), lanes);
    }

    private Timeline.Lane lane(CharacterSheet character) {
        var stretches = new ArrayList<Timeline.Stretch>();
        boolean acts = standing.actsFor(character.id());
        int from = 0;
        int inHand = standing.daysOf(character.id()).count();
        for (var job : queueOf(character).entrySet()) {
            var row = job.getKey();
            int covered = Math.min(inHand, job.getValue().daysLeft());
            int days = job.getValue().daysLeft() - covered;
            inHand -= covered;
            // What a player asks for in their own words is between them and the DM, as is the state of their purse.
            stretches.add(new Timeline.Stretch(
                    acts || !row.petition().isFreeText() ? row.petition().title() : "Own affairs",
                    from,
                    days,
                    standing.date(standing.day() + from + days),
                    row.progress().waitsForItsOwner() || (acts && standing.lacksGold(row))));
            from += days;
        }
        String busy = from == 0 ? "Paused" : "Busy until " + standing.date(standing.day() + from);
        return new Timeline.Lane(character.name(), stretches.isEmpty() ? "Free" : busy, stretches);
    }

    Preview preview(int days, boolean grant) {
        long today = standing.day();
        var more = grant ? FreeDays.granted(days) : FreeDays.between(today, today + days);
        return new Preview(
                days,
                today,
                grant ? "" : standing.date(today + days),
                standing.party().values().stream()
                        .map(it -> outlook(it, more, grant))
                        .filter(it -> !it.items().isEmpty())
                        .toList());
    }

    private Preview.Outlook outlook(CharacterSheet character, FreeDays more, boolean grant) {
        var queue = queueOf(character);
        var left = Workdays.spend(
                List.copyOf(queue.values()),
                standing.daysOf(character.id()).plus(more),
                standing.purseForWork(character.id()),
                standing.day());
        var items = new ArrayList<Preview.Item>();
        queue.forEach((row, job) -> items.add(item(row, job, character, left.purse(), grant)));
        return new Preview.Outlook(character.name(), items);
    }

    private Preview.Item item(RequestRow row, Projection job, CharacterSheet character, long purse, boolean grant) {
        String title = row.petition().title();
        String paid = job.copperPaid() == 0 ? "" : " Costs " + Coins.worth(job.copperPaid()) + ".";
        if (row.progress().waitsForItsOwner()) {
            return new Preview.Item(title, "Waits for its player’s answer. The days are kept until then.", false, true);
        }
        if (job.endsOn().isPresent()) {
            boolean checks = Offerings.course(row.petition(), character)
                    .flatMap(Course::check)
                    .isPresent();
            String when = grant
                    ? " after " + Stint.counted(job.daysWorked(), "day")
                    : " on " + standing.date(job.endsOn().getAsLong());
            return new Preview.Item(title, (checks ? "Final check" : "Done") + when + "." + paid, true, false);
        }
        var headway = job.headway();
        String reached = "day " + headway.daysDone() + " of " + headway.stint().days();
        if (headway.nextDayCosts(job.terms().lifestyle()) > purse) {
            return new Preview.Item(title, "The gold runs out at " + reached + "." + paid, false, true);
        }
        return new Preview.Item(
                title, job.daysWorked() == 0 ? "Still queued." : "Gets to " + reached + "." + paid, false, false);
    }
}
