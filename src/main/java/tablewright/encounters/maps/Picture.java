package tablewright.encounters.maps;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.resizers.configurations.ScalingMode;
import tablewright.platform.api.Refusal;

/** An uploaded image, drawn again as a JPEG so that nothing but its pixels is kept. */
public final class Picture {
    public static final int MOST_MEGABYTES = 20;
    private static final int MOST_MEGAPIXELS = 50;
    private static final int LONGEST_SIDE = 4096;
    private static final int SHORTEST_SIDE = 16;
    /** Under the 16 MB that MariaDB takes in one statement by default, even if every byte has to be escaped. */
    private static final int MOST_STORED_BYTES = 7 << 20;

    private static final Set<String> FORMATS = Set.of("png", "jpeg", "webp");

    static {
        // ImageIO may have been loaded before the WebP reader was on the class path.
        ImageIO.scanForPlugins();
    }

    final byte[] jpeg;
    private final double heightToWidth;

    private Picture(byte[] jpeg, double heightToWidth) {
        this.jpeg = jpeg;
        this.heightToWidth = heightToWidth;
    }

    /** One at a time, because a large image takes a few hundred megabytes to decode. */
    public static synchronized Picture read(byte[] file) {
        if (file.length > MOST_MEGABYTES << 20) {
            throw Refusal.badInput("The image is too large: the limit is " + MOST_MEGABYTES + " MB.");
        }
        try {
            int side = Math.min(LONGEST_SIDE, checkedLongestSide(file));
            var image = Thumbnails.of(new ByteArrayInputStream(file))
                    .size(side, side)
                    .scalingMode(ScalingMode.BILINEAR)
                    .addFilter(Picture::onWhite)
                    .asBufferedImage();
            var jpeg = new ByteArrayOutputStream();
            Thumbnails.of(image)
                    .scale(1)
                    .outputFormat("jpeg")
                    .outputQuality(0.85)
                    .toOutputStream(jpeg);
            if (jpeg.size() > MOST_STORED_BYTES) {
                throw Refusal.badInput("The image is too detailed to store. Scale it down and try again.");
            }
            return new Picture(jpeg.toByteArray(), (double) image.getHeight() / image.getWidth());
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            // The decoders report a damaged file with all kinds of exceptions.
            throw Refusal.badInput("The image is damaged and cannot be read. Save it again as a PNG or JPEG.");
        }
    }

    public double heightToWidth() {
        return heightToWidth;
    }

    /** Reads only the header, so that a small file cannot unpack into a huge image. */
    private static int checkedLongestSide(byte[] file) throws IOException {
        try (var stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            var readers = ImageIO.getImageReaders(stream);
            var reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                throw Refusal.badInput("That file is not a PNG, JPEG or WebP image.");
            }
            reader.setInput(stream);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            reader.dispose();
            if ((long) width * height > MOST_MEGAPIXELS * 1_000_000L || Math.min(width, height) < SHORTEST_SIDE) {
                throw Refusal.badInput("The image is " + width + " × " + height + " pixels. It must be at least "
                        + SHORTEST_SIDE + " each way, and at most " + MOST_MEGAPIXELS + " megapixels.");
            }
            return Math.max(width, height);
        }
    }

    /** A JPEG has no transparency, and dark lines on nothing would vanish on black. */
    private static BufferedImage onWhite(BufferedImage image) {
        var opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        var brush = opaque.createGraphics();
        brush.drawImage(image, 0, 0, Color.WHITE, null);
        brush.dispose();
        return opaque;
    }
}
