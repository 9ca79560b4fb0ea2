// The names by which an option or a plan can ask for a product.
#pragma once

#include <cstdint>
#include <map>

#include "read/cell/text.h"

namespace hyperinvest {

class ProductNames {
 public:
  // From the weakest claim to a name to the strongest. The last two need the same letter case.
  enum class Claim : uint8_t {
    kFile,
    kNumbered,
    kHeading,
    kHeadingOfUsual,
    kOwnName,
    kName,
    kExactFile,
    kExactName
  };

  void add(size_t product, Text name, Claim claim) {
    if (!name.empty()) entries_[folded(name)].push_back({product, claim, cleaned(name)});
  }

  // All that have the strongest claim.
  std::vector<size_t> find(Text name) const {
    std::map<Claim, std::vector<size_t>> found;
    const auto entries = entries_.find(folded(name));
    if (entries == entries_.end()) return {};
    for (const auto& [product, claim, spelling] : entries->second) {
      if (claim <= Claim::kName || spelling == cleaned(name)) found[claim].push_back(product);
    }
    return found.empty() ? std::vector<size_t>() : found.rbegin()->second;
  }

 private:
  struct Entry {
    size_t product;
    Claim claim;
    std::string spelling;
  };

  std::map<std::string, std::vector<Entry>> entries_;
};

}  // namespace hyperinvest
