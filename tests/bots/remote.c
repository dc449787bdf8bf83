// Calls a library's functions on behalf of emulated.py. Their records are in a file that both have mapped.

#include <stdint.h>

// Declared here, as only the other processor's C library is installed, and not its headers.
long read(int file, void *bytes, long size), write(int file, const void *bytes, long size);
char *mmap(void *place, long size, int access, int sharing, int file, long offset);
void *dlopen(const char *path, int mode), *dlsym(void *library, const char *name), _exit(int status);

enum { ARGUMENTS = 6, READ_AND_WRITE = 3, SHARED = 1, NOW = 2 };

typedef int64_t Entry(int64_t, int64_t, int64_t, int64_t, int64_t, int64_t);

static struct {
    int64_t file, size;
    int64_t values[ARGUMENTS], is_offset[ARGUMENTS];
    char name[64], library[1024];
} call;

#ifdef __x86_64__
__attribute__((force_align_arg_pointer))
#endif
void _start(void) {
    char *shared = 0;
    while (read(0, &call, sizeof call) == sizeof call) {
        if (!shared) shared = mmap(0, call.size, READ_AND_WRITE, SHARED, call.file, 0);
        int64_t *v = call.values;
        for (int each = 0; each < ARGUMENTS; each++) v[each] += call.is_offset[each] ? (int64_t)shared : 0;
        int64_t result =
            ((Entry *)dlsym(dlopen(call.library, NOW), call.name))(v[0], v[1], v[2], v[3], v[4], v[5]);
        write(1, &result, sizeof result);
    }
    _exit(0);
}
