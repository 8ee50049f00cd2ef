package android.net;

public class Uri {
    public String path;
}
