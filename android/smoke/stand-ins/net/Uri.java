package android.net;

public class Uri implements android.os.Parcelable {
    public final java.net.URI parts;

    public Uri(String text) { parts = java.net.URI.create(text); }
    public String getFragment() { return parts.getFragment(); }
}
