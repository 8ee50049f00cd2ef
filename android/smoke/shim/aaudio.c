/* An AAudio stream that is heard by nobody. It starts with its whole capacity as its buffer, as a real one may. */
#include "shim.h"
#include <stdatomic.h>

enum { BURST = 128, CAPACITY = 32 * BURST };

static atomic_int buffer, buffer_when_written;

int AAudio_createStreamBuilder(void **builder) { return *builder = &buffer, 0; }
void AAudioStreamBuilder_setFormat(void *builder, int format) {}
void AAudioStreamBuilder_setChannelCount(void *builder, int count) {}
void AAudioStreamBuilder_setSampleRate(void *builder, int rate) {}
void AAudioStreamBuilder_setPerformanceMode(void *builder, int mode) {}
int AAudioStreamBuilder_delete(void *builder) { return 0; }

int AAudioStreamBuilder_openStream(void *builder, void **stream) {
    buffer = CAPACITY;
    *stream = &buffer;
    return 0;
}

int AAudioStream_getFramesPerBurst(void *stream) { return BURST; }
int AAudioStream_setBufferSizeInFrames(void *stream, int frames) { return buffer = frames; }
int AAudioStream_requestStart(void *stream) { return 0; }
int AAudioStream_requestStop(void *stream) { return 0; }
int AAudioStream_close(void *stream) { return 0; }

int AAudioStream_write(void *stream, const void *samples, int frames, long long timeout) {
    buffer_when_written = buffer;
    return frames;
}

NATIVE(jint, soundBursts) { return buffer_when_written / BURST; }
