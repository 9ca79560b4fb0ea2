if(HYPERINVEST_FUZZ)
  add_executable(fuzz read/fuzz.cpp)
  target_link_libraries(fuzz PRIVATE library)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  find_package(GTest QUIET)
  if(NOT GTest_FOUND)
    include(FetchContent)
    set(BUILD_GMOCK OFF CACHE BOOL "")
    set(INSTALL_GTEST OFF CACHE BOOL "")
    FetchContent_Declare(googletest
      GIT_REPOSITORY https://github.com/google/googletest.git
      GIT_TAG 52eb8108c5bdec04579160ae17225d66034bd723) # v1.17.0
    FetchContent_MakeAvailable(googletest)
  endif()
  file(GLOB tests CONFIGURE_DEPENDS *_test.cpp */*_test.cpp)
  add_executable(cpp-tests ${tests})
  target_link_libraries(cpp-tests PRIVATE library GTest::gtest_main)
  target_precompile_headers(cpp-tests PRIVATE <gtest/gtest.h>)
  add_test(NAME cpp COMMAND cpp-tests)

  add_executable(invest ../docs/invest.cpp)
  set_target_properties(invest PROPERTIES CXX_STANDARD 11)
  target_compile_options(invest PRIVATE -pedantic-errors)

  # Never built here: it gives clang-tidy the fuzzer's flags.
  add_library(fuzz OBJECT EXCLUDE_FROM_ALL read/fuzz.cpp)
  target_link_libraries(fuzz PRIVATE library)
endif()
