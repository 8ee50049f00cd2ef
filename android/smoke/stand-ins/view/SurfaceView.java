package android.view;

public class SurfaceView extends View {
    public SurfaceHolder.Callback callback;
    public boolean isLeaving;

    public SurfaceView(android.content.Context context) { super(context); }
    public SurfaceHolder getHolder() { return added -> callback = added; }
}
