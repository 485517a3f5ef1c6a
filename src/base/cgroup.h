/* cgroup.h: the share of the CPUs that a container, or systemd, allows this process. */
#pragma once

/* The tightest quota on the process's control group and those above it, in CPUs, rounded up;
 * INT_MAX if there is none. `root` goes before /proc and /sys, and is "" outside tests. */
int cgroup_cpu_quota(const char *root);
