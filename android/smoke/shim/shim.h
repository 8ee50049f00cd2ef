/* Plays Android's libraries on desktop Linux. What is not here comes from glibc and Mesa. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <jni.h>
#include <stdbool.h>

/* The real function that this one hides. */
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
/* A native method of Native.java. */
#define NATIVE(type, name, ...) JNIEXPORT type Java_app_quadrille_Native_##name(JNIEnv *env, jclass class, ##__VA_ARGS__)

_Noreturn void fail(const char *why);

/* aaudio.c */
void play_until(long long time);

/* runtime.c */
void adopt_game_thread(void);
void adopt_sound_thread(void);
void await_sound_thread(void);
void set_steady(long long now);
long long steady_now(void);
void check_no_exception(void);
bool game_is_asleep(void);
void game_made_progress(void);
