/* Linked after a program, to fork it for each case before any of its own code has run.
 *
 * It wakes only when the arguments are `--multong-resident` and the two pipes of the protocol that
 * `multong_runner::Runner::resident` describes. It calls nothing but `syscall`, since a program may
 * have its own `read` or `kill`. It must compile silently as any C or C++. */

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only glibc gives a constructor the arguments. */
#ifdef __GLIBC__

#ifndef __cplusplus
/* Strict C hides it. */
long syscall(long, ...); /* NOLINT(readability-redundant-declaration) */
#endif

enum {
    /* Forks share their addresses, so those are drawn anew now and then. */
    MOST_RUNS = 512,
    /* The runner learns a fork's peak memory only from our exit. */
    UNREPORTED_KILOBYTES = 16384,
    WORKING_FOLDER = -100
};

static int is_flag(const char *word) {
    const char *flag = "--multong-resident";
    for (; *flag != 0 && *word == *flag; flag++) {
        word++;
    }
    return *word == *flag;
}

__attribute__((constructor(101))) static void serve(int count, char **arguments) {
    long requests, replies, runs;
    unsigned char byte = 0;
    if (count != 4 || !is_flag(arguments[1])) {
        return;
    }
    requests = syscall(SYS_openat, WORKING_FOLDER, arguments[2], O_RDONLY);
    replies = syscall(SYS_openat, WORKING_FOLDER, arguments[3], O_WRONLY);
    for (runs = 1; syscall(SYS_write, replies, &byte, 1L) == 1; runs++) {
        struct rusage usage;
        int status;
        long child;
        if (syscall(SYS_read, requests, &byte, 1L) != 1) {
            break;
        }
        child = syscall(SYS_clone, (long)SIGCHLD, 0L, 0L, 0L, 0L);
        if (child == 0) {
            return;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) {
            break;
        }
        if (WIFSIGNALED(status)) {
            syscall(SYS_kill, syscall(SYS_getpid), WTERMSIG(status));
            break;
        }
        byte = (unsigned char)WEXITSTATUS(status);
        if (runs == MOST_RUNS || usage.ru_maxrss > UNREPORTED_KILOBYTES) {
            syscall(SYS_exit_group, byte);
        }
    }
    syscall(SYS_exit_group, 1);
}

#endif
