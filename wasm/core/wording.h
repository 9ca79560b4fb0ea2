// Builds the sentences of messages. std::format would double the size of the module.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hyperinvest {

// Puts the values in the places of the pattern's "{}", in order.
std::string fill(std::string_view pattern, std::initializer_list<std::string_view> values);

// "1 month", "2 months".
std::string counted(size_t count, std::string_view noun);

// Digits alone for a whole total, else two decimals: as the package's `plainTotal` writes it.
std::string plainTotal(double total);

}  // namespace hyperinvest
