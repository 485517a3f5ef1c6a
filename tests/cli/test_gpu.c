/* What --gpu says that it got. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/command.h"

#define RENDER "render sphere --size 32x32 --gpu -o out.png"
#define VENDORS "__EGL_VENDOR_LIBRARY_FILENAMES"

TEST(it_names_the_renderer)
{
    setenv(VENDORS, "/usr/share/glvnd/egl_vendor.d/50_mesa.json", true);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    run_sheen(0, RENDER);
    assert_contains(text_of("err"), "offers no GPU; drawing in software with llvmpipe");
}

TEST(under_sheen_run_it_is_sheen)
{
    run_sheen(0, "run -- \"$SHEEN\" " RENDER);
    assert_contains(text_of("err"), "the system's EGL is sheen");
    run_sheen(0, "render sphere --size 32x32 -o own.png");
    assert_int_equal(system("cmp out.png own.png"), 0);
}

TEST(no_driver_is_an_error)
{
    setenv(VENDORS, "none.json", true);
    run_sheen(1, RENDER);
    assert_contains(text_of("err"), "cannot use a GPU: no EGL driver is installed");
    assert_int_not_equal(access("out.png", F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_names_the_renderer),
        SCRATCH_TEST(under_sheen_run_it_is_sheen),
        SCRATCH_TEST(no_driver_is_an_error),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
