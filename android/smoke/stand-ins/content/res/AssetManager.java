package android.content.res;

import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the APK itself. As on a phone, a name must be a file's, exactly, and a read may give less than was asked. */
public final class AssetManager {
    private static final int LONGEST_READ = 4096;
    public static final AtomicInteger opened = new AtomicInteger(), closed = new AtomicInteger();
    public static volatile boolean isUnreadable;

    public InputStream open(String name) throws IOException {
        ZipFile apk = new ZipFile(System.getenv("SMOKE_APK"));
        ZipEntry entry = apk.getEntry("assets/" + name);
        if (entry == null || entry.isDirectory() || isUnreadable) {
            apk.close();
            throw new FileNotFoundException(name);
        }
        opened.incrementAndGet();
        return new FilterInputStream(apk.getInputStream(entry)) {
            @Override
            public int read(byte[] into, int start, int length) throws IOException {
                return super.read(into, start, Math.min(length, LONGEST_READ));
            }

            @Override
            public void close() throws IOException {
                closed.incrementAndGet();
                apk.close();
            }
        };
    }
}
