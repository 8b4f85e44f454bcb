package tablewright.encounters.prep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tablewright.encounters.maps.Token;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

/**
 * One creature or character that needs a starting square.
 *
 * @param band shared by those who stand together until the DM places them
 */
record Starter(String key, String band, String name, Size size, Side side, boolean hidden, String wave) {

    static String keyOf(int groupId, int index) {
        return "g" + groupId + "-" + index;
    }

    static String keyOf(long characterId) {
        return "c" + characterId;
    }

    /** Those who are out of sight come last, so that nobody in view has to make room for them. */
    static List<Starter> in(Plan plan) {
        var all = new ArrayList<Starter>();
        for (var place : plan.party()) {
            var sheet = place.character().statBlock();
            var key = keyOf(place.character().id());
            if (place.takesPart())
                all.add(new Starter(key, "party", sheet.name(), sheet.size(), Side.PARTY, false, ""));
        }
        for (var squad : plan.squads()) {
            var group = squad.group();
            var name = group.shownAs().isEmpty() ? squad.creature().name() : group.shownAs();
            for (int i = 0; i < group.headcount(); i++) {
                all.add(new Starter(
                        keyOf(group.groupId(), i),
                        "g" + group.groupId(),
                        group.headcount() == 1 ? name : name + " " + (i + 1),
                        squad.creature().statBlock().size(),
                        group.side(),
                        group.hidden(),
                        group.wave()));
            }
        }
        all.sort(Comparator.comparing(it -> it.hidden || !it.wave.isEmpty()));
        return all;
    }

    Token at(Square square) {
        var looks = new ArrayList<>(List.of(side.key()));
        if (hidden) looks.add("unseen");
        if (!wave.isEmpty()) looks.add("later");
        var about = name + (hidden ? ", hidden" : "") + (wave.isEmpty() ? "" : ", comes with “" + wave + "”");
        return new Token(key, name, square, Space.of(size, square).width(), size, looks, about, "");
    }
}
