package tablewright.encounters.maps;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** Image files for tests. */
public final class Pictures {
    private Pictures() {}

    /** Its west half is red and its east half blue. */
    public static byte[] of(String format, int width, int height) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        var brush = image.createGraphics();
        brush.setColor(Color.RED);
        brush.fillRect(0, 0, width, height);
        brush.setColor(Color.BLUE);
        brush.fillRect(width / 2, 0, width, height);
        return file(image, format);
    }

    /** A JPEG of some megabytes, because noise does not compress. */
    public static byte[] noise() {
        int side = 2500;
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, side, side, new SplittableRandom(1).ints(6_250_000).toArray(), 0, side);
        return file(image, "jpeg");
    }

    static byte[] file(BufferedImage image, String format) {
        try {
            var file = new ByteArrayOutputStream();
            ImageIO.write(image, format, file);
            return file.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A JPEG from a phone that was held upright, with Exif data that says so and ends in the given words. */
    static byte[] photo(String words) {
        var jpeg = of("jpeg", 64, 32);
        var exif = HexFormat.of()
                .parseHex("457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000");
        var text = words.getBytes(StandardCharsets.US_ASCII);
        int afterJfif = 20;
        return ByteBuffer.allocate(jpeg.length + 4 + exif.length + text.length)
                .put(jpeg, 0, afterJfif)
                .putShort((short) 0xffe1)
                .putShort((short) (2 + exif.length + text.length))
                .put(exif)
                .put(text)
                .put(jpeg, afterJfif, jpeg.length - afterJfif)
                .array();
    }
}
