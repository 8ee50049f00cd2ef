package android.os;

public class Process {
    public static boolean wasKilled;
    public static int myPid() { return 1; }
    public static void killProcess(int pid) { wasKilled = true; }
}
