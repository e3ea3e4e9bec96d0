/*
 * Preloaded into Wine. Asked for any process's CPU time, Wine 8 calls times() and so reports the asker's own. The
 * grader asks on the thread that started the program, so times() answers here for that thread's latest child.
 */
#define _GNU_SOURCE
#include <pthread.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

/* In shared memory, because Wine forks twice and only the grandchild knows its own id. */
static _Thread_local pid_t *latest_child;

static void make_room(void) {
    if (latest_child == NULL) {
        void *room = mmap(NULL, sizeof(pid_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        latest_child = room == MAP_FAILED ? NULL : room;
    }
}

static void sign(void) {
    if (latest_child != NULL) {
        *latest_child = getpid();
    }
}

__attribute__((constructor)) static void watch_forks(void) {
    pthread_atfork(make_room, NULL, sign);
}

clock_t times(struct tms *answer) {
    clock_t now = syscall(SYS_times, answer);
    if (answer != NULL && latest_child != NULL) {
        clockid_t clock;
        struct timespec used = {0};
        if (clock_getcpuclockid(*latest_child, &clock) == 0) {
            clock_gettime(clock, &used);
        }
        long ticks = sysconf(_SC_CLK_TCK);
        *answer = (struct tms){.tms_utime = used.tv_sec * ticks + used.tv_nsec * ticks / 1000000000};
    }
    return now;
}
