// The libFuzzer target for the reader. docs/architecture.md has its command.
#include <cstdint>
#include <cstdlib>

#include "invariant.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (!hyperinvest::isSoundlyAnswered({reinterpret_cast<const char*>(data), size})) std::abort();
  return 0;
}
