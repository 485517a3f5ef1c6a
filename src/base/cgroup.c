/* A container may see its own group at the top of /sys/fs/cgroup while /proc gives the name that it
 * has on the host. Climbing from that name to the top finds the quota in either case. */
#include "base/cgroup.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

/* Where a version of cgroups keeps the microseconds that a group may run for in each period. */
typedef struct hierarchy {
    const char *controller, *mount;
    const char *quota_file, *period_file;
    const char *period_format;
} hierarchy;

static const hierarchy hierarchies[] = {
    {"cpu", "/sys/fs/cgroup/cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us", "%lld"},
    {"", "/sys/fs/cgroup", "cpu.max", "cpu.max", "%*s %lld"},
};

static FILE *open_in(const char *root, const char *mount, const char *group, const char *name)
{
    char *path;

    if (asprintf(&path, "%s%s%s/%s", root, mount, group, name) < 0)
        return NULL;
    FILE *file = fopen(path, "re");
    free(path);
    return file;
}

/* Closes the file. Returns 0 if it has no number, or is NULL. */
static long long take_number(FILE *file, const char *format)
{
    long long number = 0;

    if (file) {
        if (fscanf(file, format, &number) != 1)
            number = 0;
        fclose(file);
    }
    return number;
}

/* Cuts `group` down as it climbs. */
static int tightest_quota(const char *root, const hierarchy *h, char *group)
{
    long long cpus = INT_MAX;

    for (char *end = strchr(group, '\0'); end; end = strrchr(group, '/')) {
        *end = '\0';
        long long quota = take_number(open_in(root, h->mount, group, h->quota_file), "%lld");
        if (quota <= 0)
            continue;
        long long period =
            take_number(open_in(root, h->mount, group, h->period_file), h->period_format);
        if (period > 0)
            cpus = MIN(cpus, DIVIDE_UP(quota, period));
    }
    return (int)cpus;
}

/* A line of /proc/self/cgroup is NUMBER:CONTROLLER,CONTROLLER:GROUP. */
static int quota_of_line(const char *root, char *line)
{
    strsep(&line, ":");
    char *controllers = strsep(&line, ":"), *group = strsep(&line, "\n");

    for (const char *name; group && (name = strsep(&controllers, ","));)
        for (size_t i = 0; i < COUNT_OF(hierarchies); i++)
            if (strcmp(name, hierarchies[i].controller) == 0)
                return tightest_quota(root, &hierarchies[i], group);
    return INT_MAX;
}

int cgroup_cpu_quota(const char *root)
{
    FILE *groups = open_in(root, "/proc", "/self", "cgroup");
    char *line = NULL;
    size_t capacity = 0;
    int cpus = INT_MAX;

    if (!groups)
        return cpus;
    while (getline(&line, &capacity, groups) > 0) {
        int quota = quota_of_line(root, line);
        cpus = MIN(cpus, quota);
    }
    free(line);
    fclose(groups);
    return cpus;
}
