package tablewright.downtime.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.campaigns.api.Membership;
import tablewright.downtime.Inbox;
import tablewright.downtime.Requests;
import tablewright.downtime.Theater;
import tablewright.downtime.Undoing;
import tablewright.platform.api.Commands;
import tablewright.platform.api.Refusal;

/** Carries out an {@link Order} once, for somebody who may give it. */
@ApplicationScoped
class Dispatch {
    @Inject
    Requests requests;

    @Inject
    Inbox inbox;

    @Inject
    Undoing undoing;

    @Inject
    Theater theater;

    @Inject
    Commands commands;

    void carryOut(Membership member, long id, Order order) {
        var kind = order.kind();
        if (!member.isDm()
                && List.of(Order.Kind.APPROVE, Order.Kind.DECLINE, Order.Kind.UNDO, Order.Kind.TELL)
                        .contains(kind)) {
            throw Refusal.forbidden("Only the DM can give the command “" + kind.key() + "”.");
        }
        once(() -> {
            switch (kind) {
                case APPROVE -> inbox.approve(member, List.of(new Inbox.Seen(id, order.version())));
                case DECLINE -> inbox.decline(member, id, order.reason());
                case UNDO -> undoing.undoResult(member, id);
                case TELL -> inbox.tell(member, id, order.reason());
                case AGREE -> requests.agree(member, id, order.version());
                case REFUSE -> requests.refuse(member, id);
                case WITHDRAW -> requests.withdraw(member, id);
                case STOP -> requests.stop(member, id);
                case FIRST -> requests.putFirst(member, id);
                case RESUME -> requests.resume(member, id);
                case ROLL -> requests.roll(member, id, order.faces(), order.roll());
                case BEGIN -> theater.begin(member, id);
            }
        });
    }

    /** For work that makes nothing with an id. */
    void once(Runnable work) {
        commands.once(() -> {
            work.run();
            return 0;
        });
    }
}
