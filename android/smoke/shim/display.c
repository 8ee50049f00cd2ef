/* EGL on a phone's display: a swap waits for the next refresh. The window is a corner of an off-screen buffer. */
#include "shim.h"
#include <semaphore.h>
#include <stdatomic.h>
#include <time.h>

enum { LONGEST_SIDE = 1280, HANG_SECONDS = 120 };
enum { SAMPLES = 0x3031, SURFACE_TYPE = 0x3033, NONE = 0x3038, HEIGHT = 0x3056, WIDTH = 0x3057 };
enum { PBUFFER_BIT = 1, WINDOW_BIT = 4, RGBA = 0x1908, UNSIGNED_BYTE = 0x1401, RASTERIZER_DISCARD = 0x8C89 };

void *eglCreatePbufferSurface(void *display, void *config, const int *attributes);
void *eglGetProcAddress(const char *name);

static jint pixels[LONGEST_SIDE * LONGEST_SIDE];
static atomic_int width, height, swaps, frames;
static atomic_bool is_swapping, loses_next_swap, skips_pixels;
static sem_t refreshed;

__attribute__((constructor)) static void start(void) { sem_init(&refreshed, 0, 0); }

void *ANativeWindow_fromSurface(void *env, void *surface) { return pixels; }
void ANativeWindow_release(void *window) {}

/* Every attribute holds, and this phone is one of those without multisampling. */
unsigned eglChooseConfig(void *display, const int *wanted, void **configs, int size, int *count) {
    int attributes[64], length = 0;
    adopt_game_thread();
    for (; wanted[length] != NONE; length += 2) {
        int name = wanted[length], value = wanted[length + 1];
        if (name == SAMPLES && value > 0) fail("EGL was asked for multisampling, which this phone lacks");
        attributes[length] = name;
        attributes[length + 1] = name == SURFACE_TYPE && value == WINDOW_BIT ? PBUFFER_BIT : value;
    }
    attributes[length] = NONE;
    return REAL(eglChooseConfig)(display, attributes, configs, size, count);
}

void *eglCreateWindowSurface(void *display, void *config, void *window, const int *attributes) {
    return eglCreatePbufferSurface(display, config, (int[]){WIDTH, LONGEST_SIDE, HEIGHT, LONGEST_SIDE, NONE});
}

unsigned eglSwapBuffers(void *display, void *surface) {
    void (*read_pixels)(int, int, int, int, unsigned, unsigned, void *) = eglGetProcAddress("glReadPixels");
    check_no_exception();
    game_made_progress();
    swaps++;
    if (!atomic_exchange(&loses_next_swap, false)) {
        if (!skips_pixels) read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
        frames++;
    }
    void (*switch_capability)(unsigned) = eglGetProcAddress(skips_pixels ? "glEnable" : "glDisable");
    switch_capability(RASTERIZER_DISCARD);
    is_swapping = true;
    while (sem_wait(&refreshed)) continue;
    return 1;
}

/* After a change of size, the buffer that the game already holds is of no use to the display. */
NATIVE(void, resize, jint new_width, jint new_height) {
    loses_next_swap = width && (new_width != width || new_height != height);
    width = new_width;
    height = new_height;
    for (int i = 0; i < width * height; i++) pixels[i] = 0;
}

NATIVE(jboolean, awaitGame) {
    for (time_t start = time(NULL); !is_swapping && !game_is_asleep(); nanosleep(&(struct timespec){0, 20000}, NULL)) {
        if (time(NULL) > start + HANG_SECONDS) fail("the game's thread neither draws nor sleeps");
    }
    return is_swapping;
}

NATIVE(void, refresh) {
    if (atomic_exchange(&is_swapping, false)) sem_post(&refreshed);
}

/* From the frame after the next. Software GL spends most of a run on pixels that no check reads. */
NATIVE(void, skipPixels, jboolean skips) { skips_pixels = skips; }

NATIVE(jint, swaps) { return swaps; }
NATIVE(jint, frames) { return frames; }

NATIVE(jint, pixel, jint x, jint y) { return __builtin_bswap32(pixels[(height - 1 - y) * width + x]) >> 8; }

/* The steady clock moves only with the display, so a slow machine plays the same as a fast one. */
NATIVE(void, setClock, jlong now) {
    await_sound_thread();
    play_until(now);
    set_steady(now);
}
