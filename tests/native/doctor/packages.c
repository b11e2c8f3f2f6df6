/* An app's packages and libraries. */
#include "support.h"

#define MANIFEST "{\"libraries\": {\"TorchSharp/0.107.0\": {}, \"Serilog/4.0.0\": {}, \"libtorch-cpu/2.10.0\": {}}}"
#define APP "mkdir 'my [app]' && printf '\\357\\273\\277" MANIFEST "\\r\\n' >'my [app]/A.deps.json' && "

START_TEST(default_patterns_choose_what_matters) {
    run(0, APP "touch 'my [app]/liba.so' 'my [app]/libtorch.so' &&" DOCTOR " --app 'my [app]'");
    expect("app.manifests.0.file", "/*/A.deps.json");
    expect("app.manifests.0.packages",
           "?{\"name\":\"TorchSharp\",\"version\":\"0.107.0\"},{\"name\":\"libtorch-cpu\",\"version\":\"2.10.0\"}?");
    expect("app.library_files.0", "/*/libtorch.so");
    expect("app.loaded_libraries", "*/libwick.so.1\"*");
    ck_assert_ptr_null(strstr(output, "/libc.so"));
}
END_TEST

START_TEST(patterns_can_be_replaced) {
    run(0, APP DOCTOR " --app my*/A.deps.json --packages 'seri*, libc.so*'");
    expect("app.manifests.0.packages", "?{\"name\":\"Serilog\",\"version\":\"4.0.0\"}?");
    expect("app.loaded_libraries.0", "/*/libc.so.6");
    expect("app.loaded_libraries.1", "absent");
}
END_TEST

START_TEST(the_running_app_is_the_default) {
    run(0, APP "cp $WICK my*/ && my*/wick doctor --json --library $LIB/libwick.so");
    expect("app.manifests.0.packages.0.name", "TorchSharp");
}
END_TEST

START_TEST(a_bad_app_is_reported_and_is_no_failure) {
    run(0, DOCTOR " --app absent");
    expect("app.problem", "No such file*");
    run(0, DOCTOR " --app .");
    expect("app.problem", "*no .deps.json*");
    run(0, "printf '{\\n\"libraries\": ' >a.deps.json; echo [] >b.deps.json; mkfifo c.deps.json;" DOCTOR " --app .");
    expect("app.manifests.0.problem", "*line 2*");
    expect("app.manifests.1.problem", "*no \"libraries\"*");
    expect("app.manifests.2.problem", "it is not a file");
    run(0, "cp $WICK . && ./wick doctor --json");
    expect("app.manifests.0.problem", "libwick_json.so*");
}
END_TEST

void add_package_tests(TCase *tests) {
    tcase_add_test(tests, default_patterns_choose_what_matters);
    tcase_add_test(tests, patterns_can_be_replaced);
    tcase_add_test(tests, the_running_app_is_the_default);
    tcase_add_test(tests, a_bad_app_is_reported_and_is_no_failure);
}
