// The sum of the latest values of a sequence, in constant time a value on average.
#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace hyperinvest {

// It never subtracts, so a huge or infinite value leaves no trace once it is out of the window.
// Values come in blocks as long as the window, which covers the tail of one and the head of the
// next.
class WindowSum {
 public:
  explicit WindowSum(size_t length) : slots_(length) {}

  // Moves the window on by one value, and returns its sum.
  double push(double value) {
    slots_[filled_++] = value;
    head_ += value;
    if (filled_ == slots_.size()) {
      std::partial_sum(slots_.rbegin(), slots_.rend(), slots_.rbegin());
      filled_ = 0;
      head_ = 0;
    }
    return slots_[filled_] + head_;
  }

 private:
  std::vector<double> slots_;  // This block's values so far, then the sums of the last one's tails.
  size_t filled_ = 0;
  double head_ = 0;  // The sum of this block so far.
};

}  // namespace hyperinvest
