package tablewright.campaigns.journal;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.calendar.TypedDate;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Viewer;
import tablewright.platform.api.Visit;

/** The journal: all of it for a DM, and its handouts for a player. */
@Path("/campaigns/{id}/journal")
@Produces(MediaType.TEXT_HTML)
public class JournalPage {
    @Inject
    Campaigns campaigns;

    @Inject
    Notes notes;

    @Inject
    Calendar calendar;

    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    @Inject
    Viewer viewer;

    @Inject
    Visit visit;

    record Search(String words, String subject, List<Subject> subjects, long revision) {}

    /** The fields of a note's form. */
    public record NoteForm(
            @RestForm @Nullable String title,
            @RestForm @Nullable String subject,
            @RestForm @Nullable String day,
            @RestForm @Nullable String month,
            @RestForm @Nullable String year,
            @RestForm @Nullable String text,
            @RestForm boolean shared,
            @RestForm long version) {
        TypedNote typed() {
            return new TypedNote(title, subject, new TypedDate(day, month, year), text, shared, version);
        }
    }

    @CheckedTemplate(basePath = "campaigns/journal")
    static class Templates {
        static native TemplateInstance list(
                Membership membership, Calendar.Today today, Search search, Notes.Found found);

        static native TemplateInstance one(Membership membership, Note note);

        static native TemplateInstance editor(
                Membership membership, Note note, Almanac almanac, List<Subject> subjects);
    }

    @GET
    public TemplateInstance list(
            @RestPath long id,
            @RestQuery @DefaultValue("") String q,
            @RestQuery @DefaultValue("") String subject,
            @RestQuery @Nullable String page) {
        long revision = live.revision(Campaigns.channel(id));
        var reader = campaigns.memberOf(viewer, id);
        return Templates.list(
                reader,
                calendar.today(id),
                new Search(q, subject, List.of(Subject.values()), revision),
                notes.search(reader, q, subject, page));
    }

    @GET
    @Path("new")
    public TemplateInstance blank(@RestPath long id) {
        var dm = campaigns.dmOf(viewer, id);
        return editor(dm, Note.blank(calendar.today(id)));
    }

    @POST
    public Response write(@RestPath long id, @BeanParam NoteForm form) {
        var dm = campaigns.dmOf(viewer, id);
        return toNote(id, notes.keyOf(commands.once(() -> notes.write(dm, form.typed()))));
    }

    @GET
    @Path("{key}")
    public TemplateInstance one(@RestPath long id, @RestPath String key) {
        var reader = campaigns.memberOf(viewer, id);
        return Templates.one(reader, notes.read(reader, key));
    }

    @GET
    @Path("{key}/edit")
    public TemplateInstance editor(@RestPath long id, @RestPath String key) {
        var dm = campaigns.dmOf(viewer, id);
        return editor(dm, notes.read(dm, key));
    }

    @POST
    @Path("{key}")
    public Response edit(@RestPath long id, @RestPath String key, @BeanParam NoteForm form) {
        notes.edit(campaigns.dmOf(viewer, id), key, form.typed());
        return toNote(id, key);
    }

    @POST
    @Path("{key}/share")
    public Response share(@RestPath long id, @RestPath String key, @RestQuery boolean shared) {
        notes.share(campaigns.dmOf(viewer, id), key, shared);
        return toNote(id, key);
    }

    @POST
    @Path("{key}/delete")
    public Response delete(@RestPath long id, @RestPath String key) {
        notes.delete(campaigns.dmOf(viewer, id), key);
        return visit.redirect("/campaigns/" + id + "/journal");
    }

    private TemplateInstance editor(Membership dm, Note note) {
        return Templates.editor(dm, note, calendar.today(dm.campaignId()).almanac(), List.of(Subject.values()));
    }

    private Response toNote(long id, String key) {
        return visit.redirect("/campaigns/" + id + "/journal/" + key);
    }
}
