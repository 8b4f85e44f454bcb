package tablewright.encounters.maps.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.encounters.fights.views.FieldView;
import tablewright.encounters.fights.views.QuestionView;
import tablewright.encounters.maps.Token;
import tablewright.play.api.Prompt;

/**
 * What changes on a fight's map. It is made from one viewer's view alone, so it holds nothing that they may not know.
 *
 * @param question the id of the question that a tap answers, or empty
 * @param offersMove whether that question has the option that leads to a choice of destinations
 */
public record Pieces(
        String viewBox,
        List<Token> tokens,
        String question,
        boolean offersMove,
        String caption,
        Spots spots,
        List<FieldView.Zone> zones) {
    private static final String MOVE = "move";

    /** The map answers the first of the questions that has something on it. */
    public static Pieces of(FieldView field, List<QuestionView> questions) {
        var ids = field.tokens().stream().map(FieldView.Token::id).collect(Collectors.toSet());
        var asked = questions.stream()
                .filter(it ->
                        it.options().stream().anyMatch(offer -> offer.square() != null || ids.contains(offer.key())))
                .findFirst()
                .or(() -> questions.stream().findFirst());
        var offers = asked.map(QuestionView::options).orElse(List.of());
        var owner = asked.map(QuestionView::combatant).orElse("");
        var tokens = field.tokens().stream()
                // The fallen lie under those who stand over them, and riders sit on their mounts.
                .sorted(Comparator.comparing((FieldView.Token it) -> !it.down())
                        .thenComparing(FieldView.Token::size, Comparator.reverseOrder()))
                .map(it -> token(it, it.id().equals(owner), offers))
                .toList();
        var spots = asked.map(it -> Spots.of(it, field.tokens())).orElse(Spots.NONE);
        // A declaration has a move among its options too, and a stray tap on the map must not make it.
        boolean ownTurn = asked.map(QuestionView::ownTurn).orElse(false);
        boolean offersMove = ownTurn && offers.stream().anyMatch(it -> it.key().equals(MOVE));
        return new Pieces(
                "0 0 " + field.map().width() + " " + field.map().height(),
                tokens,
                asked.map(QuestionView::id).orElse(""),
                offersMove,
                asked.map(it -> offersMove
                                ? "Tap a square to move, or the token to see how far."
                                : caption(it, tokens, spots))
                        .orElse(""),
                spots,
                field.zones());
    }

    /** The DM can drag any token, and a player their own while it may move. */
    public boolean canCarry(Token token, boolean dm) {
        return dm || (token.is("asked") && (offersMove || spots.areMoves()));
    }

    private static String caption(QuestionView asked, List<Token> tokens, Spots spots) {
        if (spots.areMoves()) return "Tap a square to move " + asked.who() + ".";
        if (!spots.all().isEmpty()) return asked.text() + " Tap a marked square.";
        return tokens.stream().anyMatch(it -> it.is("target")) ? asked.text() + " Tap a ringed token." : "";
    }

    private static Token token(FieldView.Token seen, boolean asked, List<Prompt.Offer> offers) {
        var offer = offers.stream().filter(it -> it.key().equals(seen.id())).findFirst();
        var looks = new ArrayList<>(List.of(seen.side()));
        if (seen.active()) looks.add("active");
        if (seen.own()) looks.add("own");
        if (asked) looks.add("asked");
        if (offer.isPresent()) looks.add("target");
        if (seen.hidden()) looks.add("unseen");
        if (seen.health().equals("Dead")) looks.add("dead");
        else if (seen.down()) looks.add("down");
        else if (seen.prone()) looks.add("prone");
        if (seen.health().equals("Bloodied")) looks.add("bloodied");
        var about = Stream.of(
                        Stream.of(seen.health(), seen.hidden() ? "Hidden" : ""),
                        seen.effects().stream(),
                        offer.map(Prompt.Offer::hint).stream())
                .flatMap(Function.identity())
                .filter(it -> !it.isEmpty())
                .distinct()
                .collect(Collectors.joining(", ", seen.name() + ": ", ""));
        return new Token(
                seen.id(),
                seen.name(),
                seen.square(),
                seen.span(),
                seen.size(),
                looks,
                about,
                offer.map(Prompt.Offer::key).orElse(""));
    }
}
