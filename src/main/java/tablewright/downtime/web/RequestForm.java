package tablewright.downtime.web;

import jakarta.ws.rs.core.MultivaluedHashMap;
import java.util.List;
import java.util.Objects;
import tablewright.downtime.Surgeons;
import tablewright.downtime.TypedRequest;
import tablewright.downtime.views.ActivityMenu;
import tablewright.platform.api.Fields;
import tablewright.rules.downtime.Lifestyle;
import tablewright.rules.sheet.Figure;
import tablewright.rules.wealth.Coins;

/**
 * The form in which a player asks for one activity.
 *
 * @param path after that of the requests: empty for a new one
 */
public record RequestForm(ActivityMenu menu, ActivityMenu.Offer offer, TypedRequest typed, String path) {
    static RequestForm blank(ActivityMenu menu, ActivityMenu.Offer offer) {
        var empty = new Posted(new MultivaluedHashMap<>());
        List.of("persists", "anesthesia", "advantage")
                .forEach(it -> empty.fields().add(it, "on"));
        empty.fields().add("lifestyle", Lifestyle.MODEST.key());
        return new RequestForm(menu, offer, empty.request(), "");
    }

    public List<Lifestyle> lifestyles() {
        return List.of(Lifestyle.values());
    }

    public String daily(Lifestyle lifestyle) {
        return lifestyle.dailyCopper() == 0 ? "free" : Coins.worth(lifestyle.dailyCopper()) + " a day";
    }

    /** A subject that was typed is found again under the entry that asks for one of its kind. */
    public boolean isSubject(ActivityMenu.Item item) {
        String key = Objects.toString(typed.subject(), "");
        return item.key().equals(key)
                || (isNamed()
                        && key.startsWith(item.key() + ":")
                        && !item.asks().isEmpty());
    }

    private boolean isNamed() {
        return offer.subjects().stream()
                .flatMap(it -> it.items().stream())
                .noneMatch(it -> it.key().equals(typed.subject()));
    }

    public String name() {
        return isNamed() ? Objects.toString(typed.name(), "") : "";
    }

    public boolean isPatient(ActivityMenu.Item item) {
        return typed.patient() == null
                ? item.key().startsWith(menu.characterId() + ":")
                : item.key().equals(typed.patient() + ":" + typed.part());
    }

    public boolean isSurgeon(ActivityMenu.Item item) {
        return item.key().equals(String.valueOf(typed.surgeon()));
    }

    public boolean isAssistant(ActivityMenu.Item item) {
        return Fields.<Long>given(typed.assistants()).contains(Long.valueOf(item.key()));
    }

    public String hiredBonus() {
        return Objects.requireNonNullElse(typed.bonus(), Figure.signed(Surgeons.HIRED_BONUS));
    }

    public String hiredFee() {
        return Objects.requireNonNullElse(
                typed.price(), Coins.worth(Surgeons.HIRED_FEE).toString());
    }
}
