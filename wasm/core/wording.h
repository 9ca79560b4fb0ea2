// Builds the sentences of messages. std::format would double the size of the module.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hyperinvest {

// Puts the values in the places of the pattern's "{}", in order.
std::string fill(std::string_view pattern, std::initializer_list<std::string_view> values);

// "1 month", "2 months".
std::string counted(size_t count, std::string_view noun);

// Rounded as JavaScript's `toFixed` rounds.
int64_t centsOf(double total);

// Digits alone for a whole total, else two decimals. It must not be negative.
std::string plainTotal(double total);

// With zeros in front.
std::string padded(int64_t number, size_t digits);

}  // namespace hyperinvest
