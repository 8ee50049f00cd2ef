/* The clock, threads and JNI as the game's library meets them. The JVM and Mesa keep the real ones. */
#include "shim.h"
#include <errno.h>
#include <linux/futex.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>

/* miniquad yields once in each turn of its loop. This many turns with no frame and no sleep are a busy wait. */
enum { SPIN_TURNS = 100000 };

static JavaVM *vm;
static _Thread_local bool is_game_thread;
static atomic_llong nanoseconds;
static atomic_int idle_turns, exceptions;

/* The futex that a thread waits on, and the value that keeps it waiting. */
static struct sleeper {
    atomic_uint *_Atomic awaited;
    atomic_uint value;
    atomic_bool exists;
} game, sound;
static _Thread_local struct sleeper *self;

_Noreturn void fail(const char *why) {
    fprintf(stderr, "FAILED: %s\n", why);
    _Exit(1);
}

/* Deep binding makes the game's library look here first. System.loadLibrary then finds it loaded. */
NATIVE(void, loadGame) {
    (*env)->GetJavaVM(env, &vm);
    if (!dlopen("libquadrille.so", RTLD_NOW | RTLD_DEEPBIND)) fail(dlerror());
}

int *__errno(void) { return &errno; }

int __android_log_write(int level, const char *tag, const char *text) { return fprintf(stderr, "%s: %s\n", tag, text); }

int __system_property_get(const char *name, char *value) {
    return sprintf(value, "%s", strcmp(name, "ro.build.version.sdk") ? "" : getenv("SMOKE_API"));
}

void set_steady(long long now) { nanoseconds = now; }

long long steady_now(void) { return nanoseconds; }

int clock_gettime(clockid_t clock, struct timespec *time) {
    if (clock == CLOCK_REALTIME) return REAL(clock_gettime)(clock, time);
    *time = (struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000};
    return 0;
}

long syscall(long number, long a, long b, long c, long d, long e, long f) {
    int operation = b & FUTEX_CMD_MASK;
    bool is_sleep = self && number == SYS_futex && (operation == FUTEX_WAIT || operation == FUTEX_WAIT_BITSET);
    if (is_sleep) {
        if (is_game_thread) game_made_progress();
        self->value = c;
        self->awaited = (atomic_uint *)a;
    }
    long result = REAL(syscall)(number, a, b, c, d, e, f);
    if (is_sleep) self->awaited = NULL;
    return result;
}

/* Whoever wakes a thread changes its futex first, so this is right even before the thread runs again. */
static bool is_asleep(struct sleeper *thread) {
    atomic_uint *futex = thread->awaited;
    return futex && *futex == thread->value;
}

bool game_is_asleep(void) { return is_asleep(&game); }

void adopt_sound_thread(void) {
    if (is_game_thread) fail("the game's own thread waits for a stream to open");
    self = &sound;
    sound.exists = true;
}

void await_sound_thread(void) {
    while (sound.exists && !is_asleep(&sound)) nanosleep(&(struct timespec){0, 20000}, NULL);
}

void game_made_progress(void) { idle_turns = 0; }

int sched_yield(void) {
    if (is_game_thread && ++idle_turns > SPIN_TURNS) fail("the game's thread spins without drawing");
    return 0;
}

static JNIEnv *game_env;
static struct JNINativeInterface_ hotspot, art;

/* HotSpot clears the exception here. ART leaves it pending. */
static void describe_as_art(JNIEnv *env) {
    jthrowable exception = hotspot.ExceptionOccurred(env);
    exceptions++;
    hotspot.ExceptionDescribe(env);
    hotspot.Throw(env, exception);
}

static jobject pop_frame_checked(JNIEnv *env, jobject result) {
    check_no_exception();
    return hotspot.PopLocalFrame(env, result);
}

void adopt_game_thread(void) {
    is_game_thread = true;
    self = &game;
    (*vm)->AttachCurrentThread(vm, (void **)&game_env, NULL);
    art = hotspot = **game_env;
    art.ExceptionDescribe = describe_as_art;
    art.PopLocalFrame = pop_frame_checked;
    *game_env = &art;
}

void check_no_exception(void) {
    if (hotspot.ExceptionCheck(game_env)) fail("a Java exception is pending on the game's thread");
}

NATIVE(jint, exceptions) { return exceptions; }
