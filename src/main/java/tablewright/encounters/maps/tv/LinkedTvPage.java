package tablewright.encounters.maps.tv;

import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.maps.MapImages;
import tablewright.platform.api.Public;
import tablewright.platform.api.Refusal;

/** The TV screen for whoever has the campaign's secret link. */
@Path("/tv/{secret}")
public class LinkedTvPage {
    @Inject
    Screens screens;

    @Inject
    TvLinks links;

    @Inject
    MapImages images;

    @GET
    @Public
    @Produces(MediaType.TEXT_HTML)
    public TemplateInstance page(@RestPath String secret) {
        return screens.page(campaignOf(secret), "/tv/" + secret, "/tv/" + secret, /* dm= */ false);
    }

    /** A screen whose link has been replaced loads its page again, which clears it and says why. */
    @GET
    @Path("screen")
    @Public
    @Produces(MediaType.TEXT_HTML)
    public Response screen(@RestPath String secret, @RestQuery @Nullable String seen) {
        return links.campaignOf(secret)
                .map(campaignId -> screens.update(campaignId, "/tv/" + secret, seen))
                .orElseGet(() -> Response.status(404).header("HX-Refresh", true).build());
    }

    @GET
    @Path("map-images/{key}")
    @Public
    public Response image(@RestPath String secret, @RestPath String key) {
        return images.serve(campaignOf(secret), key, false);
    }

    private long campaignOf(String secret) {
        return links.campaignOf(secret)
                .orElseThrow(() ->
                        Refusal.notFound("This TV link is mistyped or no longer works. Ask the DM for the new one."));
    }
}
