package tablewright.access;

import java.util.HashMap;
import java.util.Map;

/** One person's try at a line of the table, with the things that were made for it alone. */
public final class Attempt {
    private final StockedCampaign campaign;
    private final String they;
    private final Map<String, String> own = new HashMap<>();

    public Attempt(StockedCampaign campaign, String they) {
        this.campaign = campaign;
        this.they = they;
    }

    /** A request whose values are known, and which has yet to be sent. */
    public final class Ready {
        private final Request request;
        private final Map<String, String> values = new HashMap<>();

        private Ready(Request request) {
            this.request = request;
        }

        /** It must succeed. */
        public Answer send() {
            var answer = sendAs(sender(request), Map.of());
            if (!answer.isSuccess()) throw new AssertionError(request + " as " + sender(request) + ": " + answer);
            return answer;
        }

        Answer sendAs(String role, Map<String, String> swapped) {
            return campaign.person(role).send(message(role, swapped));
        }

        Message message(String role, Map<String, String> swapped) {
            return Message.of(request, name -> switch (name) {
                case "text" -> campaign.text(request.place());
                case "me" -> campaign.person(role).name;
                case "password" -> campaign.person(role).password;
                default -> swapped.getOrDefault(name, values.get(name));
            });
        }

        /** Sends the requests that follow it. */
        public void tidyUp(Answer answer) {
            if (request.then().stream().anyMatch(it -> it.target().contains("$made"))) {
                own.put("made", answer.pick(request.pick()));
            }
            request.then().forEach(it -> carryOut(it, false));
        }
    }

    /** Makes what it needs, sends those that go before it, and only then reads versions and the like. */
    public Ready prepare(Request request) {
        for (var value : request.values()) {
            if (!value.group(1).isEmpty()) {
                own.put(value.group(2), carryOut(campaign.table.made.get(value.group(2)), true));
            }
        }
        request.first().forEach(it -> carryOut(it, false));
        var ready = new Ready(request);
        for (var value : request.values()) {
            var name = value.group(2);
            if (!name.matches("text|me|password")) ready.values.put(name, valueOf(name, request));
        }
        return ready;
    }

    /** Returns the part of the answer that the line picks, if that is wanted. */
    String carryOut(Request request, boolean picks) {
        if (request.method().equals(Request.SIGN_IN)) {
            var person = campaign.person(sender(request));
            if (person.hasAccount()) person.signIn();
            return "";
        }
        var ready = prepare(request);
        var answer = ready.send();
        ready.tidyUp(answer);
        return picks ? answer.pick(request.pick()) : "";
    }

    private String valueOf(String name, Request request) {
        if (campaign.table.read.containsKey(name)) return carryOut(campaign.table.read.get(name), true);
        var value = own.getOrDefault(name, campaign.thing(name));
        if (value == null) throw new AssertionError(request + ": nothing has made $" + name);
        return value;
    }

    private String sender(Request request) {
        return request.sender().equals("they") ? they : request.sender();
    }
}
