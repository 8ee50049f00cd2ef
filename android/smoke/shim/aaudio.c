/* AAudio over a 48 kHz output, on the steady clock. Which streams are fast is as in Android's AudioStreamTrack.cpp and
 * AudioTrack.cpp: those that ask for low latency, have a data callback, and need no resampling. The times differ from
 * phone to phone, and these are assumed. */
#include "shim.h"
#include <math.h>
#include <pthread.h>

enum { RATE = 48000, FAST_BURST = 192, SLOW_BURST = 960, CAPACITY_BURSTS = 16 };
enum { OPEN_MS = 60, START_MS = 20, FAST_OUTPUT_MS = 10, SLOW_OUTPUT_MS = 80, MS = 1000000 };
enum { FORMAT_FLOAT = 2, LOW_LATENCY = 12, USAGE_GAME = 14, DISCONNECTED = -899 };
enum { CLOSED, STILL, RUNNING };
#define AUDIBLE 0.003f

/* There is one builder and one stream at a time. */
static struct {
    int format, channels, rate, mode, usage;
    int (*on_data)(void *stream, void *user, float *samples, int frames);
    void (*on_error)(void *stream, void *user, int error);
} asked;
static struct {
    int state, burst, buffer;
    bool is_fast, is_dead;
    long long ready, next_callback;
} stream;
static long long onset;
static _Thread_local bool is_in_callback;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int AAudio_createStreamBuilder(void **builder) {
    adopt_sound_thread();
    asked = (__typeof__(asked)){0};
    return *builder = &asked, 0;
}

void AAudioStreamBuilder_setFormat(void *builder, int format) { asked.format = format; }
void AAudioStreamBuilder_setChannelCount(void *builder, int count) { asked.channels = count; }
void AAudioStreamBuilder_setSampleRate(void *builder, int rate) { asked.rate = rate; }
void AAudioStreamBuilder_setPerformanceMode(void *builder, int mode) { asked.mode = mode; }
void AAudioStreamBuilder_setUsage(void *builder, int usage) { asked.usage = usage; }
void AAudioStreamBuilder_setDataCallback(void *builder, void *callback, void *user) { asked.on_data = callback; }
void AAudioStreamBuilder_setErrorCallback(void *builder, void *callback, void *user) { asked.on_error = callback; }
int AAudioStreamBuilder_delete(void *builder) { return 0; }

int AAudioStreamBuilder_openStream(void *builder, void **opened) {
    if (stream.state != CLOSED) fail("a second stream was opened");
    if (asked.format != FORMAT_FLOAT || asked.channels != 1 || asked.usage != USAGE_GAME) fail("the stream is not a game's mono floats");
    if (!asked.rate) asked.rate = RATE;
    bool is_fast = asked.mode == LOW_LATENCY && asked.on_data && asked.rate == RATE;
    int burst = is_fast ? FAST_BURST : SLOW_BURST;
    stream = (__typeof__(stream)){STILL, burst, CAPACITY_BURSTS * burst, is_fast, .ready = steady_now() + OPEN_MS * MS};
    return *opened = &stream, 0;
}

int AAudioStream_getSampleRate(void *opened) { return asked.rate; }
int AAudioStream_getFramesPerBurst(void *opened) { return stream.burst; }
int AAudioStream_setBufferSizeInFrames(void *opened, int frames) { return stream.buffer = frames; }

static int become(int state) {
    if (is_in_callback) fail("a stream was started, stopped or closed in its own callback");
    if (stream.is_dead && state != CLOSED) return DISCONNECTED;
    pthread_mutex_lock(&lock);
    stream.next_callback = (stream.ready > steady_now() ? stream.ready : steady_now()) + START_MS * MS;
    stream.state = state;
    pthread_mutex_unlock(&lock);
    return 0;
}

int AAudioStream_requestStart(void *opened) { return become(RUNNING); }
int AAudioStream_requestStop(void *opened) { return become(STILL); }
int AAudioStream_close(void *opened) { return become(CLOSED); }

static long long length_of(int frames) { return 1000LL * MS * frames / asked.rate; }

void play_until(long long time) {
    pthread_mutex_lock(&lock);
    for (; stream.state == RUNNING && !stream.is_dead && asked.on_data && stream.next_callback < time;
         stream.next_callback += length_of(stream.burst)) {
        float samples[SLOW_BURST];
        is_in_callback = true;
        asked.on_data(&stream, NULL, samples, stream.burst);
        is_in_callback = false;
        long long heard = stream.next_callback + length_of(stream.buffer) + (stream.is_fast ? FAST_OUTPUT_MS : SLOW_OUTPUT_MS) * MS;
        for (int i = 0; i < stream.burst && !onset; i++) {
            if (fabsf(samples[i]) > AUDIBLE) onset = heard + length_of(i);
        }
    }
    pthread_mutex_unlock(&lock);
}

NATIVE(jint, soundState) { return await_sound_thread(), stream.state; }

NATIVE(jlong, takeOnset) {
    long long taken = onset;
    return onset = 0, taken;
}

NATIVE(void, unplug) {
    await_sound_thread();
    stream.is_dead = is_in_callback = true;
    if (asked.on_error) asked.on_error(&stream, NULL, DISCONNECTED);
    is_in_callback = false;
}
