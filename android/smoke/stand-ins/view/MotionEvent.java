package android.view;

public class MotionEvent {
    public int action;
    public float x, y;
    public int getActionMasked() { return action; }
    public int getActionIndex() { return 0; }
    public int getPointerCount() { return 1; }
    public int getPointerId(int index) { return 0; }
    public float getX(int index) { return x; }
    public float getY(int index) { return y; }
}
