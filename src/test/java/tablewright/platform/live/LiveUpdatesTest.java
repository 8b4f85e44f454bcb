package tablewright.platform.live;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Secrets;
import tablewright.platform.database.DatabaseKind;
import tablewright.testing.EventStream;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class LiveUpdatesTest {
    private final Person person = Person.create();
    private final String channel = Secrets.random();

    @Inject
    LiveUpdates live;

    @Inject
    EntityManager database;

    @Inject
    Poll poll;

    @Test
    void aStreamCatchesUpAndThenReportsOnlyCommittedChanges() throws Exception {
        bump();
        bump();
        try (var behind = watch(1);
                var current = watch(2)) {
            assertThat(behind.next()).isEqualTo("changed 2");
            person.page().post("/probes/count/" + channel + "?fail=true").then().statusCode(409);
            QuarkusTransaction.requiringNew().run(() -> database.find(LiveChannel.class, channel).revision = 7);
            // Set behind this instance's back, as another instance would. On H2 there is none to look for.
            if (DatabaseKind.isEmbedded()) poll.look(List.of(channel));
            assertThat(current.next()).isEqualTo("changed 7");
            bump();
            assertThat(current.next()).isEqualTo("changed 8");
        }
    }

    @Test
    void simultaneousFirstBumpsAreAllCounted() {
        assertThat(Race.of(6, runner -> bump())).containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L, 6L);
    }

    @Test
    void signingOutEndsStreamsOfEveryKind() throws Exception {
        try (var stream = watch(0);
                var other = new EventStream(person, "/probes/silence")) {
            person.page().post("/sign-out");
            assertThat(stream.next()).isEqualTo(EventStream.END);
            assertThat(other.next()).isEqualTo(EventStream.END);
        }
    }

    @Test
    void thereCanBeMoreStreamsThanConnectionsOrThreads() throws Exception {
        var streams = new ArrayList<EventStream>();
        try {
            for (int tab = 0; tab < 250; tab++) streams.add(watch(0));
            bump();
            for (var stream : streams) assertThat(stream.next()).isEqualTo("changed 1");
        } finally {
            for (var stream : streams) stream.close();
        }
    }

    private long bump() {
        return QuarkusTransaction.requiringNew().call(() -> live.bump(channel));
    }

    private EventStream watch(long seen) throws Exception {
        return new EventStream(person, "/probes/events/" + channel + "?seen=" + seen);
    }
}
