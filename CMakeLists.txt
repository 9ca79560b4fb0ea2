cmake_minimum_required(VERSION 3.21)
project(hyperinvest LANGUAGES CXX)

option(HYPERINVEST_TESTS "Build the tests, with everything under sanitizers" OFF)
option(HYPERINVEST_FUZZ "Build the reader's fuzzer; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Fused multiply-adds would round differently from WebAssembly.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(EMSCRIPTEN)
  # These reach the linker too, which needs -fno-exceptions in newer Emscripten.
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz -flto -fno-exceptions")
  # The loops over every price are built for speed; the rest for size, which keeps the page light.
  set_source_files_properties(wasm/core/schedule.cpp wasm/core/solver.cpp wasm/read/puzzle.cpp
    wasm/read/sheet/split.cpp wasm/read/sheet/series/prices.cpp wasm/read/sheet/series/movements.cpp
    wasm/read/sheet/columns/content.cpp
    wasm/read/cell/cell.cpp wasm/read/cell/date.cpp wasm/read/cell/number.cpp wasm/read/cell/text.cpp
    PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
elseif(HYPERINVEST_TESTS OR HYPERINVEST_FUZZ)
  # Optimising would take longer than running the tests. The fuzzer's preset adds it.
  set(CMAKE_CXX_FLAGS_RELEASE "-g1 -D_GLIBCXX_ASSERTIONS")
  set(sanitizers -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all)
  # On macOS 26.4 with older Xcode tools, AddressSanitizer hangs before main.
  if(NOT APPLE)
    list(APPEND sanitizers -fsanitize=address)
  endif()
  # Fedora packs their libraries apart. Without this, only the last link would show it.
  include(CheckLinkerFlag)
  unset(HAS_SANITIZERS CACHE)
  check_linker_flag(CXX "${sanitizers}" HAS_SANITIZERS)
  if(NOT HAS_SANITIZERS)
    set(sanitizers "")
  endif()
  add_compile_options(${sanitizers} $<$<BOOL:${HYPERINVEST_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(${sanitizers})
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS wasm/core/*.cpp wasm/read/*.cpp wasm/teach/*.cpp)
add_library(library OBJECT ${sources} wasm/answer.cpp wasm/details.cpp)
target_include_directories(library PUBLIC wasm)
# Reading these anew for each file took longer than compiling the files themselves.
target_precompile_headers(library PUBLIC
  <algorithm> <array> <cmath> <functional> <map> <optional> <set> <span> <string> <vector>)

if(EMSCRIPTEN)
  file(GLOB bindings CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_executable(engine ${bindings})
  target_link_libraries(engine PRIVATE library embind)
  target_link_options(engine PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sSINGLE_FILE -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT --emit-tsd=engine.d.ts)
else()
  add_executable(hyperinvest-judge wasm/main.cpp)
  target_link_libraries(hyperinvest-judge PRIVATE library)
  install(TARGETS hyperinvest-judge)
  if(HYPERINVEST_TESTS OR HYPERINVEST_FUZZ)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
