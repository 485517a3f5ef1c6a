#include "base/cgroup.h"

#include <limits.h>
#include <stdlib.h>

#include "io/scratch.h"

static void make_folders(void)
{
    assert_int_equal(system("mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/cpu/a/b"), 0);
}

TEST(version_2_gives_the_tightest_quota_on_the_way_up)
{
    assert_int_equal(cgroup_cpu_quota("."), INT_MAX);
    make_folders();
    write_text("proc/self/cgroup", "0::/a/b\n");
    write_text("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
    assert_int_equal(cgroup_cpu_quota("."), INT_MAX);
    write_text("sys/fs/cgroup/a/cpu.max", "250000 100000\n");
    assert_int_equal(cgroup_cpu_quota("."), 3);
    write_text("sys/fs/cgroup/a/b/cpu.max", "800000 100000\n");
    assert_int_equal(cgroup_cpu_quota("."), 3);
    write_text("sys/fs/cgroup/cpu.max", "5000 50000\n");
    assert_int_equal(cgroup_cpu_quota("."), 1);
}

TEST(version_1_reads_the_cpu_controllers_group)
{
    make_folders();
    write_text("proc/self/cgroup", "4:cpuset:/a\n3:cpuacct,cpu:/a/b\n0::/\n");
    write_text("sys/fs/cgroup/cpu/a/b/cpu.cfs_period_us", "100000\n");
    write_text("sys/fs/cgroup/cpu/a/b/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(cgroup_cpu_quota("."), INT_MAX);
    write_text("sys/fs/cgroup/cpu/a/b/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(cgroup_cpu_quota("."), 2);
}

TEST(a_container_may_see_its_group_at_the_top)
{
    make_folders();
    write_text("proc/self/cgroup", "3:cpu,cpuacct:/docker/0123abcd\n");
    write_text("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    write_text("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "400000\n");
    assert_int_equal(cgroup_cpu_quota("."), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(version_2_gives_the_tightest_quota_on_the_way_up),
        SCRATCH_TEST(version_1_reads_the_cpu_controllers_group),
        SCRATCH_TEST(a_container_may_see_its_group_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
