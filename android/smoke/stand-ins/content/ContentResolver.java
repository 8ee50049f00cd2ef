package android.content;

import java.io.*;

public class ContentResolver {
    /** As from Android 10, only a mode with t truncates. */
    public OutputStream openOutputStream(android.net.Uri uri, String mode) throws IOException {
        RandomAccessFile file = new RandomAccessFile(uri.parts.getPath(), "rw");
        if (mode.contains("t")) file.setLength(0);
        return java.nio.channels.Channels.newOutputStream(file.getChannel());
    }
    public OutputStream openOutputStream(android.net.Uri uri) throws IOException { return openOutputStream(uri, "w"); }
    public InputStream openInputStream(android.net.Uri uri) throws IOException { return new FileInputStream(uri.parts.getPath()); }
}
