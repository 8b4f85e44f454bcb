package tablewright.platform.backups;

import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import tablewright.platform.api.Accounts;
import tablewright.platform.api.Viewer;

/** Lets a page offer the way to the backups to the one person who may take it: {@code inject:ownersLink.shown}. */
@Singleton
@Named
public class OwnersLink {
    @Inject
    Accounts accounts;

    @Inject
    Viewer viewer;

    public boolean isShown() {
        return accounts.isOwner(viewer.accountId());
    }
}
