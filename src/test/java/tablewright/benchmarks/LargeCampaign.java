package tablewright.benchmarks;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tablewright.access.Request;
import tablewright.access.StockedCampaign;
import tablewright.exchange.imports.Fixtures;

/** Grows a stocked campaign to 10 characters, 2,000 creatures, 10,000 items, 500 fights and 50,000 ledger lines. */
final class LargeCampaign {
    private static final int MORE_CHARACTERS = 6;
    private static final int CREATURES = 2000;
    private static final int ITEMS = 10_000;
    private static final int FIGHTS = 500;
    private static final int LEDGER_LINES = 50_000;

    private static final int BATCH = 1000;
    private static final List<String> ORIGINALS =
            List.of("longsword", "shortbow", "dagger", "chain-mail", "lantern-hooded");
    private static final List<String> MAKERS =
            List.of("Dwarven", "Elven", "Gnomish", "Orcish", "Imperial", "Rusty", "Ancient");

    private LargeCampaign() {}

    static void addCharacters(StockedCampaign campaign) {
        for (int i = 0; i < MORE_CHARACTERS; i++) campaign.enlarge();
    }

    static void addCreaturesItemsAndFights(StockedCampaign campaign) {
        var blocks = IntStream.range(0, CREATURES).mapToObj(it -> Fixtures.statBlock("Eel " + it, 20 + it % 9));
        campaign.carryOut(byTheDm("POST /api$C/imports @'" + blocks.collect(Collectors.joining()) + "'"));
        for (int first = 0; first < ITEMS; first += BATCH) {
            var items = IntStream.range(first, first + BATCH).mapToObj(LargeCampaign::item);
            campaign.carryOut(byTheDm("POST /api$C/items/batch " + items.collect(Collectors.joining(",", "[", "]"))));
        }
        var fight = byTheDm("""
                POST /api$C/fights {"party":[{"creature":"veteran"}],"foes":[{"creature":"goblin","count":2}]}""");
        fight.then().add(byTheDm("POST /api/fights/$made/commands {\"type\":\"auto-play\"}"));
        for (int i = 0; i < FIGHTS; i++) campaign.carryOut(fight);
    }

    /** Copies one line for each character in turn while the server is stopped: so many commands would take minutes. */
    static void addLedgerLines(StockedCampaign campaign, Path data) throws SQLException {
        var url = "jdbc:h2:file:" + data.resolve("db") + ";MODE=MariaDB;DATABASE_TO_LOWER=TRUE;IFEXISTS=TRUE";
        long line = Long.parseLong(campaign.thing("line"));
        try (var connection = DriverManager.getConnection(url, "sa", "");
                var sql = connection.createStatement()) {
            sql.execute("""
                    INSERT INTO ledger_line (campaign_id, account_id, written_at, reason, reversed)
                    SELECT campaign_id, account_id, written_at, 'Wages', FALSE
                    FROM ledger_line, SYSTEM_RANGE(1, %d) WHERE id = %d""".formatted(LEDGER_LINES, line));
            sql.execute("""
                    INSERT INTO posting (line_id, receiver, coins, change_given, handed, goods, quantity, seen_name,
                        true_name, from_stack, from_inside, to_stack)
                    SELECT l.id, c.holder_id, p.coins, p.change_given, p.handed, p.goods, p.quantity, p.seen_name,
                        p.true_name, p.from_stack, p.from_inside, p.to_stack
                    FROM ledger_line l
                    JOIN posting p ON p.line_id = %1$d
                    JOIN (SELECT holder_id, ROW_NUMBER() OVER (ORDER BY id) AS place FROM player_character
                        WHERE campaign_id = (SELECT campaign_id FROM ledger_line WHERE id = %1$d)) c
                        ON c.place = 1 + MOD(l.id, 10)
                    WHERE l.reason = 'Wages'""".formatted(line));
        }
    }

    private static String item(int number) {
        var original = ORIGINALS.get(number % ORIGINALS.size());
        return """
                {"copyOf":"%s","fields":{"name":"%s %1$s %d","cost":"%d sp"}}""".formatted(original, MAKERS.get(number % MAKERS.size()), number, number * 37 % 5000);
    }

    private static Request byTheDm(String line) {
        return Request.read("the large campaign", "dm " + line);
    }
}
