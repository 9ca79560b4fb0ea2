// SplitMix64. The standard library's distributions differ between compilers; this does not.
#pragma once

#include <cstdint>
#include <string_view>

namespace hyperinvest {

class Random {
 public:
  explicit Random(std::string_view seed) {
    for (const char letter : seed) state_ = next() ^ static_cast<unsigned char>(letter);
  }

  // Both ends are included.
  int between(int low, int high) { return low + static_cast<int>(next() % (high - low + 1)); }

 private:
  uint64_t next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  uint64_t state_ = 0;
};

}  // namespace hyperinvest
