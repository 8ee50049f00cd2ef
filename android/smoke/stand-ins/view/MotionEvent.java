package android.view;

public class MotionEvent {
    private final int action;
    private final float x, y;

    public MotionEvent(int action, float x, float y) { this.action = action; this.x = x; this.y = y; }
    public int getActionMasked() { return action; }
    public int getActionIndex() { return 0; }
    public int getPointerCount() { return 1; }
    public int getPointerId(int index) { return 0; }
    public float getX(int index) { return x; }
    public float getY(int index) { return y; }
}
