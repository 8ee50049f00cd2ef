package android.view;

public interface SurfaceHolder {
    interface Callback {
        void surfaceCreated(SurfaceHolder holder);
        void surfaceChanged(SurfaceHolder holder, int format, int width, int height);
        void surfaceDestroyed(SurfaceHolder holder);
    }

    interface Callback2 extends Callback {
        void surfaceRedrawNeeded(SurfaceHolder holder);

        default void surfaceRedrawNeededAsync(SurfaceHolder holder, Runnable finished) {
            surfaceRedrawNeeded(holder);
            finished.run();
        }
    }

    void addCallback(Callback callback);
    Surface getSurface();
}
