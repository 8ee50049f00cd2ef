package android.view;

public class MotionEvent {
    private final int action;
    private final float x, y;
    public float scrolledUp;

    public MotionEvent(int action, float x, float y) { this.action = action; this.x = x; this.y = y; }
    public int getActionMasked() { return action; }
    public float getAxisValue(int axis) { return axis == 9 ? scrolledUp : 0; }
    public int getActionIndex() { return 0; }
    public int getPointerCount() { return 1; }
    public int getPointerId(int index) { return 0; }
    public float getX(int index) { return x; }
    public float getY(int index) { return y; }
}
