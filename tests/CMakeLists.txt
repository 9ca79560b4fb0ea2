if(HYPERINVEST_FUZZ)
  add_executable(fuzz read/fuzz.cpp)
  target_link_libraries(fuzz PRIVATE library)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  find_package(GTest REQUIRED)
  file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
  add_executable(cpp-tests ${tests})
  target_link_libraries(cpp-tests PRIVATE library GTest::gtest_main)
  # Optimising the tests themselves would take longer than running them.
  target_compile_options(cpp-tests PRIVATE -O0)
  add_test(NAME cpp COMMAND cpp-tests)

  # Never built here: it gives clang-tidy the fuzzer's flags.
  add_library(fuzz OBJECT EXCLUDE_FROM_ALL read/fuzz.cpp)
  target_link_libraries(fuzz PRIVATE library)
endif()
