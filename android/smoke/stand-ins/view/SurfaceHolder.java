package android.view;

public interface SurfaceHolder {
    interface Callback {}
    default void addCallback(Callback callback) {}
    default Surface getSurface() { return new Surface(); }
}
