package tablewright.downtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Happening;
import tablewright.downtime.views.Detail;
import tablewright.downtime.views.RequestView;
import tablewright.rules.sheet.Figure;
import tablewright.rules.wealth.Coins;

/** Puts one request into words for one viewer, and says what they can do about it. */
record Description(
        RequestRow row, Standing standing, @Nullable Happening operation) {
    RequestView view() {
        var petition = row.petition();
        var progress = row.progress();
        var headway = progress.headway();
        var prompt = progress.prompt();
        var dice = prompt == null || row.status != RequestStatus.APPROVED ? null : prompt.dice();
        return new RequestView(
                row.id,
                row.version,
                row.characterId,
                character().map(CharacterSheet::name).orElse(petition.characterName()),
                petition.activity(),
                petition.title(),
                row.status.key(),
                state(),
                terms(),
                petition.note(),
                petition.reply(),
                row.status == RequestStatus.OFFERED ? petition.changes() : List.of(),
                headway.daysDone(),
                headway.stint().days(),
                headway.daysSpent(),
                headway.copperSpent(),
                notice(),
                progress.verdict(),
                awaitsViewer(),
                prompt == null || dice == null
                        ? null
                        : new RequestView.Roll(
                                Requests.rollInHand(progress), prompt.text(), dice.count(), dice.sides()),
                progress.log().stream()
                        .map(it -> new RequestView.Entry(standing.date(it.day()), it.text()))
                        .toList(),
                operation,
                actions());
    }

    private Optional<CharacterSheet> character() {
        return Optional.ofNullable(standing.party().get(row.characterId));
    }

    private boolean awaitsViewer() {
        return row.awaited().stream().anyMatch(standing::actsFor)
                || (operation != null && !operation.questions().isEmpty());
    }

    private boolean isFirstInQueue() {
        var queue = standing.queueOf(row.characterId);
        return !queue.isEmpty() && queue.get(0).id == row.id;
    }

    private boolean isWorkable() {
        return character().filter(it -> Workshop.canWorkOn(row, it)).isPresent();
    }

    private RequestView.State state() {
        var ending = row.progress().ending();
        boolean consents = row.petition().team() != null;
        return switch (row.status) {
            case SUBMITTED ->
                row.awaited().isEmpty()
                        ? new RequestView.State("Waits for the DM", "")
                        : new RequestView.State("Waits for consent", "accent");
            case OFFERED -> new RequestView.State(consents ? "Waits for consent" : "New terms to accept", "accent");
            case APPROVED ->
                consents
                        ? new RequestView.State(row.sceneId == null ? "Ready to begin" : "On the table", "accent")
                        : stateOfWork();
            case DECLINED -> new RequestView.State("Declined", "bad");
            case WITHDRAWN -> new RequestView.State("Withdrawn", "");
            case FINISHED ->
                ending != null && ending.success()
                        ? new RequestView.State(
                                row.petition().isFreeText()
                                                && row.petition().terms().ability() == null
                                        ? "Done"
                                        : "Succeeded",
                                "good")
                        : new RequestView.State(consents ? "Interrupted" : "Failed", "bad");
        };
    }

    private RequestView.State stateOfWork() {
        if (row.progress().prompt() != null) return new RequestView.State("Waits for a roll", "accent");
        if (row.progress().headway().held()) return new RequestView.State("Go on?", "accent");
        if (!isWorkable() || standing.lacksGold(row)) return new RequestView.State("Paused", "warn");
        return isFirstInQueue() ? new RequestView.State("Under way", "good") : new RequestView.State("Queued", "");
    }

    private String notice() {
        if (row.status.isUndecided()
                && row.petition().team() != null
                && !row.awaited().isEmpty()) {
            return row.awaited().stream()
                    .map(standing::nameOf)
                    .collect(Collectors.joining(", ", "Consent is still needed from ", "."));
        }
        if (row.status != RequestStatus.APPROVED || row.petition().team() != null) return "";
        String name = standing.nameOf(row.characterId);
        if (!isWorkable()) return "Paused: " + name + " is dead, or this rule has been switched off.";
        if (!standing.lacksGold(row)) return "";
        long needed =
                row.progress().headway().nextDayCosts(row.petition().terms().lifestyle());
        return "The gold has run out. The next day costs " + Coins.worth(needed) + ", and " + name + " has "
                + Coins.worth(standing.purseForWork(row.characterId)) + ". The work goes on when there is enough.";
    }

    private List<Detail> terms() {
        var petition = row.petition();
        var terms = petition.terms();
        var team = petition.team();
        var details = new ArrayList<Detail>();
        if (team != null) {
            String hired = terms.source() + ", hired (" + Figure.signed(team.hiredBonus())
                    + (team.hiredAdvantage() ? ", advantage)" : ")");
            details.add(Detail.of("Surgeon", team.surgeon() == null ? hired : standing.nameOf(team.surgeon())));
            details.add(Detail.of(
                    "Assisting",
                    team.assistants().stream().map(standing::nameOf).collect(Collectors.joining(", "))));
            details.add(Detail.of("Anesthesia", team.anesthesia() ? "Yes" : "No"));
            long fee = terms.priceOr(0);
            details.add(Detail.of("Fee", fee == 0 ? "" : Coins.worth(fee) + ", paid by " + petition.characterName()));
        } else {
            character().ifPresent(character -> {
                details.add(Detail.of(Petitions.sourceLabel(petition, character.rules()), terms.source()));
                Offerings.course(petition, character).ifPresent(course -> {
                    details.add(Detail.of("Takes", course.outline()));
                    course.check()
                            .filter(it -> row.status.isOpen())
                            .ifPresent(check -> details.add(Detail.of("Ends with", check.toString())));
                });
            });
            var lifestyle = terms.lifestyle();
            details.add(
                    Detail.of("Living", lifestyle.label() + ", " + Coins.worth(lifestyle.dailyCopper()) + " a day"));
        }
        if (standing.viewer().isDm() && row.status == RequestStatus.SUBMITTED) {
            details.add(Detail.of("Has", Coins.worth(standing.unreserved(row.characterId)) + " to spend"));
        }
        return details.stream()
                .filter(it -> !it.label().isEmpty() && !it.value().isEmpty())
                .toList();
    }

    private List<String> actions() {
        var actions = new ArrayList<String>();
        BiConsumer<String, Boolean> offer = (action, open) -> {
            if (open) actions.add(action);
        };
        boolean present = character().isPresent();
        boolean dm = standing.viewer().isDm();
        boolean owner = standing.actsFor(row.characterId) && present;
        boolean undecided = row.status.isUndecided();
        boolean approved = row.status == RequestStatus.APPROVED && row.sceneId == null;
        boolean surgery = row.petition().team() != null;
        boolean asked = undecided && row.awaited().stream().anyMatch(standing::actsFor);
        var progress = row.progress();
        boolean daysInHand =
                standing.daysOf(row.characterId).count() > 0 && !standing.lacksGold(row) && isFirstInQueue();
        offer.accept("approve", dm && present && row.status == RequestStatus.SUBMITTED);
        offer.accept("decline", dm && undecided);
        offer.accept("terms", dm && present && (undecided || approved));
        offer.accept("agree", asked);
        offer.accept("refuse", asked);
        offer.accept("edit", owner && undecided);
        offer.accept("withdraw", owner && undecided);
        offer.accept("begin", approved && surgery);
        offer.accept("roll", owner && approved && progress.prompt() != null);
        offer.accept(
                "resume",
                owner
                        && approved
                        && progress.prompt() == null
                        && (progress.headway().held() || daysInHand));
        offer.accept("first", owner && approved && !surgery && !isFirstInQueue());
        offer.accept("stop", owner && approved);
        offer.accept("undo", dm && present && row.status == RequestStatus.FINISHED);
        offer.accept(
                "tell",
                dm && row.status == RequestStatus.FINISHED && row.petition().own() != null);
        return actions;
    }
}
